import type { SelectionSettings, SelectionSummary } from '../../contract/index.js';
import { openTable } from '../../corpus/formats/index.js';
import { type SeedPair, selectSentences } from '../../selection/index.js';
import { InputError } from '../../text/input-error.js';
import type { TaskContext } from '../jobs/tasks.js';
import type { NewSentence, SourceTexts } from '../sentences/sentences.js';
import { sourceColumns } from '../sentences/source-columns.js';
import type { SeedFiles } from './inspect-seed.task.js';

interface Input extends SeedFiles {
  settings: SelectionSettings;
  earlier: SourceTexts[];
}

/** Without a pivot language, the reference plays both parts. */
const asPair = ({ reference, pivot, pivotCode }: SourceTexts): SeedPair => ({
  reference,
  pivot: pivotCode ? pivot : reference,
});

export async function run(
  { files, sourceCodes, settings, earlier }: Input,
  context: TaskContext,
): Promise<{ sentences: NewSentence[]; summary: SelectionSummary }> {
  const table = await openTable(files);
  const { textsOf } = sourceColumns(table, sourceCodes, files[0].name);
  const texts: SourceTexts[] = [];
  for await (const rows of table.batches()) for (const row of rows) texts.push(textsOf(row));
  const { picks, report } = await selectSentences(texts.map(asPair), {
    ...settings,
    ...context,
    earlier: earlier.map(asPair),
  });
  if (picks.length === 0) throw new InputError(`Nothing could be selected. ${report.shortfall}`);
  const dropped = report.dropped.map(({ reason, count, sample }) => ({
    filter: reason,
    count,
    samples: sample,
  }));
  return {
    sentences: picks.map(({ index, batch }) => ({ ...texts[index], batch })),
    summary: { ...report, dropped },
  };
}
