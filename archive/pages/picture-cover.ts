import { OPS } from './pdfjs.js';
import type { Operators } from './text-layer.js';

/** A scan may carry a stamp or a running head as text. */
const FEW_WORDS = 20;
const MANY_PATHS = 300;
const PAINTING = new Set([OPS.transform, OPS.constructPath, OPS.showText, OPS.shadingFill, OPS.save]);

/**
 * Whether a page's text is in pictures, or drawn as outlines. Decoding a picture takes seconds, so pictures are left
 * out of the operators, and each is known by what it leaves: a transform of the unit square that nothing then uses.
 */
export function isScan({ fnArray, argsArray }: Operators, words: number, pageArea: number): boolean {
  if (words >= FEW_WORDS) return false;
  const areas = [1];
  let [covered, paths, unused] = [0, 0, false];
  for (const [index, operator] of [...fnArray, OPS.restore].entries()) {
    const opensForm = operator === OPS.paintFormXObjectBegin;
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) {
      if (unused) covered += areas.at(-1)!;
      if (areas.length > 1) areas.pop();
      unused = false;
    }
    if (operator === OPS.save || opensForm) areas.push(areas.at(-1)!);
    if (PAINTING.has(operator)) unused = operator === OPS.transform || (unused && operator === OPS.save);
    const matrix = opensForm ? argsArray[index][0] : operator === OPS.transform && argsArray[index];
    if (matrix) areas[areas.length - 1] *= Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]);
    if (operator === OPS.constructPath) paths++;
  }
  return words === 0 ? covered > pageArea * 0.1 || paths > MANY_PATHS : covered > pageArea * 0.7;
}
