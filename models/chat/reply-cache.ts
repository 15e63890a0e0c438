import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ChatReply } from './messages.js';

/** Replies on disk, a file each, so that runs can share a folder and be killed at any point. */
export class ReplyCache {
  private ready?: Promise<unknown>;

  constructor(private readonly folder: string) {}

  async get(key: string): Promise<ChatReply | undefined> {
    // A folder that cannot be made fails here, before anything is paid for.
    await (this.ready ??= mkdir(this.folder, { recursive: true, mode: 0o700 }));
    try {
      const reply = JSON.parse(await readFile(this.pathOf(key), 'utf8')) as ChatReply;
      return typeof reply.text === 'string' ? { ...reply, cached: true } : undefined;
    } catch {
      return undefined;
    }
  }

  async set(key: string, reply: ChatReply): Promise<void> {
    const draft = join(this.folder, `${randomUUID()}.part`);
    await writeFile(draft, JSON.stringify(reply));
    await rename(draft, this.pathOf(key));
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
