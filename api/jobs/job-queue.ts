import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import PgBoss from 'pg-boss';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { ApiError } from '../http/api-error.js';
import { traceOf } from '../http/error.filter.js';
import { JobRow } from './job.entities.js';

/** pg-boss's most. A dead worker is noticed much sooner, by its heartbeat. */
const LONGEST_RUN_HOURS = 23;

/** Delivers jobs through pg-boss. Their state is in the `job` table, so a job that is delivered twice runs once. */
@Injectable()
export class JobQueue implements OnModuleInit {
  private readonly boss: PgBoss;
  private readonly workerIds = new Map<string, string>();

  constructor(private readonly db: Database) {
    // Through `Database`, a job is sent in its caller's transaction, and the embedded engine needs no second pool.
    const executeSql = async (text: string, values: unknown[]): Promise<{ rows: unknown[] }> => ({
      rows: await db.execute(text, values),
    });
    this.boss = new PgBoss({ db: { executeSql }, schedule: false });
    this.boss.on('error', (error) => new Logger('jobs').error(traceOf(error)));
  }

  async onModuleInit(): Promise<void> {
    await this.boss.start();
  }

  async declare(kind: string): Promise<void> {
    await this.boss.createQueue(kind, { name: kind, retryLimit: 0, expireInHours: LONGEST_RUN_HOURS });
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
    await this.boss.send(kind, { id });
    const workerId = this.workerIds.get(kind);
    // A worker in this process need not wait for its next poll.
    if (workerId) this.db.afterCommit(() => this.boss.notifyWorker(workerId));
  }

  async work(kind: string, run: (id: number) => Promise<void>): Promise<void> {
    this.workerIds.set(
      kind,
      await this.boss.work<{ id: number }>(kind, { pollingIntervalSeconds: 2 }, ([{ data }]) => run(data.id)),
    );
  }

  stop(): Promise<void> {
    return this.boss.stop({ timeout: 10_000 });
  }
}
