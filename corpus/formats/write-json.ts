import { TRANSLATION } from '../columns.js';
import { sidesOf } from './sides.js';
import { eachLine } from './write-lines.js';
import type { Content, Value, WriteOptions } from './writer.js';

/** Stored text has no control characters, so only a quote or a backslash needs escaping. */
const isPlain = (value: Value): boolean =>
  typeof value === 'string' && !value.includes('"') && !value.includes('\\');

/** An object's members, written directly: that keeps numeric keys in their places, and is faster. */
function members(fields: { index: number; key: string }[]): (row: readonly Value[]) => string {
  const keys = fields.map(({ key }, position) => `${position > 0 ? ',' : ''}${JSON.stringify(key)}:`);
  const beforeText = keys.map((key, position) => `${position > 0 ? '"' : ''}${key}"`);
  return (row) => {
    if (!row.every(isPlain))
      return fields.map(({ index }, position) => keys[position] + JSON.stringify(row[index])).join('');
    let text = '';
    for (let position = 0; position < keys.length; position++)
      text += beforeText[position] + row[fields[position].index];
    return text && `${text}"`;
  };
}

export function writeJsonLines(content: Content): AsyncGenerator<string> {
  const all = members(content.columns.map((key, index) => ({ index, key })));
  return eachLine(content, (row) => `{${all(row)}}\n`);
}

export function writeHuggingFaceLines(content: Content, options: WriteOptions): AsyncGenerator<string> {
  const { sides, others } = sidesOf(content, options);
  const texts = members(sides.map(({ index, tag }) => ({ index, key: tag })));
  const rest = members(others.map((index) => ({ index, key: content.columns[index] })));
  return eachLine(
    content,
    (row) => `{"${TRANSLATION}":{${texts(row)}}${others.length > 0 ? ',' : ''}${rest(row)}}\n`,
  );
}

export async function* writeJsonArray(content: Content): AsyncGenerator<string> {
  const all = members(content.columns.map((key, index) => ({ index, key })));
  let rows = 0;
  yield '[';
  yield* eachLine(content, (row) => `${rows++ > 0 ? ',' : ''}\n{${all(row)}}`);
  yield '\n]\n';
}
