import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A table of sums over another's rows. Keys and sums are SQL on a row, in the order of the table's columns. */
interface Total {
  table: string;
  keys: Record<string, string>;
  sums: Record<string, string>;
  where?: string;
  /** Turns a query of signed rows into the signed rows that are summed. */
  from?: (rows: string) => string;
}

const DAY = `(created_at AT TIME ZONE 'UTC')::date`;

/** 1 for a sentence that a language has just come to have a translation of, and -1 for one that has lost its last. */
const newlyCovered = (rows: string): string => `
  SELECT language_id, sentence_id, CASE now WHEN 0 THEN -1 WHEN gained THEN 1 ELSE 0 END AS sign FROM (
    SELECT language_id, sentence_id, sum(sign) AS gained FROM (${rows}) changed
    WHERE state NOT IN ('trial', 'rejected') GROUP BY 1, 2 HAVING sum(sign) <> 0) c
  CROSS JOIN LATERAL (
    SELECT count(*) AS now FROM translation t
    WHERE t.sentence_id = c.sentence_id AND t.language_id = c.language_id AND t.state NOT IN ('trial', 'rejected')) standing`;

const TOTALS: Record<string, Total[]> = {
  translation: [
    {
      table: 'translation_total',
      keys: {
        author_id: 'author_id',
        language_id: 'language_id',
        variety_id: 'coalesce(variety_id, 0)',
        orthography_id: 'coalesce(orthography_id, 0)',
        origin: 'origin',
        state: 'state',
      },
      sums: { count: '1' },
    },
    {
      table: 'writing_total',
      keys: { language_id: 'language_id', day: DAY },
      sums: { count: '1' },
      where: `origin IN ('volunteer', 'draft')`,
    },
    {
      table: 'coverage_total',
      keys: { language_id: 'language_id', block: 'sentence_id / 50' },
      sums: { bits: '(1::bigint << (sentence_id % 50))' },
      from: newlyCovered,
    },
  ],
  vote: [
    {
      table: 'vote_total',
      keys: { voter_id: 'voter_id', day: DAY },
      sums: { count: '1', translations: '(NOT judged_before)::int' },
      where: `verdict IN ('approve', 'reject')`,
    },
  ],
  need: [{ table: 'need_total', keys: { language_id: 'language_id' }, sums: { wanted: 'wanted' } }],
  sentence: [
    {
      table: 'sentence_total',
      keys: { campaign_id: 'campaign_id' },
      sums: { sentences: `(state <> 'retired')::int`, retired: `(state = 'retired')::int` },
      where: 'position IS NOT NULL',
    },
  ],
};

/** For each kind of statement, what its trigger calls the rows, and those rows with a sign. */
const CHANGES = {
  insert: ['NEW TABLE AS added', 'SELECT 1 AS sign, * FROM added'],
  update: [
    'NEW TABLE AS added OLD TABLE AS removed',
    'SELECT 1 AS sign, * FROM added UNION ALL SELECT -1, * FROM removed',
  ],
  delete: ['OLD TABLE AS removed', 'SELECT -1 AS sign, * FROM removed'],
};

/** In order of key, so that two statements lock the rows that they share in one order. */
function adding(rows: string, { table, keys, sums, where = 'TRUE', from }: Total): string {
  const key = Object.values(keys).join(', ');
  const amounts = Object.values(sums).map((amount) => `sum(sign * ${amount})`);
  return `
    INSERT INTO ${table} AS total
    SELECT ${key}, ${amounts.join(', ')} FROM (${from?.(rows) ?? rows}) changed WHERE ${where}
    GROUP BY ${key} HAVING ${amounts.map((amount) => `${amount} <> 0`).join(' OR ')} ORDER BY ${key}
    ON CONFLICT (${Object.keys(keys).join(', ')})
    DO UPDATE SET ${Object.keys(sums)
      .map((sum) => `${sum} = total.${sum} + excluded.${sum}`)
      .join(', ')};`;
}

/** Counts the rows that a table has, and has triggers count each change to them. */
async function keepTotals(runner: QueryRunner, source: string, totals: Total[]): Promise<void> {
  const addingAll = (rows: string): string => totals.map((total) => adding(rows, total)).join('');
  await runner.query(addingAll(`SELECT 1 AS sign, * FROM ${source}`));
  for (const [kind, [names, rows]] of Object.entries(CHANGES)) {
    const name = `total_${source}_${kind}`;
    // A restore drops an unused database's tables, and leaves its functions. A function keeps its plans, so it
    // must not choose one that suits only a table that is still small.
    await runner.query(`
      CREATE OR REPLACE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$ BEGIN ${addingAll(rows)} RETURN NULL; END $$;
      CREATE TRIGGER ${name} AFTER ${kind} ON ${source} REFERENCING ${names} FOR EACH STATEMENT EXECUTE FUNCTION ${name}();`);
  }
}

