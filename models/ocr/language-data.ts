import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

/** OCR cannot start with these settings, so no page will be read. */
export class OcrSettingsError extends Error {
  override readonly name = 'OcrSettingsError';
}

/**
 * The file of a Tesseract language: from the given folder, or else from the npm package
 * `@tesseract.js-data/<language>`, installed with Hamzaban or in the working folder. Nothing is downloaded.
 */
export function languageFile(language: string, folder?: string): string {
  if (!/^[A-Za-z][A-Za-z_]*$/.test(language))
    throw new OcrSettingsError(`"${language}" is not a Tesseract language code such as eng, rus or chi_sim.`);
  const name = `${language}.traineddata`;
  const places = folder ? [join(folder, name), join(folder, `${name}.gz`)] : [];
  for (const base of [import.meta.url, resolve('package.json')]) {
    const roots = createRequire(base).resolve.paths('@tesseract.js-data/eng') ?? [];
    places.push(
      ...roots.map((root) => join(root, '@tesseract.js-data', language, '4.0.0_best_int', `${name}.gz`)),
    );
  }
  const found = places.find((place) => existsSync(place));
  if (found) return found;
  throw new OcrSettingsError(
    `There is no OCR data for "${language}"${folder ? ` in ${dirname(places[0])}` : ''}. Download it with ` +
      `"npm install @tesseract.js-data/${language}", or name a folder that holds ${name}.`,
  );
}
