import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import { OcrEngine, type GreyImage, type OcrLine, type OcrSettings } from '../../models/ocr/tesseract.js';
import { deskew } from './deskew.js';
import type { Page } from './page.js';

/** About 300 dpi on a common book, which is what Tesseract was trained for. */
export const OCR_PIXELS = 2800;
/** Below this, what Tesseract returns is noise. */
const LEAST_CONFIDENCE = 0.55;
/** Direction marks, and what Tesseract makes of a wide gap. */
const NOISE = /^\s*[~_]+$|[\s\u200e\u200f]/g;

/** Reads pictures of pages. Each call in progress has an engine of its own, started when first needed. */
export class PageOcr {
  private readonly engines: Promise<OcrEngine>[] = [];
  private readonly idle: Promise<OcrEngine>[] = [];
  private stopped = false;

  constructor(
    private readonly settings: OcrSettings,
    private readonly cacheFolder?: string,
  ) {}

  async read(picture: Canvas, page: Omit<Page, 'words'>): Promise<Page> {
    const { image, skew } = deskew(picture);
    if (image.pixels.every((level) => level === 255))
      throw new Error('it is blank, or its picture is damaged or too large');
    const lines = await this.remembered(image);
    const scale = page.height / picture.height;
    const all = lines.flatMap((line) => line.words);
    const confidence = all.reduce((sum, word) => sum + word.confidence, 0) / (all.length || 1);
    if (all.length > 10 && confidence < LEAST_CONFIDENCE)
      throw new Error(
        `OCR for ${this.settings.languages.join('+')} finds it illegible; it may be in another script, or turned`,
      );
    const words = lines.flatMap((line) =>
      line.words
        .map(({ text, left, right }) => ({
          text: text.replace(NOISE, ''),
          left: left * scale,
          right: right * scale,
          baseline: line.baseline * scale,
          size: line.height * scale,
        }))
        .filter(({ text }) => text),
    );
    return { ...page, words, ocr: { skew, confidence } };
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.allSettled(this.engines.map(async (engine) => (await engine).stop()));
  }

  private async remembered(image: GreyImage): Promise<OcrLine[]> {
    if (!this.cacheFolder) return this.recognise(image);
    const key = createHash('sha256').update(JSON.stringify(this.settings)).update(image.pixels).digest('hex');
    const file = join(this.cacheFolder, `ocr-${key}.json`);
    const known = await readFile(file, 'utf8')
      .then((text) => JSON.parse(text) as OcrLine[])
      .catch(() => undefined);
    if (known) return known;
    await mkdir(this.cacheFolder, { recursive: true, mode: 0o700 });
    const lines = await this.recognise(image);
    const draft = join(this.cacheFolder, `${randomUUID()}.part`);
    await writeFile(draft, JSON.stringify(lines));
    await rename(draft, file);
    return lines;
  }

  private async recognise(image: GreyImage): Promise<OcrLine[]> {
    if (this.stopped) throw new Error('OCR was stopped.');
    let engine = this.idle.pop();
    if (!engine) this.engines.push((engine = OcrEngine.start(this.settings)));
    const lines = await (await engine).read(image);
    this.idle.push(engine);
    return lines;
  }
}
