import type * as PdfJs from 'pdfjs-dist/legacy/build/pdf.mjs';

// On Node 20 both halves of pdf.js replace Array.prototype.push, for the whole thread, with a script that is several
// times slower. It differs only in the error that it throws for an array of read-only length.
const push = Object.getOwnPropertyDescriptor(Array.prototype, 'push')!;
const pdfjs: typeof PdfJs = await import('pdfjs-dist/legacy/build/pdf.mjs');
// @ts-expect-error -- it has no types, and registers itself
await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
Object.defineProperty(Array.prototype, 'push', push);

export const { AnnotationMode, getDocument, OPS, Util } = pdfjs;
export type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
