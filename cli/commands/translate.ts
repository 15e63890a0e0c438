import { InvalidArgumentError, Option } from 'commander';
import { defineCommand, wholeNumber } from '../define-command.js';
import { addInputOptions } from '../input-options.js';
import type { TranslateArguments } from '../reports/translate.js';

function addName(value: string, earlier: [string, string][] = []): [string, string][] {
  const [, code, name] = /^([^=]+)=(.+)$/.exec(value) ?? [];
  if (!code) throw new InvalidArgumentError('Give CODE=NAME, such as hac=Hawrami.');
  return [...earlier, [code.toLowerCase(), name]];
}

function jsonObject(value: string): object {
  try {
    if (value.trim().startsWith('{')) return JSON.parse(value) as object;
  } catch {
    // Reported below.
  }
  throw new InvalidArgumentError('Give a JSON object, such as {"top_p":0.9}.');
}

const SERVER = '--endpoint http://localhost:8080/v1 --model qwen';

export const command = addInputOptions(
  defineCommand('translate', 'Translate with a chat model, zero-shot or with the nearest examples', [
    `translate release/ --to en --out outputs/ ${SERVER}`,
    `translate story.txt --from en --to hac --examples book.tsv --out story.hac ${SERVER}`,
    `translate corpora/*.tsv --pivot --from fa --to en --out fa-en.tsv ${SERVER}`,
  ])
    .argument('<inputs...>', 'plain lines, a table, or a release or folder of splits')
    .requiredOption('--out <path>', 'a file of plain lines or a table; for a folder, a folder')
    .option('--from <code>', 'the language to translate (default for a folder: each of its languages)')
    .option('--to <code>', 'the language to translate into (default for a folder: each of its languages)')
    .option('--name <code=name>', 'what the prompt calls a language (may repeat)', addName)
    .option('--pivot', 'translate each distinct text of the --from column, for the augmented setup')
    .addOption(
      new Option('--split <name>', 'which split of a folder').choices(['test', 'val']).default('test'),
    )
    .option('--limit <n>', 'try only the first sentences', wholeNumber(1))
    .optionsGroup('Example options:')
    .option(
      '--examples <paths...>',
      'sentence pairs, or a folder of splits (default: the input folder’s train sets)',
    )
    .option(
      '--shots <n>',
      'the most examples in a prompt; 0 for zero-shot (default: 32)',
      wholeNumber(0, 512),
    )
    .option(
      '--context <tokens>',
      'the model’s context, to which examples are cut (default: 4096)',
      wholeNumber(256),
    )
    .optionsGroup('Server options:')
    .requiredOption('--endpoint <url>', 'an OpenAI-compatible API; its key is read from HAMZABAN_API_KEY')
    .requiredOption('--model <name>', 'the model’s name on that server')
    .option('--concurrency <n>', 'requests at once', wholeNumber(1, 256), 4)
    .option('--retries <n>', 'after a lost connection, a rate limit or a server error', wholeNumber(0, 20), 5)
    .option('--attempts <n>', 'for a sentence whose reply is empty or cut off', wholeNumber(1, 10), 3)
    .option('--max-tokens <n>', 'room for a reply (default: by the sentence’s length)', wholeNumber(1))
    .option('--body <json>', 'more fields for each request; null removes one', jsonObject)
    .option('--cache <folder>', 'where replies are kept (default: in the user’s cache folder)')
    .option('--no-cache', 'neither read nor keep replies'),
).action(async (inputs: string[], options: TranslateArguments) => {
  const { runTranslate } = await import('../reports/translate.js');
  await runTranslate(inputs, options);
});
