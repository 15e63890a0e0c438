import { describe, expect, it, onTestFinished } from 'vitest';
import { restore } from '../../api/backups/restore.js';
import { Database } from '../../api/database/database.js';
import { readConfig } from '../../api/index.js';
import { Recounts } from '../../api/translations/recounts.js';
import { seededRandom } from '../../corpus/random.js';
import { GILAKI, ZAZAKI } from '../support/client.js';
import { corpusRows, importTable } from '../support/corpus-campaign.js';
import { freshDatabase, useServer } from '../support/server.js';

const server = useServer();

/** Each total, and the same figures counted from the rows themselves. */
const CHECKS = [
  [
    'SELECT author_id, language_id, variety_id, orthography_id, origin, state, count FROM translation_total WHERE count <> 0',
    'SELECT author_id, language_id, coalesce(variety_id, 0), coalesce(orthography_id, 0), origin, state, count(*) FROM translation GROUP BY 1, 2, 3, 4, 5, 6',
  ],
  [
    'SELECT language_id, sum(count) FROM writing_total WHERE count <> 0 GROUP BY 1',
    `SELECT language_id, count(*) FROM translation WHERE origin IN ('volunteer', 'draft') GROUP BY 1`,
  ],
  [
    'SELECT voter_id, sum(count), sum(translations) FROM vote_total WHERE count <> 0 GROUP BY 1',
    `SELECT voter_id, count(*), count(DISTINCT translation_id) FROM vote WHERE verdict IN ('approve', 'reject') GROUP BY 1`,
  ],
  [
    'SELECT language_id, block * 50 + bit FROM coverage_total, generate_series(0, 49) bit WHERE (bits >> bit) & 1 = 1',
    `SELECT DISTINCT language_id, sentence_id FROM translation WHERE state NOT IN ('trial', 'rejected')`,
  ],
  ['SELECT * FROM need_total WHERE wanted <> 0', 'SELECT language_id, sum(wanted) FROM need GROUP BY 1'],
  [
    'SELECT * FROM sentence_total',
    `SELECT campaign_id, count(*) FILTER (WHERE state <> 'retired'), count(*) FILTER (WHERE state = 'retired') FROM sentence WHERE position IS NOT NULL GROUP BY 1`,
  ],
];

async function expectTrueTotals(db: Database) {
  for (const queries of CHECKS) {
    const [kept, counted] = await Promise.all(
      queries.map((query) => db.execute(`SELECT whole::text FROM (${query}) whole ORDER BY 1`)),
    );
    expect(counted).not.toEqual([]);
    expect(kept).toEqual(counted);
  }
}

describe('the running totals', () => {
  it('equal a count of the rows, whatever is done', async () => {
    const made = await server.campaign({ sentences: 20, languages: [GILAKI, ZAZAKI] });
    const { at, coordinator, inLanguage, sentenceIds } = made;
    const people = await made.joinMany(3);
    const imported = await importTable(
      made,
      [
        ...corpusRows(15, 200, { variety: 'East', translator: 'A' }),
        ...corpusRows(200, 400, { variety: 'West', translator: 'B' }),
      ],
      { status: 'review', offerSentences: true },
    );
    const random = seededRandom(1);
    const pick = (items: any[]) => items[Math.floor(random() * items.length)];
    const translations = await coordinator.get(`${inLanguage}/translations?limit=5`);
    for (const id of sentenceIds.slice(0, 5))
      translations.push(await pick(people).translate(id, `متن ${id}`));
    for (const person of people) translations.push(await person.translate(sentenceIds[9], 'همان جمله'));
    for (let turn = 0; turn < 120; turn++) {
      const [person, translation] = [pick(people), await coordinator.read(pick(translations))];
      const acting =
        random() < 0.05
          ? person.revise(translation, `متن دیگر ${turn}`)
          : person.vote(translation, pick(['approve', 'approve', 'reject', 'undo']));
      await acting.catch((error: any) => expect(error.code).toBe('own-work'));
    }
    const [east, west] = (await coordinator.get(at)).languages[0].varieties;
    const [a, b] = (await coordinator.get(`${at}/members`)).filter(({ state }: any) => state === 'credited');
    const changes = [
      () => coordinator.put(`${at}/sentences/${sentenceIds[0]}/retired`, { isRetired: true }),
      () => coordinator.patch(inLanguage, { quorum: 1, copies: 2, perVariety: true }),
      () => coordinator.post(`${inLanguage}/varieties/${east.id}/merge`, { intoId: west.id }),
      () => coordinator.post(`${at}/translators/${a.id}/merge`, { intoId: b.id }),
      () => coordinator.delete(`${at}/imports/${imported.id}`),
      () => coordinator.delete(`${at}/languages/${made.campaign.languages[1].id}`),
    ];
    for (const change of changes) {
      await change();
      await expectTrueTotals(server.db);
    }
  });

  it('are counted for a database that was made without them', async () => {
    const { env, remove } = await freshDatabase();
    onTestFinished(remove);
    await restore(readConfig(env), 'test/api/fixtures/backup-0.1.0.jsonl.gz');
    const db = await Database.connect(env);
    onTestFinished(() => db.close());
    await expectTrueTotals(db);
  });
});

it('a recount that was cut short is finished without being asked for again', async () => {
  const { at, coordinator, language } = await server.campaign({ sentences: 300 });
  await server.db.transaction(async () => {
    await server.db.execute(`UPDATE language SET copies = 3 WHERE id = ${language.id}`);
    await server.app.get(Recounts).order(language.id, 'needs');
  });
  await expect
    .poll(async () => (await coordinator.get(`${at}/dashboard`)).languages[0].wanted, {
      timeout: 60_000,
      interval: 500,
    })
    .toBe(900);
});
