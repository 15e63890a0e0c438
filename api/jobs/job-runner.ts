import { setTimeout as delay } from 'node:timers/promises';
import { Injectable, Logger, type OnApplicationBootstrap } from '@nestjs/common';
import type { Job, Progress } from '../../contract/index.js';
import { secondsLeft } from '../../text/time-left.js';
import { Database } from '../database/database.js';
import { inSteps } from '../database/in-steps.js';
import { type Sql, sql } from '../database/sql.js';
import { explain, isDatabaseAway, traceOf } from '../http/error.filter.js';
import { JobQueue } from './job-queue.js';
import type { JobRow } from './job.entities.js';
import { TaskError, type TaskContext } from './tasks.js';

const HEARTBEAT_MILLISECONDS = 500;
const SILENT_SECONDS = 20;
const MOST_CRASHES = 3;
const STOP_MILLISECONDS = 10_000;

export interface JobContext extends TaskContext {
  /** From here the job cannot be cancelled. If it is cut short, it runs again. */
  beginWriting: () => Promise<void>;
  /** `beginWriting`, then `inSteps` with progress. */
  write: <Item>(items: Item[], write: (some: Item[]) => Promise<unknown>) => Promise<void>;
}

/** Does the slow part, then returns its last writes. They run in one transaction, unless the job was cancelled or taken over. */
export type JobHandler = (job: JobRow, context: JobContext) => Promise<() => Promise<unknown>>;

/** The latest progress, with the time left in its stage at the pace so far. */
function progressMeter(): { report: (progress: Progress) => void; read: () => Job['progress'] } {
  let first: Progress & { at: number };
  let latest: Job['progress'] = null;
  return {
    read: () => latest,
    report: ({ stage, done, total }) => {
      if (stage !== first?.stage) first = { stage, done, at: Date.now() };
      const elapsed = (Date.now() - first.at) / 1000;
      const left = secondsLeft(elapsed, (done ?? 0) - (first.done ?? 0), (total ?? NaN) - (done ?? 0));
      latest = { stage, done, total, secondsLeft: left };
    },
  };
}

@Injectable()
export class JobRunner implements OnApplicationBootstrap {
  private readonly logger = new Logger('jobs');
  private readonly handlers = new Map<string, JobHandler>();
  private readonly stopping = new AbortController();
  private readonly workers: Promise<void>[] = [];

  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
  ) {}

  handle(kind: string, handler: JobHandler): void {
    this.handlers.set(kind, handler);
  }

  async onApplicationBootstrap(): Promise<void> {
    for (const kind of this.handlers.keys()) await this.queue.declare(kind);
  }

  async start(): Promise<void> {
    // Nobody else can be running what the embedded database shows as running.
    await this.revive(this.db.isEmbedded ? 0 : SILENT_SECONDS);
    for (const [kind, handler] of this.handlers)
      this.workers.push(this.queue.work(kind, (id) => this.run(id, handler), this.stopping.signal));
  }

  /** Running jobs go back to the queue. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.race([Promise.all(this.workers), delay(STOP_MILLISECONDS, undefined, { ref: false })]);
    await this.queue.stop();
  }

  /** Sends again the jobs whose worker has gone silent, or whose message died with one. */
  revive(silentSeconds = SILENT_SECONDS): Promise<void> {
    return this.db.transaction(async () => {
      const isSilent = sql`heartbeat_at <= now() - make_interval(secs => ${silentSeconds})`;
      await this.db.rows(sql`
        UPDATE job SET state = 'failed', error = 'The server stopped during each of its attempts.'
        WHERE state = 'running' AND ${isSilent} AND crashes + 1 >= ${MOST_CRASHES}`);
      const revived = await this.db.rows<JobRow>(sql`
        UPDATE job SET crashes = crashes + (state = 'running')::int, state = 'queued', heartbeat_at = now()
        WHERE state IN ('queued', 'running') AND ${isSilent} RETURNING id, kind`);
      for (const job of revived) await this.queue.send(job);
    });
  }

  private async run(id: number, handler: JobHandler): Promise<void> {
    const job = await this.db.row<JobRow>(sql`
      UPDATE job SET state = 'running', attempt = attempt + 1, heartbeat_at = now() WHERE id = ${id} AND state = 'queued' RETURNING *`);
    if (!job) return;
    const meter = progressMeter();
    const ended = new AbortController();
    const heartbeat = this.beat(job, meter.read, ended);
    try {
      const signal = AbortSignal.any([ended.signal, this.stopping.signal]);
      const finish = await handler(job, this.contextOf(job, { signal, onProgress: meter.report }));
      ended.abort();
      await this.db.transaction(async () => {
        if (await this.set(job, sql`state = 'done', progress = NULL, input = '{}'`)) await finish();
      });
    } catch (error) {
      await this.abandon(job, error);
    } finally {
      ended.abort();
      await heartbeat;
    }
  }

  private contextOf(job: JobRow, { signal, onProgress }: TaskContext): JobContext {
    const beginWriting = async (): Promise<void> => {
      if (!(await this.set(job, sql`is_writing = TRUE`)))
        throw new Error('The job was cancelled or taken over.');
    };
    const write: JobContext['write'] = async (items, writeSome) => {
      await beginWriting();
      await inSteps(
        items,
        (some, done) => {
          onProgress({ stage: 'save', done, total: items.length });
          return writeSome(some);
        },
        signal,
      );
    };
    return { signal, onProgress, beginWriting, write };
  }

  private async abandon(job: JobRow, error: unknown): Promise<void> {
    if (this.stopping.signal.aborted) {
      if (await this.set(job, sql`state = 'queued'`)) await this.queue.send(job);
      return;
    }
    // Its silence will have it started again.
    if (isDatabaseAway(error as Error)) return;
    const message = error instanceof TaskError ? error.message : explain(error)?.message;
    const failed = await this.set(
      job,
      sql`state = 'failed', error = ${message ?? 'Something went wrong on the server.'}`,
    );
    if (failed && !message) this.logger.error(traceOf(error));
  }

  private async beat(job: JobRow, progress: () => Job['progress'], ended: AbortController): Promise<void> {
    while (await delay(HEARTBEAT_MILLISECONDS, true, { signal: ended.signal }).catch(() => false)) {
      // A database that is away for a moment does not end the job.
      const isOurs = await this.set(job, sql`heartbeat_at = now(), progress = ${progress()}`).catch(
        () => true,
      );
      if (!isOurs) ended.abort();
    }
  }

  /** False if the job is no longer this attempt's to change. */
  private async set({ id, attempt }: JobRow, changes: Sql): Promise<boolean> {
    return Boolean(
      await this.db.row(
        sql`UPDATE job SET ${changes} WHERE id = ${id} AND attempt = ${attempt} AND state = 'running' RETURNING 1`,
      ),
    );
  }
}
