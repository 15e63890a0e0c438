import { Option } from 'commander';
import { InputError } from '../../text/input-error.js';
import { tableName, TABLES, type TargetScript, transliterator } from '../../text/transliteration/tables.js';
import { defineCommand } from '../define-command.js';
import { printReport } from '../output.js';
import { addRespellOptions, respellAndReport, type RespellFlags } from '../reports/respell.js';

interface Flags extends RespellFlags {
  lang?: string;
  to: TargetScript;
  rules?: string;
  showTable?: boolean;
}

export const command = addRespellOptions(
  defineCommand(
    'transliterate',
    'Rewrite Kurdish and neighbouring languages from Arabic script to Latin, or back',
    [
      'transliterate en-fa-sdh.tsv --lang sdh --out sdh-latin.tsv',
      'transliterate --lang zza --to arabic --text "Ez şona"',
      'transliterate --lang hac --show-table > own.rules',
    ],
  )
    .option('--lang <code>', `the table: ${TABLES.latin.join(', ')}`)
    .addOption(
      new Option('--to <script>', 'the script to write').choices(Object.keys(TABLES)).default('latin'),
    )
    .addOption(
      new Option('--rules <file>', 'an edited table, in place of --lang').conflicts(['lang', 'showTable']),
    )
    .option('--show-table', 'print the table, to copy and edit'),
).action(async (files: string[], flags: Flags) => {
  const { builtInTable, loadRules } = await import('../../corpus/orthography-files.js');
  const { lang, to, rules } = flags;
  if (!lang && !rules)
    throw new InputError(`Give --lang (${TABLES[to].join(', ')}), or a table with --rules.`);
  if (flags.showTable)
    return printReport({ table: builtInTable(tableName(lang!, to))! }, flags, ({ table }) => table.trimEnd());
  const orthography = rules ? await loadRules(rules) : transliterator(lang!, to, builtInTable);
  await respellAndReport(files, flags, orthography, { leaving: orthography.script, language: lang });
});
