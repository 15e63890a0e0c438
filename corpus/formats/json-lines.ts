import { cleanText } from '../../text/clean.js';
import { InputError } from '../../text/input-error.js';
import { canonicalColumns, columnsOfTags, TRANSLATION } from '../columns.js';
import type { Row } from '../table.js';
import { type Input, tooLargeToHold } from './input.js';
import { checkWidth, LIMITS } from './limits.js';
import { readRawLines, readText } from './lines.js';
import { lateColumn, type ReadOptions, rejectRow } from './options.js';
import { type Part, sampleOf } from './part.js';

type Fields = Record<string, unknown>;
type Records = (options: ReadOptions) => AsyncIterable<[line: number, record: Fields][]>;

const FIRST_RECORDS = 1000;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isRounded = (value: unknown): boolean =>
  typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;

const hasRounded = (value: unknown): boolean => isObject(value) && Object.values(value).some(isRounded);

function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (!(Array.isArray(value) ? value.some(hasRounded) : hasRounded(value))) return value;
    // An id of 16 digits or more does not survive as a number.
    return JSON.parse(
      text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g, (token, number) =>
        number ? `"${token}"` : token,
      ),
    );
  } catch {
    return undefined;
  }
}

function lineRecords(input: Input): Records {
  return async function* (options) {
    let line = 0;
    for await (const lines of readRawLines(input, options, 'alone')) {
      const records: [number, Fields][] = [];
      for (const text of lines) {
        line++;
        // Files that were joined keep their byte-order marks, which trim removes.
        const trimmed = text.trim();
        if (!trimmed || trimmed.startsWith('```')) continue;
        const record = parseJson(trimmed.endsWith(',') ? trimmed.slice(0, -1) : trimmed);
        if (isObject(record)) records.push([line, record]);
        else
          rejectRow(
            options,
            input.name,
            line,
            'The line is not a JSON object. JSON Lines has one whole object on each line.',
          );
      }
      yield records;
    }
  };
}

/** The objects of one JSON array, numbered from 1. If a start of it parses once closed, it ends between two objects. */
function arrayRecords(input: Input): Records {
  return async function* (options) {
    let [rest, nextTry, count] = ['', 0, 0];
    const numbered = (items: unknown): [number, Fields][] => {
      if (Array.isArray(items) && items.every(isObject)) return items.map((item) => [++count, item]);
      throw new InputError(
        'This is neither JSON Lines, with one object on each line, nor a valid JSON array of objects.',
        { file: input.name },
      );
    };
    for await (const piece of readText(input, options)) {
      if ((rest += piece).length > LIMITS.wholeFileBytes) throw tooLargeToHold(input.name);
      if (rest.length < nextTry) continue;
      const end = rest.lastIndexOf('},') + 1;
      const items = parseJson(`${rest.slice(0, end)}]`);
      [rest, nextTry] = items ? [`[${rest.slice(end + 1)}`, 0] : [rest, 2 * rest.length];
      if (items) yield numbered(items);
    }
    yield numbered(parseJson(rest));
  };
}

async function isArray(input: Input, options: ReadOptions): Promise<boolean> {
  for await (const text of readText(input, options)) if (text.trim()) return text.trimStart().startsWith('[');
  return false;
}

function cellOf(value: unknown, file: string): string {
  if (typeof value === 'string') return cleanText(value);
  try {
    return value === null ? '' : cleanText(JSON.stringify(value));
  } catch {
    throw new InputError('A value is nested too deeply.', { file });
  }
}

/** Flat objects, or Hugging Face's form with the sides one level down: `{"translation": {"en": ..., "fa": ...}}`. */
export async function openJsonLines(input: Input, options: ReadOptions): Promise<Part> {
  const file = input.name;
  const records = (await isArray(input, options)) ? arrayRecords(input) : lineRecords(input);
  const quietly = { ...options, onProblem: undefined };

  // Any record may bring a new key, so the columns are known only after a whole pass.
  const [tagSet, keySet] = [new Set<string>(), new Set<string>()];
  function noteKeys(line: number, record: Fields): number {
    for (const key in record) {
      const value = record[key];
      if (key === TRANSLATION && isObject(value)) for (const tag in value) tagSet.add(tag);
      else keySet.add(key);
    }
    checkWidth(tagSet.size + keySet.size, { file, line });
    return tagSet.size + keySet.size;
  }
  let surveyed = 0;
  for await (const batch of records(quietly)) {
    for (const [line, record] of batch) noteKeys(line, record);
    if (options.trustFirstRows && (surveyed += batch.length) >= FIRST_RECORDS) break;
  }
  const [tags, keys] = [[...tagSet], [...keySet]];
  if (tags.length + keys.length === 0) throw new InputError('The file is empty.', { file });

  const own = (fields: Fields, key: string): string =>
    Object.hasOwn(fields, key) ? cellOf(fields[key], file) : '';
  function cellsOf(record: Fields): string[] {
    const sides = record[TRANSLATION];
    const nested = isObject(sides);
    const cells = tags.map((tag) => (nested ? own(sides, tag) : ''));
    for (const key of keys) cells.push(nested && key === TRANSLATION ? '' : own(record, key));
    return cells;
  }
  async function* rows(options: ReadOptions): AsyncGenerator<Row[]> {
    for await (const batch of records(options))
      yield batch.map(([line, record]) => {
        if (options.trustFirstRows && noteKeys(line, record) > tags.length + keys.length)
          throw lateColumn(file, line);
        return { file, line, cells: cellsOf(record) };
      });
  }
  const sample = await sampleOf(rows(quietly));
  const headers = [...tags, ...keys].map(cleanText);
  const flat = canonicalColumns(
    headers,
    sample.map(({ cells }) => cells),
  );
  const sides = tags.every((tag) => /^[a-z]{2,3}([-_]\w+)*$/i.test(tag)) ? columnsOfTags(tags) : [];
  const columns = flat.map((name, index) => sides[index] ?? (sides.includes(name) ? headers[index] : name));
  return { name: file, headers, columns, notes: [], sample, batches: () => rows(options) };
}
