import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { ApiError } from '../http/api-error.js';
import type { Download } from '../http/call.js';
import { FileRow } from './file.entities.js';

const CHUNK_BYTES = 256 * 1024;

/** A stored file copied to disk, under a name of ours, with the name that its owner knows it by. */
export interface LocalFile {
  path: string;
  name: string;
}

/** Runs work in a folder that is removed afterwards. */
export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'hamzaban-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function* inChunks(content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncIterable<Buffer> {
  let pending = Buffer.alloc(0);
  for await (const piece of content) {
    pending = Buffer.concat([pending, piece]);
    for (; pending.length >= CHUNK_BYTES; pending = pending.subarray(CHUNK_BYTES))
      yield pending.subarray(0, CHUNK_BYTES);
  }
  if (pending.length > 0) yield pending;
}

@Injectable()
export class FileStore {
  constructor(private readonly db: Database) {}

  /** A chunk at a time and outside any transaction, so that a slow upload holds nothing up. Call `keep` to keep it. */
  async save(
    fields: Pick<FileRow, 'campaignId' | 'name' | 'isUpload'>,
    content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  ): Promise<FileRow> {
    const file = await this.db.insert(FileRow, fields);
    const hash = createHash('sha256');
    let bytes = 0;
    for await (const chunk of inChunks(content)) {
      await this.db.rows(sql`INSERT INTO file_chunk VALUES (${file.id}, ${bytes / CHUNK_BYTES}, ${chunk})`);
      hash.update(chunk);
      bytes += chunk.length;
    }
    return this.db.update(FileRow, file, { bytes, sha256: hash.digest('hex') });
  }

  async keep(ids: number[], isKept = true): Promise<void> {
    await this.db.rows(sql`UPDATE stored_file SET is_kept = ${isKept} WHERE id = ANY(${ids})`);
  }

  /** The campaign's complete uploads with these ids, in their order. */
  async uploads(campaignId: number, ids: number[]): Promise<FileRow[]> {
    const files = await this.db.rows<FileRow>(
      sql`SELECT * FROM stored_file WHERE campaign_id = ${campaignId} AND id = ANY(${ids}) AND is_upload AND sha256 IS NOT NULL`,
    );
    return ids.map((id) => {
      const file = files.find((candidate) => candidate.id === id);
      if (!file) throw new ApiError('not-found', 'There is no such upload. Upload the file again.');
      return file;
    });
  }

  async *read({ id, bytes }: FileRow): AsyncIterable<Buffer> {
    for (let number = 0; number * CHUNK_BYTES < bytes; number++) {
      const [{ content }] = await this.db.rows<{ content: Buffer }>(
        sql`SELECT content FROM file_chunk WHERE file_id = ${id} AND number = ${number}`,
      );
      yield content;
    }
  }

  download(file: FileRow): Download {
    return { name: file.name, bytes: file.bytes, content: this.read(file) };
  }

  /** Runs work on copies of the files, in a folder that it may write to. */
  onDisk<Result>(
    files: FileRow[],
    work: (copies: LocalFile[], folder: string) => Promise<Result>,
  ): Promise<Result> {
    return inScratchFolder(async (folder) => {
      const copies = files.map(({ name }, index) => ({ name, path: join(folder, `input-${index}`) }));
      for (const [index, file] of files.entries())
        await pipeline(this.read(file), createWriteStream(copies[index].path));
      return work(copies, folder);
    });
  }
}
