import { defineCommand } from '../define-command.js';
import { printReport } from '../output.js';
import { stopOnSignal } from '../stop-on-signal.js';

export const command = defineCommand('worker', 'Run background jobs only; needs DATABASE_URL', [
  'worker',
]).action(async (options: { json?: boolean }) => {
  const { readConfig, startWorker } = await import('../../api/index.js');
  stopOnSignal((await startWorker(readConfig(process.env))).stop);
  printReport({ status: 'waiting for jobs' }, options, ({ status }) => `The worker is ${status}.`);
});
