// The parts of Emscripten's script that this package uses.

export interface Device {
  read?(stream: unknown, heap: Int8Array, at: number, capacity: number): number;
  write(stream: unknown, heap: Int8Array, at: number, length: number): number;
}

export interface FileSystem {
  filesystems: { NODEFS: unknown };
  analyzePath(path: string, keepLinks: boolean): { object: object | null };
  chdir(path: string): void;
  destroyNode(node: object): void;
  makedev(major: number, minor: number): number;
  mkdirTree(path: string): void;
  mount(kind: unknown, options: { root: string }, path: string): void;
  readFile(path: string): Uint8Array;
  registerDevice(number: number, device: Device): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
  writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
}

export interface Module {
  FS: FileSystem;
  callMain(words: string[]): void;
  _host_announce(): void;
}

declare global {
  var createOutflank: (settings: object) => Promise<Module>;
}
