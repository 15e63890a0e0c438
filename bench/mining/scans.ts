import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import type { Book } from '../../archive/pages/book.js';
import { seededRandom } from '../../corpus/random.js';

const DOTS_PER_POINT = 200 / 72;

/** Saves pages as 200 dpi JPEG files, each turned by 0.5 to 1.5 degrees one way or the other. */
export async function scanPages(book: Book, pages: number[], folder: string): Promise<void> {
  const random = seededRandom(pages[0]);
  for (const page of pages) {
    const { width, height } = await book.read(page);
    const picture = await book.draw(page, Math.max(width, height) * DOTS_PER_POINT);
    const scan = createCanvas(picture.width, picture.height);
    const context = scan.getContext('2d');
    context.fillStyle = 'white';
    context.fillRect(0, 0, scan.width, scan.height);
    context.translate(scan.width / 2, scan.height / 2);
    context.rotate(((0.5 + random()) * (random() < 0.5 ? -1 : 1) * Math.PI) / 180);
    context.drawImage(picture, -scan.width / 2, -scan.height / 2);
    await writeFile(join(folder, `page-${page}.jpg`), await scan.encode('jpeg', 85));
  }
}
