import { Database } from '../../api/database/database.js';
import { migrate } from '../../api/database/migrate.js';
import { type Sql, sql } from '../../api/database/sql.js';
import { Needs } from '../../api/translations/needs.js';
import { readTable } from '../../corpus/formats/index.js';
import { dataset } from '../harness.js';

export interface Scenario {
  sentences: number;
  translations: number;
  volunteers: number;
}

export const LANGUAGES = 8;

/** Member N signs in with the token `token-N`. The one after the volunteers is the coordinator. */
export const tokenOf = (member: number): string => `token-${member}`;

/**
 * Fills an empty database with a campaign in mid-course, written straight into the tables. Each language has two
 * varieties, and has translated the front of the queue. Nine translations in ten have their two approvals.
 */
export async function populate(
  config: Parameters<typeof Database.connect>[0],
  { sentences, translations, volunteers }: Scenario,
): Promise<void> {
  const { rows } = await readTable(dataset('seed/mizan-en-fa.tsv'));
  const [english, farsi] = [0, 1].map((side) => rows.map(({ cells }) => cells[side]));
  const speakers = Math.floor(volunteers / LANGUAGES);
  const speaker = (offset: number): Sql =>
    sql`t.language_id + ${LANGUAGES}::int * ((t.sentence_id + ${offset}::int) % ${speakers}::int)`;
  const sources = JSON.stringify([
    { code: 'en', name: 'English', script: 'Latn', direction: 'ltr' },
    { code: 'fa', name: 'Farsi', script: 'Arab', direction: 'rtl' },
  ]);
  const db = await Database.connect(config);
  await migrate(db);
  if (await db.row(sql`SELECT 1 FROM account`)) throw new Error('The benchmark needs an empty database.');
  await db.transaction(async () => {
    const steps = [
      // The rows are consistent by construction, and checking each reference would take most of the time.
      sql`SET LOCAL session_replication_role = replica`,
      sql`INSERT INTO campaign (slug, name, source_languages) VALUES ('load', 'Load', ${sources})`,
      sql`INSERT INTO language (campaign_id, code, name, script, direction)
        SELECT 1, 'qa' || chr(96 + n), 'Language ' || n, 'Arab', 'rtl' FROM generate_series(1, ${LANGUAGES}::int) n`,
      sql`INSERT INTO variety (language_id, name) SELECT l.id, side FROM unnest(ARRAY['East', 'West']) side, language l ORDER BY side, l.id`,
      sql`INSERT INTO account (username, username_key, password_hash) SELECT n, n, '' FROM generate_series(0, ${volunteers}::int) n`,
      sql`INSERT INTO session (account_id, token_hash, kind, expires_at)
        SELECT id, translate(encode(sha256(('token-' || id)::bytea), 'base64'), '+/=', '-_'), 'token', now() + interval '1 day' FROM account`,
      sql`INSERT INTO member (campaign_id, account_id, pseudonym, role, state, language_id, variety_id, terms_version)
        SELECT 1, id, 'Vol-' || id, CASE WHEN id > ${volunteers} THEN 'coordinator' ELSE 'volunteer' END, 'active',
          1 + (id - 1) % ${LANGUAGES}, 1 + (id - 1) % ${2 * LANGUAGES}, 1 FROM account ORDER BY id`,
      sql`CREATE TEMPORARY TABLE pair ON COMMIT DROP AS SELECT * FROM unnest(${english}::text[], ${farsi}::text[]) WITH ORDINALITY AS p(en, fa, n)`,
      sql`INSERT INTO sentence (campaign_id, reference, pivot, pivot_code, text_hash, position)
        SELECT 1, en, fa, 'fa', md5(i::text), i FROM generate_series(1, ${sentences}::int) i JOIN pair ON n = 1 + i % ${rows.length} ORDER BY i`,
      sql`INSERT INTO translation (sentence_id, language_id, author_id, variety_id, origin, state, approvals, created_at)
        SELECT t.sentence_id, t.language_id, m.id, m.variety_id, 'volunteer',
          CASE WHEN done THEN 'verified' ELSE 'pending' END, CASE WHEN done THEN 2 ELSE 0 END, now() - interval '90 days' * (1 - age)
        FROM (SELECT * FROM generate_series(1, ${translations / LANGUAGES}::int) sentence_id, generate_series(1, ${LANGUAGES}::int) language_id) t
        CROSS JOIN LATERAL (SELECT sentence_id::float / ${translations / LANGUAGES} AS age) a CROSS JOIN LATERAL (SELECT age <= 0.9 AS done) d
        JOIN member m ON m.id = ${speaker(0)} ORDER BY 1, 2`,
      sql`INSERT INTO revision (translation_id, number, ballot, author_id, key, text, created_at)
        SELECT t.id, 1, 1, author_id, md5(t.id::text), pivot, created_at FROM translation t JOIN sentence s ON s.id = sentence_id ORDER BY t.id`,
      sql`INSERT INTO vote (translation_id, ballot, voter_id, key, verdict, created_at)
        SELECT id, 1, voter, md5(id::text), 'approve', created_at FROM translation t, unnest(ARRAY[${speaker(1)}, ${speaker(2)}]) voter
        WHERE state = 'verified' ORDER BY id`,
      sql`ANALYZE`,
    ];
    for (const step of steps) await db.rows(step);
    for (let language = 1; language <= LANGUAGES; language++) await new Needs(db).refresh(language);
  });
  await db.rows(sql`VACUUM ANALYZE`);
  await db.rows(sql`CHECKPOINT`);
  await db.close();
}
