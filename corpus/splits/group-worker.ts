import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../text/input-error.js';
import { nearDuplicateGroups } from '../near-duplicates/index.js';

try {
  parentPort!.postMessage(nearDuplicateGroups(workerData as string[]));
} catch (error) {
  // An error loses its class on the way to another thread.
  if (!(error instanceof InputError)) throw error;
  parentPort!.postMessage(error.message);
}
