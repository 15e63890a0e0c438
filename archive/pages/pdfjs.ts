import type * as PdfJs from 'pdfjs-dist/legacy/build/pdf.mjs';

interface Message {
  chunk?: { fnArray?: unknown[]; argsArray: unknown[] };
}

// On Node 20 both halves of pdf.js replace Array.prototype.push, for the whole thread, with a script that is several
// times slower. It differs only in the error that it throws for an array of read-only length.
const push = Object.getOwnPropertyDescriptor(Array.prototype, 'push')!;
const pdfjs: typeof PdfJs = await import('pdfjs-dist/legacy/build/pdf.mjs');
// @ts-expect-error -- it has no types
const { WorkerMessageHandler } = await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
Object.defineProperty(Array.prototype, 'push', push);

export const { AnnotationMode, getDocument, OPS, Util } = pdfjs;
export type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Joins the two halves without the deep copy of every glyph, for a caller that changes nothing that it is given. */
export function directWorker(): PdfJs.PDFWorker {
  const listeners: ((event: { data: Message }) => void)[] = [];
  const port = {
    addEventListener: (_: string, listener: (typeof listeners)[0]) => listeners.push(listener),
    postMessage(message: Message) {
      const { chunk } = message;
      // The parser empties these two arrays and fills them again.
      const data = chunk?.fnArray
        ? { ...message, chunk: { ...chunk, fnArray: [...chunk.fnArray], argsArray: [...chunk.argsArray] } }
        : message;
      void Promise.resolve().then(() => listeners.forEach((listener) => listener({ data })));
    },
  };
  WorkerMessageHandler.initializeFromPort(port);
  return pdfjs.PDFWorker.create({ port: port as unknown as Worker, verbosity: 0 });
}
