import { Controller } from '@nestjs/common';
import { type Dashboard, getDashboard } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { type Sql, sql } from '../database/sql.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { Languages } from '../languages/languages.js';
import { sentenceTotals } from '../totals/sentence-totals.js';
import { STANDING_VOTES } from '../translations/standing-votes.js';
import { coverage } from './coverage.js';
import { type Cell, describeLanguage, type Headcount } from './language-progress.js';

const PACE_DAYS = 30;
/** Agreement is measured on this many of a language's latest reviewed translations. */
const AGREEMENT_SAMPLE = 500;

@Controller()
export class DashboardController {
  constructor(
    private readonly db: Database,
    private readonly languages: Languages,
  ) {}

  @Serves(getDashboard)
  async dashboard({ member }: Call<typeof getDashboard>): Reply<typeof getDashboard> {
    const languages = await this.languages.list(
      member.campaignId,
      member.role === 'lead' ? member.languageId! : undefined,
    );
    const ids = languages.map(({ id }) => id);
    const cells = await this.db.rows<Cell>(sql`
      SELECT language_id, nullif(variety_id, 0) AS variety_id, nullif(orthography_id, 0) AS orthography_id, state,
        origin IN ('book', 'draft') AS is_train_only, sum(count) AS count
      FROM translation_total WHERE language_id = ANY(${ids}) AND count > 0 GROUP BY 1, 2, 3, 4, 5`);
    const people = await this.db.rows<Headcount>(sql`
      SELECT language_id, variety_id, state, count(*) FROM member WHERE language_id = ANY(${ids}) GROUP BY 1, 2, 3`);
    const wanted = await this.byLanguage(
      sql`SELECT language_id, wanted AS value FROM need_total WHERE language_id = ANY(${ids})`,
    );
    const agreement = await this.agreement(ids);
    return {
      ...(await sentenceTotals(this.db, member.campaignId)),
      languages: languages.map((language) => ({
        ...describeLanguage(language, cells, people),
        wanted: wanted.get(language.id) ?? 0,
        agreement: agreement.get(language.id) ?? null,
      })),
      pace: await this.pace(ids),
      skips: await this.db.rows(sql`
        SELECT k.reason, count(*) FROM skip k JOIN member m ON m.id = k.member_id WHERE m.language_id = ANY(${ids}) GROUP BY 1 ORDER BY 2 DESC`),
      coverage: await coverage(this.db, ids),
    };
  }

  private async byLanguage(query: Sql): Promise<Map<number, number>> {
    return new Map(
      (await this.db.rows<{ languageId: number; value: number }>(query)).map(({ languageId, value }) => [
        languageId,
        value,
      ]),
    );
  }

  private agreement(ids: number[]): Promise<Map<number, number>> {
    return this.byLanguage(sql`
      SELECT l.id AS language_id, avg(judged.agrees::int)::float AS value
      FROM unnest(${ids}::int[]) l(id)
      CROSS JOIN LATERAL (
        SELECT id FROM translation WHERE language_id = l.id AND (approvals + objections > 1 OR revision > 1)
        ORDER BY id DESC LIMIT ${AGREEMENT_SAMPLE}) t
      CROSS JOIN LATERAL (
        SELECT min(verdict) = max(verdict) AS agrees FROM ${STANDING_VOTES} v
        WHERE verdict IN ('approve', 'reject') GROUP BY ballot HAVING count(*) > 1) judged
      GROUP BY l.id`);
  }

  private pace(ids: number[]): Promise<Dashboard['pace']> {
    return this.db.rows(sql`
      WITH days AS (SELECT (now() AT TIME ZONE 'UTC')::date - generate_series(0, ${PACE_DAYS - 1}) AS day)
      SELECT to_char(day, 'YYYY-MM-DD') AS day, coalesce(written.sum, 0) AS translations, coalesce(judged.sum, 0) AS reviews
      FROM days
      LEFT JOIN (SELECT day, sum(count) FROM writing_total WHERE language_id = ANY(${ids}) GROUP BY 1) written USING (day)
      LEFT JOIN (
        SELECT day, sum(count) FROM vote_total
        WHERE voter_id IN (SELECT id FROM member WHERE language_id = ANY(${ids})) AND day >= (SELECT min(day) FROM days)
        GROUP BY 1) judged USING (day)
      ORDER BY 1`);
  }
}
