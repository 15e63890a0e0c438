import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder with the given files, removed when the current test ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hamzaban-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Real data is optional: guard its tests with `describe.runIf(hasDatasets)`. */
export const hasDatasets = Boolean(process.env.HAMZABAN_DATASETS);

export const dataset = (path: string) => resolve(process.env.HAMZABAN_DATASETS ?? '', path);
