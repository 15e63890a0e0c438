import { sentenceColumn } from '../columns.js';
import { groupBy } from '../group-by.js';
import type { CorpusRow } from '../splits/rows.js';
import type { Contents, Shard } from './contents.js';
import { translationTag } from './language-tags.js';
import { type PlannedFile, tableFile } from './planned-file.js';

interface Placed {
  row: CorpusRow;
  split: string;
}

const placedRows = ({ rows, split }: Shard): Placed[] => rows.map((row) => ({ row, split }));

/** PARME's corpus files: all of a language's translations, each with its split. */
function corpusFiles({ languages, shards, withheld, layouts, referenceLanguage }: Contents): PlannedFile[] {
  const withheldOf = groupBy(
    withheld.filter(({ reason }) => reason !== 'empty'),
    ({ row }) => row.language,
  );
  return languages.map((language) => {
    const layout = layouts.get(language.code)!;
    function* rows(): Generator<Placed> {
      for (const shard of shards) if (shard.language === language) yield* placedRows(shard);
      for (const { row } of withheldOf.get(language.code) ?? []) yield { row, split: 'withheld' };
    }
    const name = [referenceLanguage, ...layout.pivots, language.code].join('-').toLowerCase();
    return tableFile(
      `corpus/${name}.tsv`,
      true,
      { [Symbol.iterator]: rows },
      {
        columns: [...layout.columns, 'split'],
        cells: ({ row, split }) => [...layout.cells(row), split],
      },
    );
  });
}

/** A line for each source sentence and a column for each language, and how many sentences each two languages share. */
function multilingualFiles({ languages, shards, commonLayout, referenceLanguage }: Contents): PlannedFile[] {
  const { pivots } = commonLayout;
  const sources = [referenceLanguage, ...pivots];
  const codes = languages.map(({ code }) => code);
  const positions = new Map(codes.map((code, at) => [code, at]));
  const shared = codes.map(() => codes.map(() => 0));

  function* lines(): Generator<string[]> {
    for (const [split, ofSplit] of groupBy(shards, (shard) => shard.split)) {
      const rows = ofSplit.flatMap((shard) => shard.rows);
      for (const translations of groupBy(rows, (row) => row.reference || row.pivot).values()) {
        // A second translation into one language, or another pivot text, takes a further line.
        const block: string[][] = [];
        const present = new Set<number>();
        for (const { language, reference, pivot, pivotLanguage, translation } of translations) {
          const column = 1 + sources.length + positions.get(language)!;
          const pivotColumn = 2 + pivots.indexOf(pivotLanguage!);
          let line = block.at(-1);
          if (!line || line[column] || (pivot && line[pivotColumn] && line[pivotColumn] !== pivot))
            block.push((line = [split, reference, ...Array<string>(pivots.length + codes.length).fill('')]));
          if (pivot) line[pivotColumn] = pivot;
          line[column] = translation;
          present.add(positions.get(language)!);
        }
        for (const one of present) for (const other of present) shared[one][other]++;
        yield* block;
      }
    }
  }
  const columns = [
    'split',
    ...[...sources, ...codes.map((code) => translationTag(code, sources))].map(sentenceColumn),
  ];
  const coverage = tableFile('coverage.tsv', false, codes.keys(), {
    columns: ['language', ...codes],
    cells: (at) => [codes[at], ...shared[at].map(String)],
  });
  return [
    tableFile('multilingual.tsv', true, lines(), { columns, cells: (line) => line }),
    // Writing the table above fills in `shared`.
    { ...coverage, last: true },
  ];
}

export const tableFiles = (contents: Contents): PlannedFile[] => [
  ...corpusFiles(contents),
  ...multilingualFiles(contents),
];
