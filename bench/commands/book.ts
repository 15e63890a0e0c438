import { createWriteStream } from 'node:fs';
import { createRequire } from 'node:module';
import { pipeline } from 'node:stream/promises';
import PDFDocument from 'pdfkit';
import { cipher, englishSentences } from './languages.js';

const FONT = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSerif.ttf');
const EXAMPLES_A_PAGE = 8;

/** A grammar of a language in Cyrillic: on each page, a paragraph and glossed examples. */
export async function writeBook(path: string, pages: number): Promise<void> {
  const sentences = await englishSentences(pages * (EXAMPLES_A_PAGE + 4), 3);
  const described = cipher('Cyrl', 3);
  const book = new PDFDocument({ autoFirstPage: false }).font(FONT).fontSize(9);
  const written = pipeline(book, createWriteStream(path));
  for (let page = 0, number = 1; page < pages; page++) {
    book.addPage({ margin: 0 }).text(sentences.splice(-4).join(' '), 60, 60, { width: 480, height: 150 });
    for (const [place, sentence] of sentences.splice(-EXAMPLES_A_PAGE).entries()) {
      const words = (sentence.match(/[a-z]+/gi) ?? ['yes']).slice(0, 6);
      const y = 230 + 60 * place;
      book.text(`(${number++})`, 60, y).text(`‘${words.join(' ')}.’`, 105, y + 24);
      let x = 105;
      for (const word of words) {
        const tiers = [described(`${word}-ka`), `${word.toLowerCase()}-PST`];
        tiers.forEach((text, tier) => book.text(text, x, y + 12 * tier, { lineBreak: false }));
        x += Math.max(...tiers.map((text) => book.widthOfString(text))) + 6;
      }
    }
  }
  book.end();
  await written;
}
