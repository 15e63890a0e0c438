import { type PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { InputError } from '../../text/input-error.js';
import { directionOf, dominantScript } from '../../text/scripts.js';
import { isTextColumn, tidyTag, TRANSLATION } from '../columns.js';
import type { Content, Value, WriteOptions } from './writer.js';
import { escapeXml } from './xml.js';

/** Excel's own limits. */
const [MOST_ROWS, LONGEST_CELL] = [1_048_576, 32_767];

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;

const relations = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">` +
  Object.entries(targets)
    .map(
      ([type, target], index) =>
        `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
    )
    .join('') +
  '</Relationships>';
const override = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
/** Number format 49 is Text: what a volunteer types there, `- Come in.` or `007`, stays as typed. */
const textStyle = (font: number, direction = ''): string =>
  `<xf numFmtId="49" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyAlignment="1">` +
  `<alignment vertical="top" wrapText="1"${direction}/></xf>`;
const [TEXT_STYLE, HEADER_STYLE, RIGHT_TO_LEFT_STYLE] = [1, 2, 3];
const RIGHT_TO_LEFT = ' horizontal="right" readingOrder="2"';

const SHEET = 'worksheets/sheet1';
const FIXED_PARTS = {
  '[Content_Types].xml':
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
    '<Default Extension="xml" ContentType="application/xml"/>' +
    `${override('workbook', 'sheet.main')}${override(SHEET, 'worksheet')}${override('styles', 'styles')}</Types>`,
  '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relations({ worksheet: `${SHEET}.xml`, styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><sheets><sheet name="Corpus" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  'xl/styles.xml':
    `<styleSheet ${MAIN}><fonts count="2"><font><sz val="12"/><name val="Calibri"/></font>` +
    '<font><b/><sz val="12"/><name val="Calibri"/></font></fonts>' +
    '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>' +
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>' +
    `<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>${textStyle(0)}${textStyle(1)}${textStyle(0, RIGHT_TO_LEFT)}</cellXfs>` +
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
};

const columnLetters = (index: number): string =>
  (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** Left to itself, Excel sets a cell's direction by its first letter, and LibreOffice by the sheet's. */
function columnStyles(
  { columns }: Content,
  rows: readonly (readonly Value[])[],
  { language = '' }: WriteOptions,
): number[] {
  const named = tidyTag(language)
    .split('-')
    .find((subtag) => subtag.length === 4);
  return columns.map((column, index) => {
    const sample = rows
      .slice(0, 50)
      .map((row) => String(row[index]).slice(0, 100))
      .join(' ');
    const script = (column === TRANSLATION && named) || dominantScript(sample);
    return script && directionOf(script) === 'rtl' ? RIGHT_TO_LEFT_STYLE : TEXT_STYLE;
  });
}

async function* sheetXml(content: Content, options: WriteOptions): AsyncGenerator<string> {
  const letters = content.columns.map((_, index) => columnLetters(index));
  let line = 0;
  const refuse = (limit: string): never => {
    throw new InputError(`Excel holds at most ${limit}. Write a .tsv or .csv file instead.`, {
      file: content.name,
      line,
    });
  };
  const rowXml = (row: readonly Value[], styles: number[]): string => {
    if (++line > MOST_ROWS) refuse('1,048,576 rows');
    let xml = `<row r="${line}">`;
    for (let index = 0; index < row.length; index++) {
      const value = row[index];
      if (typeof value === 'number') xml += `<c r="${letters[index]}${line}"><v>${value}</v></c>`;
      else if (value.length > LONGEST_CELL) refuse('32,767 characters in a cell');
      else if (value) {
        const text = escapeXml(
          value.includes('_x') ? value.replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_') : value,
        );
        xml += `<c r="${letters[index]}${line}" s="${styles[index]}" t="inlineStr"><is><t>${text}</t></is></c>`;
      }
    }
    return `${xml}</row>`;
  };
  const top = (styles: number[]): string => {
    const widths = content.columns.map(
      (column, index) =>
        `<col min="${index + 1}" max="${index + 1}" width="${isTextColumn(column) ? 55 : 18}" style="${styles[index]}" customWidth="1"/>`,
    );
    const header = rowXml(
      options.headers ?? content.columns,
      styles.map(() => HEADER_STYLE),
    );
    return (
      `${DECLARATION}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">` +
      '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
      `<cols>${widths.join('')}</cols><sheetData>${header}`
    );
  };
  let styles: number[] | undefined;
  for await (const rows of content.batches) {
    let xml = styles ? '' : top((styles = columnStyles(content, rows, options)));
    for (const row of rows) xml += rowXml(row, styles);
    yield xml;
  }
  if (!styles) yield top(columnStyles(content, [], options));
  yield '</sheetData></worksheet>';
}

/** One sheet whose cells are text, never formulas. The same rows give the same bytes. */
export async function* writeXlsx(content: Content, options: WriteOptions): AsyncGenerator<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const entry = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, compressionLevel: 2 };
  const fail = (error: Error): void => void output.destroy(error);
  const sheet = Readable.from(sheetXml(content, options), { objectMode: false, highWaterMark: 2 ** 20 }).on(
    'error',
    fail,
  );
  zip.on('error', fail);
  for (const [path, xml] of Object.entries(FIXED_PARTS))
    zip.addBuffer(Buffer.from(DECLARATION + xml), path, entry);
  zip.addReadStream(sheet, `xl/${SHEET}.xml`, entry);
  zip.end();
  try {
    yield* output;
  } finally {
    sheet.destroy();
  }
}
