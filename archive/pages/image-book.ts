import { readFile } from 'node:fs/promises';
import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas';
import { imageMeta } from 'image-meta';
import type { Book, PageContent } from './book.js';
import { LIMITS } from './limits.js';

/** An image's resolution is seldom recorded truly, so every page is taken to be as long as a common book's. */
const PAGE_POINTS = 720;

export class ImageBook implements Book {
  constructor(private readonly files: string[]) {}

  get pageCount(): number {
    return this.files.length;
  }

  async read(page: number): Promise<PageContent> {
    const { width, height } = measure(await readFile(this.files[page - 1]));
    const scale = PAGE_POINTS / Math.max(width, height);
    return { width: width * scale, height: height * scale };
  }

  async draw(page: number, longerSide: number): Promise<Canvas> {
    const bytes = await readFile(this.files[page - 1]);
    measure(bytes);
    const image = await loadImage(bytes);
    const scale = longerSide / Math.max(image.width, image.height);
    const canvas = createCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    const context = canvas.getContext('2d');
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas;
  }

  async close(): Promise<void> {}
}

/** An image's size as shown, from its header alone. */
function measure(bytes: Buffer): { width: number; height: number } {
  const { width = 0, height = 0, type, orientation = 1 } = imageMeta(bytes);
  if (!['png', 'jpg', 'webp', 'bmp'].includes(type ?? ''))
    throw new Error('not a PNG, JPEG, WebP or BMP image');
  if (width * height > LIMITS.imagePixels)
    throw new Error(
      `the image has ${width} x ${height} pixels, and the limit is ${LIMITS.imagePixels / 1e6} million`,
    );
  return orientation > 4 ? { width: height, height: width } : { width, height };
}
