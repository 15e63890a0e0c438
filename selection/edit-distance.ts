import { readFileSync } from 'node:fs';
import { builtFile } from '../corpus/built-file.js';

interface Kernel {
  memory: WebAssembly.Memory;
  freeMemory(): number;
  scratchBytes(longest: number): number;
  addSums(
    candidates: number,
    candidateCount: number,
    selected: number,
    selectedCount: number,
    sums: number,
    scratch: number,
  ): void;
}

const PAGE_BYTES = 65536;
/** Candidates go to the kernel this many at a time, which keeps them in the processor's cache. */
const CANDIDATES_AT_ONCE = 4096;

let loaded: Kernel | undefined;

function loadKernel(): Kernel {
  const module = new WebAssembly.Module(readFileSync(builtFile('selection/kernels/edit-distance.wasm')));
  return new WebAssembly.Instance(module).exports as unknown as Kernel;
}

function reserve({ memory }: Kernel, end: number): void {
  const missing = end - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
}

const aligned = (address: number): number => Math.ceil(address / 64) * 64;

/** Writes a (pointer, length) pair for each text, then the code points. Returns the next free address. */
function writeTexts(kernel: Kernel, texts: readonly string[], address: number): number {
  reserve(kernel, address + texts.reduce((bytes, text) => bytes + 8 + 4 * text.length, 0));
  const words = new Uint32Array(kernel.memory.buffer);
  let header = address / 4;
  let next = header + 2 * texts.length;
  for (const text of texts) {
    const start = next;
    for (let unit = 0; unit < text.length; unit++) {
      const codePoint = text.codePointAt(unit)!;
      words[next++] = codePoint;
      if (codePoint > 0xffff) unit++;
    }
    words[header++] = start * 4;
    words[header++] = next - start;
  }
  return aligned(next * 4);
}

export function codePointLength(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
}

/** Each candidate's summed Levenshtein distance to the selected texts, in code points, on the calling thread. */
export function editDistanceSums(candidates: readonly string[], selected: readonly string[]): number[] {
  const kernel = (loaded ??= loadKernel());
  const longestFirst = selected
    .map((text) => ({ text, length: codePointLength(text) }))
    .sort((a, b) => b.length - a.length);
  const selectedAt = kernel.freeMemory();
  const scratchAt = writeTexts(
    kernel,
    longestFirst.map(({ text }) => text),
    selectedAt,
  );
  const sumsAt = aligned(scratchAt + kernel.scratchBytes(longestFirst[0]?.length ?? 0));
  const candidatesAt = sumsAt + 8 * CANDIDATES_AT_ONCE;
  const all: number[] = [];
  for (let first = 0; first < candidates.length; first += CANDIDATES_AT_ONCE) {
    const some = candidates.slice(first, first + CANDIDATES_AT_ONCE);
    writeTexts(kernel, some, candidatesAt);
    const sums = new Float64Array(kernel.memory.buffer, sumsAt, some.length).fill(0);
    kernel.addSums(candidatesAt, some.length, selectedAt, selected.length, sumsAt, scratchAt);
    all.push(...sums);
  }
  return all;
}
