import { ByteWriter, type ColumnSource, ParquetWriter } from 'hyparquet-writer';
import { snappyCompressor } from 'hysnappy';
import { isTextColumn } from '../columns.js';
import { utf8 } from './utf8.js';
import type { Content } from './writer.js';

/** Characters in a row group, which is held in memory until it is written. */
const GROUP_SIZE = 2 ** 20;

/** Sentences seldom repeat, so they need no dictionary, and are encoded in one call instead of one each. */
function columnOf(name: string, texts: string[]): ColumnSource {
  if (!isTextColumn(name)) return { name, data: texts };
  const all = utf8(`${texts.join('\n')}\n`);
  let end = -1;
  const data = texts.map(() => {
    const start = end + 1;
    end = all.indexOf(10, start);
    return new Uint8Array(all.buffer, all.byteOffset + start, end - start);
  });
  return { name, data, encoding: 'PLAIN' };
}

/** Every column is a string, so that `007` and `nan` load as they were written. */
export async function* writeParquet({ columns, batches }: Content): AsyncGenerator<Uint8Array> {
  const bytes = new ByteWriter(2 ** 20);
  const parquet = new ParquetWriter({
    writer: bytes,
    statistics: false,
    compressors: { SNAPPY: snappyCompressor() },
    schema: [
      { name: 'root', num_children: columns.length },
      ...columns.map(
        (name) =>
          ({ name, type: 'BYTE_ARRAY', converted_type: 'UTF8', repetition_type: 'REQUIRED' }) as const,
      ),
    ],
  });
  let group = columns.map((): string[] => []);
  let size = 0;
  const writeGroup = async (): Promise<void> => {
    if (size > 0)
      await parquet.write({
        columnData: columns.map((name, index) => columnOf(name, group[index])),
        rowGroupSize: group[0].length,
      });
    [group, size] = [columns.map(() => []), 0];
  };
  // `offset` goes on counting for the footer when `index` is set back, as in the library's own file writer.
  const takeBytes = (): Uint8Array => {
    const taken = bytes.getBytes().slice();
    bytes.index = 0;
    return taken;
  };
  for await (const rows of batches) {
    for (const row of rows)
      for (let index = 0; index < columns.length; index++) {
        const text = String(row[index]);
        group[index].push(text);
        size += text.length + 8;
      }
    if (size < GROUP_SIZE) continue;
    await writeGroup();
    yield takeBytes();
  }
  await writeGroup();
  await parquet.finish();
  yield takeBytes();
}
