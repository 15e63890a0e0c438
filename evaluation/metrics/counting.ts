import { readFileSync } from 'node:fs';
import { builtFile } from '../../corpus/built-file.js';

type Count = 'countBleu' | 'countChrf' | 'countTer' | 'chrfSymbols';
type Kernel = Record<Count, () => number> & { memory: WebAssembly.Memory; reserve(units: number): number };

/** An AssemblyScript array has its size in bytes just before its contents. */
const SIZE_FIELD = -1;

let kernel: Kernel | undefined;
let bytes = Buffer.alloc(0);
let numbers = new Int32Array(0);

const onOneLine = (text: string): string => text.replaceAll('\n', ' ');

/** Runs a function of kernels/segment-counts.ts. Its result is valid until the next call. */
export function runKernel(count: Count, output: string, references: readonly string[]): Int32Array {
  kernel ??= new WebAssembly.Instance(
    new WebAssembly.Module(readFileSync(builtFile('evaluation/kernels/segment-counts.wasm'))),
  ).exports as unknown as Kernel;
  let text = onOneLine(output);
  for (let index = 0; index < references.length; index++) text += `\n${onOneLine(references[index])}`;
  const address = kernel.reserve(text.length);
  // A view is emptied when the memory grows.
  if (bytes.length === 0) bytes = Buffer.from(kernel.memory.buffer);
  bytes.write(text, address, text.length * 2, 'utf16le');
  const start = kernel[count]() >>> 2;
  if (numbers.length === 0) numbers = new Int32Array(kernel.memory.buffer);
  return numbers.subarray(start, start + numbers[start + SIZE_FIELD] / 4);
}
