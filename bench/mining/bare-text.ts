// The peer: pdf.js's text extraction of every page of a PDF, with nothing done to the text.
import { readFileSync } from 'node:fs';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

const document = await getDocument({ data: new Uint8Array(readFileSync(process.argv[2])), verbosity: 0 })
  .promise;
for (let number = 1; number <= document.numPages; number++)
  await (await document.getPage(number)).getTextContent();
