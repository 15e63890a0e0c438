import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { ReleaseSummary } from '../../contract/index.js';
import { type CorpusRow, type ReleaseOptions, writeRelease } from '../../corpus/index.js';
import type { TaskContext } from '../jobs/tasks.js';

interface Input {
  rows: CorpusRow[];
  options: ReleaseOptions;
  folder: string;
}

export async function run(
  { rows, options, folder }: Input,
  { onProgress }: TaskContext,
): Promise<{ archive: string; summary: ReleaseSummary }> {
  const contents = join(folder, 'release');
  const { manifest } = await writeRelease(contents, rows, {
    ...options,
    onProgress: (stage, done, total) => onProgress({ stage, done, total }),
  });
  const zip = new ZipFile();
  for (const path of [...manifest.files.map((file) => file.path), 'manifest.json'])
    zip.addFile(join(contents, path), path);
  zip.end();
  const archive = join(folder, 'release.zip');
  await pipeline(zip.outputStream, createWriteStream(archive));
  return { archive, summary: { languages: manifest.languages, messages: manifest.messages } };
}
