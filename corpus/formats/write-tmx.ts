import { createRequire } from 'node:module';
import { tidyTag, TRANSLATION } from '../columns.js';
import { sidesOf } from './sides.js';
import { TRANSLATION_PROPERTY, UNIT_ID } from './tmx.js';
import { eachLine } from './write-lines.js';
import type { Content, Value, WriteOptions } from './writer.js';
import { escapeXml } from './xml.js';

const { version } = createRequire(import.meta.url)('hamzaban/package.json') as { version: string };

/** TMX 1.4b. A column that is no language's becomes the unit's id, its note or a property. */
export async function* writeTmx(content: Content, options: WriteOptions): AsyncGenerator<string> {
  const { columns } = content;
  const { sides, others } = sidesOf(content, options);
  const id = columns.indexOf(UNIT_ID);
  const elements = [
    ...others
      .filter((index) => index !== id)
      .map((index) =>
        columns[index] === 'note'
          ? { index, open: '<note>', close: '</note>' }
          : { index, open: `<prop type="x-${escapeXml(columns[index])}">`, close: '</prop>' },
      ),
    ...sides.map(({ index, tag }) => ({
      index,
      open: `<tuv xml:lang="${tidyTag(tag)}"><seg>`,
      close: '</seg></tuv>',
    })),
  ];
  const mark = columns.includes(TRANSLATION)
    ? `<prop type="${TRANSLATION_PROPERTY}">${tidyTag(options.language!)}</prop>`
    : '';
  yield (
    '<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n' +
    `<header creationtool="Hamzaban" creationtoolversion="${version}" segtype="sentence" o-tmf="Hamzaban" ` +
    `adminlang="en" srclang="${tidyTag(sides[0].tag)}" datatype="plaintext">${mark}</header>\n<body>\n`
  );
  yield* eachLine(content, (row: readonly Value[]) => {
    let unit = id >= 0 && row[id] !== '' ? `<tu tuid="${escapeXml(String(row[id]))}">\n` : '<tu>\n';
    // A unit must have a variant, so the source's is written even when it is empty.
    for (const { index, open, close } of elements)
      if (row[index] !== '' || index === sides[0].index)
        unit += `  ${open}${escapeXml(String(row[index]))}${close}\n`;
    return `${unit}</tu>\n`;
  });
  yield '</body>\n</tmx>\n';
}
