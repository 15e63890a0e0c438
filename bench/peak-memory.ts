// Preloaded by the harness into the process that it measures.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => writeSync(1, `peak-kilobytes ${process.resourceUsage().maxRSS}`));
