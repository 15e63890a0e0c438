import { Injectable } from '@nestjs/common';
import { groupBy } from '../../corpus/group-by.js';
import { Database } from '../database/database.js';
import { identifier, sql } from '../database/sql.js';
import type { JobContext } from '../jobs/job-runner.js';
import { LABEL_USERS } from '../languages/label-users.js';
import { Sentences, type SourceTexts } from '../sentences/sentences.js';
import { Needs } from '../translations/needs.js';
import { RevisionRow, TranslationRow } from '../translations/translation.entities.js';
import { ImportRow } from './import.entities.js';

export interface Arrival
  extends SourceTexts, Pick<TranslationRow, 'authorId' | 'varietyId' | 'orthographyId'> {
  text: string;
}

interface Terms {
  isVerified: boolean;
  offer: boolean;
  write: JobContext['write'];
  /** Runs in each step's transaction, with the translations that it added. */
  onAdded?: (added: { id: number; at: number }[]) => Promise<unknown>;
}

/** Brings translations from outside into a language, and takes them out again. */
@Injectable()
export class Intake {
  constructor(
    private readonly db: Database,
    private readonly sentences: Sentences,
    private readonly needs: Needs,
  ) {}

  /** Adds the arrivals that the language lacks, and gives the number that this import has added. */
  async add(record: ImportRow, arrivals: Arrival[], terms: Terms): Promise<number> {
    // Identical rows go in one step, where they are counted against those already stored.
    const alike = groupBy([...arrivals.keys()], (at) => {
      const { reference, pivot, authorId, text } = arrivals[at];
      return `${reference}\n${pivot}\n${authorId}\n${text}`;
    });
    await terms.write([...alike.values()], (groups) =>
      this.needs.withEveryLanguage(record.campaignId, async () => {
        const places = groups.flat();
        const added = await this.addSome(
          record,
          places.map((at) => arrivals[at]),
          terms,
        );
        await terms.onAdded?.(added.map(({ id, at }) => ({ id, at: places[at] })));
      }),
    );
    return this.db.table(TranslationRow).countBy({ importId: record.id });
  }

  private async addSome(
    { id: importId, campaignId, languageId, origin }: ImportRow,
    arrivals: Arrival[],
    { isVerified, offer }: Terms,
  ): Promise<{ id: number; at: number }[]> {
    const sentenceIds = await this.sentences.add(campaignId, arrivals, { offer, importId });
    const isThere = await this.matcher(languageId, sentenceIds);
    const fresh = [...arrivals.keys()].filter((at) => !isThere(sentenceIds[at], arrivals[at]));
    const state = isVerified ? ('verified' as const) : ('pending' as const);
    const translations = fresh.map((at) => {
      const { authorId, varietyId, orthographyId } = arrivals[at];
      return {
        sentenceId: sentenceIds[at],
        languageId,
        authorId,
        varietyId,
        orthographyId,
        origin,
        importId,
        state,
      };
    });
    const added = (await this.db.insertMany(TranslationRow, translations, ['id'])).map(({ id }, index) => ({
      id,
      at: fresh[index],
    }));
    await this.db.insertMany(
      RevisionRow,
      added.map(({ id, at }) => ({
        translationId: id,
        number: 1,
        ballot: 1,
        authorId: arrivals[at].authorId,
        text: arrivals[at].text,
        isPreverified: isVerified,
      })),
    );
    await this.needs.refresh(languageId, sentenceIds);
    return added;
  }

  /** Keeps a translation that somebody has revised, since that is their work. */
  async undo(record: ImportRow): Promise<{ removed: number; kept: number }> {
    const { id, campaignId, languageId } = record;
    // Other languages may be translating a sentence that is about to go.
    return this.needs.withEveryLanguage(campaignId, async () => {
      const removed = await this.db.rows<{ sentenceId: number }>(sql`
        DELETE FROM translation t WHERE import_id = ${id}
          AND NOT EXISTS (SELECT FROM revision WHERE translation_id = t.id AND number > 1 AND NOT is_bulk_fix) RETURNING sentence_id`);
      await this.db.rows(sql`
        DELETE FROM sentence s WHERE import_id = ${id}
          AND NOT EXISTS (SELECT FROM translation WHERE sentence_id = s.id)
          AND NOT EXISTS (SELECT FROM lease WHERE sentence_id = s.id)`);
      await this.needs.refresh(
        languageId,
        removed.map(({ sentenceId }) => sentenceId),
      );
      await this.db.rows(sql`
        WITH idle AS (SELECT id FROM member m WHERE language_id = ${languageId} AND state = 'credited' AND NOT EXISTS (SELECT FROM revision WHERE author_id = m.id)),
          fixes AS (DELETE FROM bulk_fix WHERE member_id IN (SELECT id FROM idle))
        DELETE FROM member WHERE id IN (SELECT id FROM idle)`);
      await this.removeUnusedLabels(record);
      await this.db.update(ImportRow, record, { isUndone: true });
      return { removed: removed.length, kept: await this.db.table(TranslationRow).countBy({ importId: id }) };
    });
  }

  /** Of the varieties and orthographies that an import added. The caller holds the language's lock. */
  async removeUnusedLabels({ languageId, varietyIds, orthographyIds }: ImportRow): Promise<void> {
    await this.removeUnused('orthography', orthographyIds);
    const removed = await this.removeUnused('variety', varietyIds);
    if (removed > 0) await this.needs.refresh(languageId);
  }

  private async removeUnused(table: keyof typeof LABEL_USERS, ids: number[]): Promise<number> {
    const isUsed = LABEL_USERS[table].reduce(
      (any, user) =>
        sql`${any} OR EXISTS (SELECT FROM ${identifier(user)} WHERE ${identifier(`${table}_id`)} = x.id)`,
      sql`FALSE`,
    );
    return (
      await this.db.rows(
        sql`DELETE FROM ${identifier(table)} x WHERE id = ANY(${ids}) AND NOT (${isUsed}) RETURNING 1`,
      )
    ).length;
  }

  /** Tells whether the language has a row, in any of its wordings. Each stored row answers for one arrival, so a file's own repeats are kept. */
  private async matcher(
    languageId: number,
    sentenceIds: number[],
  ): Promise<(sentenceId: number, arrival: Arrival) => boolean> {
    const stored = await this.db.rows<{ id: number; key: string }>(sql`
      SELECT t.id, concat_ws(' ', t.sentence_id, t.author_id, r.text) AS key FROM translation t JOIN revision r ON r.translation_id = t.id
      WHERE t.language_id = ${languageId} AND t.sentence_id = ANY(${sentenceIds})`);
    const byKey = groupBy(stored, ({ key }) => key);
    const taken = new Set<number>();
    return (sentenceId, { authorId, text }) => {
      const match = byKey.get(`${sentenceId} ${authorId} ${text}`)?.find(({ id }) => !taken.has(id));
      return Boolean(match && taken.add(match.id));
    };
  }
}
