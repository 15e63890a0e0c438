import { InvalidArgumentError, Option } from 'commander';
import { DIRECTIONS, LEAK_POLICIES, RECIPES } from '../../evaluation/training/presets.js';
import { defineCommand, wholeNumber } from '../define-command.js';
import type { TrainFlags } from '../reports/train.js';

function positiveNumber(value: string): number {
  if (Number(value) > 0 && Number.isFinite(Number(value))) return Number(value);
  throw new InvalidArgumentError('Give a number above 0, such as 5 or 3e-5.');
}

function addRelated(value: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, code, token] = /^([^=]+)=(.+)$/.exec(value) ?? [];
  if (!code) throw new InvalidArgumentError('Give CODE=TOKEN, such as hac=ckb_Arab.');
  return { ...earlier, [code]: token };
}

const addCodes = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(/[,\s]+/).filter(Boolean),
];
const addFile = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const command = defineCommand(
  'train',
  'Fine-tune NLLB on a release, then translate and score its test sets',
  [
    'train release/ --preset parme-2 --out runs/base',
    'train release/ --preset archive --direction from-reference',
    'train release/ --preset zero-shot --related all=pes_Arab',
  ],
)
  .argument('<release>', 'a release, or a folder of splits')
  .option('--out <folder>', 'the run’s folder; the same command resumes it (default: runs/PRESET)')
  .addOption(new Option('--preset <name>', 'the recipe').choices(Object.keys(RECIPES)).default('parme-2'))
  .option('--dry-run', 'prepare and audit the input, and stop')
  .optionsGroup('Data options:')
  .addOption(
    new Option('--direction <way>', 'into English, or out of it').choices(DIRECTIONS).default(DIRECTIONS[0]),
  )
  .option('--lang <codes>', 'only these languages, such as hac,sdh', addCodes)
  .option('--without <codes>', 'test these languages, but do not train on them', addCodes)
  .option(
    '--related <code=token>',
    'the NLLB token that a language, or all, starts from (may repeat)',
    addRelated,
  )
  .option(
    '--augment <file>',
    'machine translations of the pivot, from translate --pivot (may repeat)',
    addFile,
  )
  .addOption(
    new Option('--leaks <policy>', 'for training rows that match a test row')
      .choices(LEAK_POLICIES)
      .default('refuse'),
  )
  .optionsGroup('In place of the preset’s settings:')
  .option('--model <name>', 'a model on the Hugging Face Hub, or a folder')
  .addOption(new Option('--epochs <n>', 'passes over the rows').argParser(wholeNumber(1)).conflicts('steps'))
  .option('--steps <n>', 'updates', wholeNumber(1))
  .option('--batch <n>', 'rows for each update, over all devices', wholeNumber(1))
  .option('--learning-rate <x>', 'the peak rate', positiveNumber)
  .option('--lora-rank <n>', 'train adapters of this rank; 0 trains every weight', wholeNumber(0))
  .option('--temperature <t>', 'sample small languages more often', positiveNumber)
  .option('--max-length <tokens>', 'where a sentence is cut (default: 256)', wholeNumber(4, 1023))
  .option('--beams <n>', 'the width of the search in translating (default: 4)', wholeNumber(1, 64))
  .option('--seed <n>', 'default: 0', wholeNumber(0, 2 ** 32 - 1))
  .optionsGroup('Machine options:')
  .option(
    '--device-batch <n>',
    'the most rows on a device at once; lower it to save memory (default: 32)',
    wholeNumber(1),
  )
  .option('--processes <n>', 'default: one for each GPU', wholeNumber(1, 64))
  .option('--save-every <steps>', 'default: a tenth of the run, at most 1000', wholeNumber(1))
  .option('--python <path>', 'a Python that has the recipe’s packages, in place of uv')
  .action(async (release: string, flags: TrainFlags) => {
    const { runTrain } = await import('../reports/train.js');
    await runTrain(release, flags);
  });
