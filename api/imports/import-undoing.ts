import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { inSteps } from '../database/in-steps.js';
import { identifier, sql } from '../database/sql.js';
import { LABEL_USERS } from '../languages/label-users.js';
import { Needs } from '../translations/needs.js';
import { Recounts } from '../translations/recounts.js';
import { TranslationRow } from '../translations/translation.entities.js';
import { ImportRow } from './import.entities.js';

/** Takes out what an import or a book brought in. */
@Injectable()
export class ImportUndoing {
  constructor(
    private readonly db: Database,
    private readonly needs: Needs,
    private readonly recounts: Recounts,
  ) {}

  /** Keeps a translation that somebody has revised, since that is their work. If it is cut short, undoing again finishes it. */
  async undo(record: ImportRow): Promise<{ removed: number; kept: number }> {
    const { id, campaignId, languageId } = record;
    let removed = 0;
    await inSteps(await this.db.ids(sql`SELECT id FROM translation WHERE import_id = ${id}`), (ids) =>
      this.db.locked('language', languageId, async () => {
        const sentences = await this.db.rows<{ sentenceId: number }>(sql`
          DELETE FROM translation t WHERE id = ANY(${ids})
            AND NOT EXISTS (SELECT FROM revision WHERE translation_id = t.id AND number > 1 AND NOT is_bulk_fix OFFSET 0)
          RETURNING sentence_id`);
        await this.needs.refresh(
          languageId,
          sentences.map(({ sentenceId }) => sentenceId),
        );
        removed += sentences.length;
      }),
    );
    // Other languages may be translating a sentence that is about to go.
    await inSteps(await this.db.ids(sql`SELECT id FROM sentence WHERE import_id = ${id}`), (ids) =>
      this.needs.withEveryLanguage(campaignId, () =>
        this.db.rows(sql`
          DELETE FROM sentence s WHERE id = ANY(${ids}) AND import_id = ${id}
            AND NOT EXISTS (SELECT FROM translation WHERE sentence_id = s.id OFFSET 0)
            AND NOT EXISTS (SELECT FROM lease WHERE sentence_id = s.id)`),
      ),
    );
    await this.needs.withEveryLanguage(campaignId, () =>
      this.db.rows(sql`
        WITH idle AS (SELECT id FROM member m WHERE language_id = ${languageId} AND state = 'credited' AND NOT EXISTS (SELECT FROM revision WHERE author_id = m.id)),
          fixes AS (DELETE FROM bulk_fix WHERE member_id IN (SELECT id FROM idle))
        DELETE FROM member WHERE id IN (SELECT id FROM idle)`),
    );
    await this.removeUnusedLabels(record);
    await this.db.update(ImportRow, record, { isUndone: true });
    return { removed, kept: await this.db.table(TranslationRow).countBy({ importId: id }) };
  }

  /** Of the varieties and orthographies that an import added. */
  async removeUnusedLabels({ campaignId, languageId, varietyIds, orthographyIds }: ImportRow): Promise<void> {
    await this.db.locked('language', languageId, async () => {
      await this.removeUnused('orthography', orthographyIds);
      const removed = await this.removeUnused('variety', varietyIds);
      if (
        removed > 0 &&
        (await this.db.row(sql`SELECT 1 FROM language WHERE id = ${languageId} AND per_variety`))
      )
        await this.recounts.order(languageId, 'needs');
    });
    await this.recounts.finish(campaignId);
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
}
