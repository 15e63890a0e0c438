import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { GreyImage } from '../../models/ocr/tesseract.js';

const DEGREE = Math.PI / 180;
const MOST_DEGREES = 6;

function greyOf(canvas: Canvas): GreyImage {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const pixels = new Uint8Array(width * height);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = (data[at * 4] * 77 + data[at * 4 + 1] * 150 + data[at * 4 + 2] * 29) >> 8;
  return { width, height, pixels };
}

/** The slope of the text lines, clockwise: the angle along which the lower edges of ink pile up in the fewest rows. */
function skewOf({ width, height, pixels }: GreyImage): number {
  const edges: number[] = [];
  for (let y = 0; y < height - 3; y++)
    for (let x = 0; x < width; x += 4)
      if (pixels[(y + 3) * width + x] - pixels[y * width + x] > 70) edges.push(x, y);
  const sharpness = (angle: number): number => {
    const rows = new Float64Array(height + 2 * width);
    const slope = Math.tan(angle);
    for (let at = 0; at < edges.length; at += 2)
      rows[Math.round(edges[at + 1] - edges[at] * slope) + width]++;
    return rows.reduce((sum, count) => sum + count * count, 0);
  };
  let [best, sharpest] = [0, sharpness(0)];
  for (const [reach, step] of [
    [MOST_DEGREES, 0.25],
    [0.25, 0.025],
  ])
    for (let centre = best, offset = -reach; offset <= reach; offset += step) {
      const found = sharpness(centre + offset * DEGREE);
      if (found > sharpest) [best, sharpest] = [centre + offset * DEGREE, found];
    }
  return best;
}

/** A page in grey, turned about its centre so that its lines are level. */
export function deskew(page: Canvas): { image: GreyImage; skew: number } {
  const image = greyOf(page);
  const skew = skewOf(image);
  if (Math.abs(skew) < 0.04 * DEGREE) return { image, skew: 0 };
  const level = createCanvas(page.width, page.height);
  const context = level.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, page.width, page.height);
  context.translate(page.width / 2, page.height / 2);
  context.rotate(-skew);
  context.imageSmoothingQuality = 'high';
  context.drawImage(page, -page.width / 2, -page.height / 2);
  return { image: greyOf(level), skew };
}
