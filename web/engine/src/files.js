// Where the package's files are. Each address is spelt out, so that a bundler finds and copies it.

/** @typedef {Record<string, string>} Files The address of each file, by its name. */

/** @type {Files} */
export const FILES = {
  // Compressed by gzip. Named .gz, some servers would have the browser unpack them a first time.
  '8x8': new URL('../data/8x8.pack', import.meta.url).href,
  '6x6': new URL('../data/6x6.pack', import.meta.url).href,
  '10x10': new URL('../data/10x10.pack', import.meta.url).href,
  anti: new URL('../data/anti.pack', import.meta.url).href,
  simple: new URL('../data/simple.pack', import.meta.url).href,
  book: new URL('../data/book.pack', import.meta.url).href,
  threads: new URL('../wasm/threads.pack', import.meta.url).href,
  single: new URL('../wasm/single.pack', import.meta.url).href,

  // Emscripten's scripts. Vite would make the small one a data: address, which cannot share memory.
  'threads.js': new URL('../wasm/threads.js', import.meta.url).href,
  'threads.worker.js': new URL('../wasm/threads.worker.js?no-inline', import.meta.url).href,
  'single.js': new URL('../wasm/single.js', import.meta.url).href,
};
