import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../text/input-error.js';
import { search, type Search } from './searches.js';

try {
  parentPort!.postMessage(search(workerData as Search));
} catch (error) {
  // An error loses its class on the way to another thread.
  if (!(error instanceof InputError)) throw error;
  parentPort!.postMessage(error.message);
}
