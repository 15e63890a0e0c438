import { EventEmitter } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import PgBoss from 'pg-boss';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { ApiError } from '../http/api-error.js';
import { traceOf } from '../http/error.filter.js';
import type { JobRow } from './job.entities.js';

const POLL_MILLISECONDS = 1000;

const logError = (error: unknown): void => new Logger('jobs').error(traceOf(error));

/** Delivers jobs through pg-boss. Their state is in the `job` table, so a job that is delivered twice runs once. */
@Injectable()
export class JobQueue implements OnModuleInit {
  private readonly boss: PgBoss;
  private readonly sent = new EventEmitter();

  constructor(private readonly db: Database) {
    // Through `Database`, a job is sent in its caller's transaction, and the embedded engine needs no second pool.
    const executeSql = async (text: string, values: unknown[]): Promise<{ rows: unknown[] }> => ({
      rows: await db.execute(text, values),
    });
    this.boss = new PgBoss({ db: { executeSql }, schedule: false });
    this.boss.on('error', logError);
  }

  async onModuleInit(): Promise<void> {
    await this.boss.start();
  }

  /** Under the schema's lock, because each queue is a table. */
  declare(kind: string): Promise<void> {
    // With this policy, sending a job again while its message still waits adds nothing.
    const settings = { name: kind, policy: 'short', retryLimit: 0 } as const;
    return this.db.locked('schema', 0, async () => {
      await this.boss.createQueue(kind, settings);
      await this.boss.updateQueue(kind, settings);
    });
  }

  /** Call it in the transaction that writes the job's own row. */
  async enqueue(
    campaignId: number,
    kind: string,
    { lane, input = {} }: { lane?: string; input?: object } = {},
  ): Promise<JobRow> {
    const job = await this.db.row<JobRow>(sql`
      INSERT INTO job (campaign_id, kind, lane, input) VALUES (${campaignId}, ${kind}, ${lane}, ${input}) ON CONFLICT DO NOTHING RETURNING *`);
    if (!job)
      throw new ApiError(
        'in-use',
        `A job that works on the ${lane} is under way. Wait for it, or cancel it.`,
      );
    await this.send(job);
    return job;
  }

  async send({ id, kind }: Pick<JobRow, 'id' | 'kind'>): Promise<void> {
    await this.boss.send(kind, { id }, { singletonKey: String(id) });
    // A worker in this process need not wait for its next poll.
    this.db.afterCommit(() => this.sent.emit(kind));
  }

  /**
   * Runs one job at a time until the signal. pg-boss's own `work` does not await its last write, so losing the database
   * at that moment would end the process.
   */
  async work(kind: string, run: (id: number) => Promise<void>, signal: AbortSignal): Promise<void> {
    let pause = new AbortController();
    const wake = (): void => pause.abort();
    this.sent.on(kind, wake);
    signal.addEventListener('abort', wake);
    for (; !signal.aborted; pause = new AbortController()) {
      if (await this.runNext(kind, run).catch(logError)) continue;
      await delay(POLL_MILLISECONDS, undefined, pause).catch(() => {});
    }
  }

  stop(): Promise<void> {
    return this.boss.stop({ graceful: false });
  }

  private async runNext(kind: string, run: (id: number) => Promise<void>): Promise<boolean> {
    const [message] = await this.boss.fetch<{ id: number }>(kind);
    if (!message) return false;
    // From here the job's heartbeat tells whether it needs another message.
    await this.boss.deleteJob(kind, message.id);
    await run(message.data.id);
    return true;
  }
}
