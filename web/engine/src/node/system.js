import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

import { describe } from '../messages.js';

/**
 * @param {(progress: import('../messages.js').Progress) => void} [onProgress]
 * @returns {import('../program.js').System}
 */
export function nodeSystem(onProgress) {
  return {
    cores: availableParallelism(),
    defer: setImmediate,
    locate: fileURLToPath,
    async unpack(name, address) {
      const path = fileURLToPath(address);
      try {
        const packed = await readFile(path);
        onProgress?.({ name, loaded: packed.length, total: packed.length });
        // A gzip file ends with its content's length. One chunk of that size saves a copy.
        const chunkSize = Math.min(packed.readUInt32LE(packed.length - 4) + 64, 1 << 26);
        return gunzipSync(packed, { chunkSize });
      } catch (error) {
        throw new Error(`cannot read ${path}: ${describe(error)}`);
      }
    },
  };
}
