import { on } from 'node:events';
import { type MessagePort, parentPort } from 'node:worker_threads';
import type { Row } from '../table.js';
import { serializeTable } from '../formats/write-table.js';
import type { WriteOptions } from '../formats/writer.js';
import { writeChecked } from './write-file.js';

/** Batches come through the port, as tab-separated cells, until `null`. Each is answered with `null` once taken. */
export interface TableJob {
  path: string;
  columns: string[];
  options?: WriteOptions;
  port: MessagePort;
}

parentPort!.on('message', ({ path, columns, options, port }: TableJob) => {
  async function* batches(): AsyncGenerator<Row[]> {
    for await (const [batch] of on(port, 'message') as AsyncIterable<[string | null]>) {
      if (batch === null) return;
      port.postMessage(null);
      const cells = batch.split('\t');
      yield Array.from({ length: cells.length / columns.length }, (_, line) => ({
        file: path,
        line,
        cells: cells.slice(line * columns.length, (line + 1) * columns.length),
      }));
    }
  }
  // A failure is the thread's error, which the other side is listening for.
  void writeChecked(path, serializeTable(path, { columns, batches }, options)).then((sum) =>
    port.postMessage(sum),
  );
});

// The Parquet writer is the slowest to load, and the first to be needed.
await import('../formats/write-parquet.js');
