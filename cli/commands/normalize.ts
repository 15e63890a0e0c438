import { Option } from 'commander';
import { defineCommand } from '../define-command.js';
import { addRespellOptions, respellAndReport, type RespellFlags } from '../reports/respell.js';

interface Flags extends RespellFlags {
  rules?: string;
  script?: string;
  lookAlikes: boolean;
}

export const command = addRespellOptions(
  defineCommand(
    'normalize',
    'Respell text by an orthography’s rules, and repair Latin and Cyrillic look-alikes',
    [
      'normalize mined.tsv --rules modern.rules --out modern.tsv',
      'normalize --rules modern.rules --text "Šárum"',
    ],
  )
    .option(
      '--rules <file>',
      'lines such as "š > sh" (docs/orthography.md); without it, only look-alikes change',
    )
    .addOption(
      new Option('--script <code>', 'the script of a text that is all look-alikes').choices(['Latn', 'Cyrl']),
    )
    .option('--no-look-alikes', 'leave look-alike letters as they are'),
).action(async (files: string[], flags: Flags) => {
  const { loadRules } = await import('../../corpus/orthography-files.js');
  const { compileRules } = await import('../../text/orthography/rules.js');
  const options = { script: flags.script, lookAlikes: flags.lookAlikes };
  await respellAndReport(
    files,
    flags,
    flags.rules ? await loadRules(flags.rules, options) : compileRules('', options),
  );
});