export class Totals1798882766752 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX "IDX_41065267c13533592a24836335";
      CREATE TABLE "translation_total" (
        "author_id" integer NOT NULL,
        "language_id" integer NOT NULL,
        "variety_id" integer NOT NULL,
        "orthography_id" integer NOT NULL,
        "origin" text NOT NULL,
        "state" text NOT NULL,
        "count" integer NOT NULL,
        CONSTRAINT "PK_d315c9d0289d9eac3a640e3aedb" PRIMARY KEY ("author_id", "language_id", "variety_id", "orthography_id", "origin", "state"));
      CREATE TABLE "writing_total" (
        "language_id" integer NOT NULL,
        "day" date NOT NULL,
        "count" integer NOT NULL,
        CONSTRAINT "PK_fb2e59a6d10adc18ea367a6955e" PRIMARY KEY ("language_id", "day"));
      CREATE TABLE "vote_total" (
        "voter_id" integer NOT NULL,
        "day" date NOT NULL,
        "count" integer NOT NULL,
        "translations" integer NOT NULL,
        CONSTRAINT "PK_27fb8576df78b52eb5416eb64e6" PRIMARY KEY ("voter_id", "day"));
      CREATE TABLE "need_total" (
        "language_id" integer NOT NULL,
        "wanted" integer NOT NULL,
        CONSTRAINT "PK_7df4dbff3c4defef8027640940e" PRIMARY KEY ("language_id"));
      CREATE TABLE "sentence_total" (
        "campaign_id" integer NOT NULL,
        "sentences" integer NOT NULL,
        "retired" integer NOT NULL,
        CONSTRAINT "PK_8cb395027772dfbbfaf1f39fb89" PRIMARY KEY ("campaign_id"));
      CREATE TABLE "recount" (
        "language_id" integer NOT NULL,
        "subject" text NOT NULL,
        "after" integer NOT NULL,
        "before" integer NOT NULL,
        CONSTRAINT "PK_4ef256715925ffd0afc363590b9" PRIMARY KEY ("language_id", "subject"));
      CREATE TABLE "coverage_total" (
        "language_id" integer NOT NULL,
        "block" integer NOT NULL,
        "bits" bigint NOT NULL,
        CONSTRAINT "PK_07c6bb42f3f95c56426ff615478" PRIMARY KEY ("language_id", "block"));
      CREATE INDEX "IDX_56e984e4e248a4206b10cc0b6b" ON "translation"  ("language_id", "id") WHERE approvals + objections > 1 OR revision > 1;
      ALTER TABLE "vote" ADD "judged_before" boolean NOT NULL DEFAULT false;
      CREATE INDEX "IDX_d253209ae54eb802345b2d2683" ON "sentence"  ("import_id", "id") WHERE import_id IS NOT NULL;
      CREATE INDEX "IDX_01df38ced4d8d3ff39bdb0a44c" ON "sentence"  ("campaign_id", "state", "position") WHERE state = 'retired';
      CREATE INDEX "IDX_d0446ac22d18869e6309f984ab" ON "revision"  ("author_id") WHERE number > 1 AND NOT is_bulk_fix;
      CREATE INDEX "IDX_cd1927cf9d98a5407114922f61" ON "pin"  ("campaign_id", "id") WHERE split <> 'train';
      ALTER TABLE "recount" ADD CONSTRAINT "FK_6ddbb378044b1ab0241f84a2f4e" FOREIGN KEY ("language_id") REFERENCES "language"("id") ON DELETE CASCADE ON UPDATE NO ACTION;
      UPDATE vote SET judged_before = TRUE FROM (
        SELECT id, row_number() OVER (PARTITION BY translation_id, voter_id ORDER BY id) AS turn
        FROM vote WHERE verdict IN ('approve', 'reject')) judged
      WHERE vote.id = judged.id AND turn > 1;
    `);
    for (const [source, totals] of Object.entries(TOTALS)) await keepTotals(runner, source, totals);
  }

  down(): never {
    throw new Error('Migrations only go forward. Restore a backup instead.');
  }
}
