import { strToU8, zipSync } from 'fflate';

/** An XLSX file with several sheets of plain words. */
export function workbookOf(sheets: Record<string, string[][]>) {
  const each = (write: (name: string) => string) => Object.keys(sheets).map(write).join('');
  const link = (id: string, type: string) =>
    `<Relationship Id="${id}" Type="x/${type}" Target="/xl/${id}.xml"/>`;
  const row = (cells: string[]) =>
    `<row>${cells.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;
  const parts = [
    ['_rels/.rels', `<Relationships>${link('workbook', 'officeDocument')}</Relationships>`],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${each((name) => link(name, 'worksheet'))}</Relationships>`,
    ],
    [
      'xl/workbook.xml',
      `<workbook><sheets>${each((name) => `<sheet name="${name}" r:id="${name}"/>`)}</sheets></workbook>`,
    ],
    ...Object.entries(sheets).map(([name, rows]) => [
      `xl/${name}.xml`,
      `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])));
}
