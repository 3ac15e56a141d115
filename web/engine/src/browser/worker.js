// An engine's worker in a browser.

import { describe } from '../messages.js';
import { serve } from '../serve.js';

// A download that stays silent for so long has failed.
const SILENCE_MAX_S = 30;

/** @param {import('../messages.js').FromWorker} message */
const post = (message) => self.postMessage(message);

/** @type {import('../program.js').System['unpack']} */
async function unpack(name, address) {
  const silence = new AbortController();
  const giveUp = () => silence.abort(new Error(`nothing came for ${SILENCE_MAX_S} seconds`));
  let timer = setTimeout(giveUp, SILENCE_MAX_S * 1000);
  try {
    const response = await fetch(address, { signal: silence.signal });
    if (!response.ok || !response.body) {
      throw new Error(`the server answered ${response.status}`);
    }
    const progress = { name, loaded: 0, total: Number(response.headers.get('Content-Length')) };
    const counter = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, output) {
        clearTimeout(timer);
        timer = setTimeout(giveUp, SILENCE_MAX_S * 1000);
        progress.loaded += chunk.length;
        post({ type: 'progress', progress });
        output.enqueue(chunk);
      },
    });
    // Read here, since a Response would hide the cause of a failure.
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    await response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream('gzip'))
      .pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
    const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
    let at = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return bytes;
  } catch (error) {
    throw new Error(`cannot download ${address}: ${describe(error)}`);
  } finally {
    clearTimeout(timer);
  }
}

// A message comes back sooner than a timer, which browsers hold for 4 ms.
const channel = new MessageChannel();

/** @type {(() => void)[]} */
const deferred = [];
channel.port1.onmessage = () => deferred.shift()?.();

/** @param {() => void} task */
function defer(task) {
  deferred.push(task);
  channel.port2.postMessage(null);
}

const cores = navigator.hardwareConcurrency;
const handle = serve({ cores, unpack, defer, locate: (address) => address }, post);
self.onmessage = (event) => handle(event.data);
