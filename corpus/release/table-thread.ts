import { on } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { builtFile } from '../built-file.js';
import type { PlannedTable } from './planned-file.js';
import type { TableJob } from './table-worker.js';
import type { Checksum } from './write-file.js';

const BATCH_ROWS = 500;
const BATCHES_AHEAD = 16;

/** A second thread that encodes and writes tables. Rows reach it a few batches at a time, so it holds no copy of them. */
export class TableThread {
  private readonly worker = new Worker(builtFile('corpus/release/table-worker.js'), { execArgv: [] });
  private readonly ended = new AbortController();

  constructor() {
    this.worker.on('error', (error) => this.ended.abort(error));
  }

  async write(path: string, { columns, options, rows }: PlannedTable): Promise<Checksum> {
    const { port1: own, port2: port } = new MessageChannel();
    const { signal } = this.ended;
    try {
      const answers = on(own, 'message', { signal }) as AsyncIterableIterator<[Checksum | null]>;
      this.worker.postMessage({ path, columns, options, port } satisfies TableJob, [port]);
      let [cells, sent]: [string[], number] = [[], 0];
      for (const row of rows()) {
        if (cells.push(...row) < BATCH_ROWS * columns.length) continue;
        own.postMessage(cells.join('\t'));
        cells = [];
        if (++sent > BATCHES_AHEAD) await answers.next();
      }
      if (cells.length > 0) own.postMessage(cells.join('\t'));
      own.postMessage(null);
      for await (const [checksum] of answers) if (checksum) return checksum;
      throw new Error(`${path} was not written.`);
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      own.close();
    }
  }

  async close(): Promise<void> {
    this.ended.abort();
    await this.worker.terminate();
  }
}
