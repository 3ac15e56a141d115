// An engine's worker in Node.

import { parentPort } from 'node:worker_threads';

import { serve } from '../serve.js';
import { nodeSystem } from './system.js';

/** @param {import('../messages.js').FromWorker} message */
const post = (message) => parentPort?.postMessage(message);

const system = nodeSystem((progress) => post({ type: 'progress', progress }));
parentPort?.on('message', serve(system, post));
