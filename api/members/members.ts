import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Contribution, Profile } from '../../contract/index.js';
import type { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { type Sql, sql } from '../database/sql.js';
import { ApiError, invalidField } from '../http/api-error.js';
import { Languages } from '../languages/languages.js';
import { MemberRow } from './member.entities.js';

/** No vowels, so that no word is spelt, and nothing that reads as another character. */
const PSEUDONYM_CHARACTERS = '23456789BCDFGHJKMNPQRTVWXZ';

const newPseudonym = (prefix: string): string =>
  `${prefix}-${Array.from({ length: 4 }, () => PSEUDONYM_CHARACTERS[randomInt(PSEUDONYM_CHARACTERS.length)]).join('')}`;

/** One of a language's varieties or orthographies. With a single one there is nothing to ask. */
function choice(field: string, chosen: number | null | undefined, options: { id: number }[]): number | null {
  if (!chosen && options.length <= 1) return options[0]?.id ?? null;
  if (!options.some(({ id }) => id === chosen)) throw invalidField(field, "Choose one of the language's");
  return chosen!;
}

@Injectable()
export class Members {
  constructor(
    private readonly db: Database,
    private readonly languages: Languages,
  ) {}

  /** The caller holds the campaign's lock. */
  async create(
    campaignId: number,
    fields: Partial<MemberRow> & Pick<MemberRow, 'role' | 'state'>,
    prefix = 'Vol',
  ): Promise<MemberRow> {
    let pseudonym = newPseudonym(prefix);
    while (await this.db.table(MemberRow).existsBy({ campaignId, pseudonym }))
      pseudonym = newPseudonym(prefix);
    return this.db.insert(MemberRow, { ...fields, campaignId, pseudonym });
  }

  /** The profile with what can be inferred filled in, or a refusal of what does not belong to the campaign. */
  async complete(
    campaign: CampaignRow,
    profile: Partial<Profile>,
    role: MemberRow['role'],
  ): Promise<Partial<Profile>> {
    const unknown = profile.sourceCodes?.find(
      (code) => !campaign.sourceLanguages.some((language) => language.code === code),
    );
    if (unknown) throw invalidField('sourceCodes', `${unknown} is not a source language`);
    if (!profile.languageId && role === 'coordinator')
      return { ...profile, languageId: null, varietyId: null, orthographyId: null };
    const languages = await this.languages.list(campaign.id);
    const language =
      profile.languageId || languages.length !== 1
        ? languages.find(({ id }) => id === profile.languageId)
        : languages[0];
    if (!language) throw invalidField('languageId', "Choose one of the campaign's languages");
    return {
      ...profile,
      languageId: language.id,
      varietyId: choice('varietyId', profile.varietyId, language.varieties),
      orthographyId: choice('orthographyId', profile.orthographyId, language.orthographies),
    };
  }

  /** Members `m` with their totals. A verified translation is credited to its translator and to whoever fixed it. */
  withContributions(condition: Sql): Promise<(MemberRow & { contribution: Contribution })[]> {
    return this.db.inPages(
      (after, limit) => sql`
      SELECT m.*, json_build_object(
        'translated', own.translated,
        'reviewed', (SELECT coalesce(sum(translations), 0) FROM vote_total WHERE voter_id = m.id),
        'verified', own.verified + fixed.count, 'isCoauthor', own.verified + fixed.count >= c.coauthor_threshold) AS contribution
      FROM (SELECT * FROM member m WHERE ${condition} AND id > ${after} ORDER BY id LIMIT ${limit}) m
      JOIN campaign c ON c.id = m.campaign_id
      CROSS JOIN LATERAL (
        SELECT coalesce(sum(count), 0) AS translated, coalesce(sum(count) FILTER (WHERE state = 'verified'), 0) AS verified
        FROM translation_total WHERE author_id = m.id) own
      CROSS JOIN LATERAL (
        SELECT count(DISTINCT t.id) FROM revision r JOIN translation t ON t.id = r.translation_id
        WHERE r.author_id = m.id AND r.number > 1 AND NOT r.is_bulk_fix
          AND t.author_id <> m.id AND t.state = 'verified' AND r.number <= t.revision AND r.ballot = r.number) fixed
      ORDER BY m.id`,
    );
  }

  /** Call it after a change, while the campaign is locked. */
  async requireCoordinator(campaignId: number): Promise<void> {
    if (await this.db.table(MemberRow).existsBy({ campaignId, role: 'coordinator', state: 'active' })) return;
    throw new ApiError('last-coordinator', 'A campaign needs a coordinator. Make somebody else one first.');
  }

  async freeLeases({ id }: MemberRow): Promise<void> {
    await this.db.rows(
      sql`WITH reviews AS (DELETE FROM review_lease WHERE member_id = ${id}) DELETE FROM lease WHERE member_id = ${id}`,
    );
  }
}
