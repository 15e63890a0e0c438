import { Controller } from '@nestjs/common';
import { type Dashboard, getDashboard, type Language } from '../../contract/index.js';
import { RecentFigures } from '../campaigns/recent-figures.js';
import { Database } from '../database/database.js';
import { type Sql, sql } from '../database/sql.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { Languages } from '../languages/languages.js';
import { STANDING_VOTES } from '../translations/standing-votes.js';
import { type Cell, describeLanguage, type Headcount } from './language-progress.js';

const PACE_DAYS = 30;
/** Agreement is measured on this many of a language's latest reviewed translations. */
const AGREEMENT_SAMPLE = 500;

const translationsIn = ({ languages }: Dashboard): number =>
  languages.reduce((sum, { pending, verified }) => sum + pending + verified, 0);

@Controller()
export class DashboardController {
  constructor(
    private readonly db: Database,
    private readonly languages: Languages,
    private readonly recent: RecentFigures,
  ) {}

  @Serves(getDashboard)
  async dashboard({ member }: Call<typeof getDashboard>): Reply<typeof getDashboard> {
    const languages = await this.languages.list(
      member.campaignId,
      member.role === 'lead' ? member.languageId! : undefined,
    );
    // A change to a language is shown at once.
    return this.recent.get(
      `dashboard ${JSON.stringify(languages)}`,
      () => this.count(member.campaignId, languages),
      translationsIn,
    );
  }

  private async count(campaignId: number, languages: Language[]): Promise<Dashboard> {
    const ids = languages.map(({ id }) => id);
    const [totals] = await this.db.rows<Pick<Dashboard, 'sentences' | 'retired'>>(sql`
      SELECT count(*) FILTER (WHERE state <> 'retired') AS sentences, count(*) FILTER (WHERE state = 'retired') AS retired
      FROM sentence WHERE campaign_id = ${campaignId} AND position IS NOT NULL`);
    const cells = await this.db.rows<Cell>(sql`
      SELECT language_id, variety_id, orthography_id, state, origin IN ('book', 'draft') AS is_train_only, count(*)
      FROM translation WHERE language_id = ANY(${ids}) GROUP BY 1, 2, 3, 4, 5`);
    const people = await this.db.rows<Headcount>(sql`
      SELECT language_id, variety_id, state, count(*) FROM member WHERE language_id = ANY(${ids}) GROUP BY 1, 2, 3`);
    const wanted = await this.byLanguage(
      sql`SELECT language_id, sum(wanted) AS value FROM need WHERE language_id = ANY(${ids}) GROUP BY 1`,
    );
    const agreement = await this.agreement(ids);
    return {
      ...totals,
      languages: languages.map((language) => ({
        ...describeLanguage(language, cells, people),
        wanted: wanted.get(language.id) ?? 0,
        agreement: agreement.get(language.id) ?? null,
      })),
      pace: await this.pace(ids),
      skips: await this.db.rows(sql`
        SELECT k.reason, count(*) FROM skip k JOIN member m ON m.id = k.member_id WHERE m.language_id = ANY(${ids}) GROUP BY 1 ORDER BY 2 DESC`),
      coverage: await this.coverage(ids),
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
    const day = sql`(created_at AT TIME ZONE 'UTC')::date AS day`;
    const isRecent = sql`created_at > now() - make_interval(days => ${PACE_DAYS})`;
    return this.db.rows(sql`
      SELECT to_char(day, 'YYYY-MM-DD') AS day, coalesce(written.count, 0) AS translations, coalesce(judged.count, 0) AS reviews
      FROM (SELECT (now() AT TIME ZONE 'UTC')::date - generate_series(0, ${PACE_DAYS - 1}) AS day) days
      LEFT JOIN (
        SELECT ${day}, count(*) FROM translation
        WHERE language_id = ANY(${ids}) AND origin IN ('volunteer', 'draft') AND ${isRecent} GROUP BY 1) written USING (day)
      LEFT JOIN (
        SELECT ${day}, count(*) FROM vote
        WHERE voter_id IN (SELECT id FROM member WHERE language_id = ANY(${ids})) AND verdict IN ('approve', 'reject') AND ${isRecent}
        GROUP BY 1) judged USING (day)
      ORDER BY 1`);
  }

  private async coverage(ids: number[]): Promise<number[][]> {
    const patterns = await this.db.rows<{ languages: number[]; count: number }>(sql`
      SELECT languages, count(*) FROM (
        SELECT array_agg(language_id) AS languages FROM translation
        WHERE language_id = ANY(${ids}) AND state NOT IN ('trial', 'rejected') GROUP BY sentence_id) sentences
      GROUP BY 1`);
    const shared = (a: number, b: number): number =>
      patterns.reduce(
        (sum, { languages, count }) => sum + (languages.includes(a) && languages.includes(b) ? count : 0),
        0,
      );
    return ids.map((row) => ids.map((column) => shared(row, column)));
  }
}
