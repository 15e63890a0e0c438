import { WITHHELD_REASONS } from '../splits/rows.js';
import { type Contents, type PlannedFile, tableFile } from './contents.js';

/** PARME's split TSVs, and the rows that are in none of them. */
export function splitFiles({ shards, layouts, commonLayout, withheld }: Contents): PlannedFile[] {
  return [
    ...shards.map(({ name, split, rows, language }) =>
      tableFile(`${name}.tsv`, split === 'test', rows, layouts.get(language.code)!),
    ),
    tableFile('withheld.tsv', true, withheld, {
      columns: [...commonLayout.columns, 'reason'],
      cells: ({ row, reason }) => [...commonLayout.cells(row), `${reason}: ${WITHHELD_REASONS[reason]}`],
    }),
  ];
}

export function jsonLinesFiles({ shards, commonLayout }: Contents): PlannedFile[] {
  return shards.map(({ name, split, rows }) =>
    tableFile(`jsonl/${name}.jsonl`, split === 'test', rows, commonLayout),
  );
}
