import { cleanText } from '../../text/clean.js';
import { InputError } from '../../text/input-error.js';
import { TRANSLATION } from '../columns.js';
import type { Row } from '../table.js';
import type { Input } from './input.js';
import { LIMITS } from './limits.js';
import { readRawLines } from './lines.js';
import { type ReadOptions, rejectRow } from './options.js';
import { type Part, sampleOf } from './part.js';

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parseRecord(text: string): Fields | undefined {
  try {
    const record: unknown = JSON.parse(text);
    if (!isObject(record)) return undefined;
    // Hugging Face keeps the sides one level down: {"translation": {"en": ..., "fa": ...}}.
    const { [TRANSLATION]: sides, ...rest } = record;
    return isObject(sides) ? { ...sides, ...rest } : record;
  } catch {
    return undefined;
  }
}

const cellOf = (value: unknown): string =>
  value === null ? '' : cleanText(typeof value === 'string' ? value : JSON.stringify(value));

export async function openJsonLines(input: Input, options: ReadOptions): Promise<Part> {
  const file = input.name;
  const positions = new Map<string, number>();

  async function* rows(options: ReadOptions): AsyncGenerator<Row[]> {
    let line = 0;
    for await (const lines of readRawLines(input, options, 'table')) {
      const found: Row[] = [];
      for (const text of lines) {
        line++;
        if (!text.trim()) continue;
        const record = parseRecord(text);
        if (!record) {
          rejectRow(
            options,
            file,
            line,
            'The line is not a JSON object. JSON Lines has one whole object on each line.',
          );
          continue;
        }
        const cells = Array<string>(positions.size).fill('');
        for (const key in record) {
          if (!positions.has(key)) positions.set(key, positions.size);
          cells[positions.get(key)!] = cellOf(record[key]);
        }
        if (positions.size > LIMITS.columns)
          throw new InputError(`There are more than ${LIMITS.columns} columns.`, { file, line });
        found.push({ file, line, cells });
      }
      yield found;
    }
  }

  // Any line may bring a new key, so the columns are known only after a whole pass.
  const quietly = { ...options, onProblem: undefined };
  for await (const batch of rows(quietly)) void batch;
  if (positions.size === 0) throw new InputError('The file is empty.', { file });
  return {
    name: file,
    headers: [...positions.keys()].map(cleanText),
    notes: [],
    sample: await sampleOf(rows(quietly)),
    batches: () => rows(options),
  };
}
