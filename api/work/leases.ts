import { Injectable } from '@nestjs/common';
import type { Assignment } from '../../contract/index.js';
import type { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { andIf, sql } from '../database/sql.js';
import { ApiError } from '../http/api-error.js';
import { requireConsent, type Speaker } from '../members/speaker.js';
import { COUNTS_BY_VARIETY } from '../translations/needs.js';

interface Standing extends CampaignRow {
  byVariety: boolean;
  held: number;
}

/** An applicant may skip this many sentences for each one of the trial. */
const SKIPS_PER_TRIAL_SENTENCE = 3;

@Injectable()
export class Leases {
  constructor(private readonly db: Database) {}

  /** Tops the member's leases up from the front of the language's queue. Leases already held are not renewed. */
  claim(member: Speaker, size?: number): Promise<Assignment[]> {
    return this.db.locked('language', member.languageId, async () => {
      const [standing] = await this.db.rows<Standing>(sql`
        WITH ended AS (DELETE FROM lease WHERE member_id = ${member.id} AND expires_at <= now())
        SELECT c.terms_version, c.batch_size, c.lease_minutes, c.trial_sentences, c.source_languages, c.offers_drafts, ${COUNTS_BY_VARIETY} AS by_variety,
          (SELECT count(*) FROM lease WHERE member_id = ${member.id} AND expires_at > now()) AS held
        FROM language l JOIN campaign c ON c.id = l.campaign_id WHERE l.id = ${member.languageId}`);
      requireConsent(member, standing);
      if (standing.byVariety && !member.varietyId)
        throw new ApiError('no-language', 'Choose your variety in your profile first.');
      const allowed =
        member.state === 'applied' ? await this.trialLeft(member, standing.trialSentences) : Infinity;
      const count = Math.min(size ?? standing.batchSize, allowed) - standing.held;
      if (count > 0) await this.lease(member, standing, count);
      const held = await this.held(member);
      return standing.offersDrafts && member.state === 'active' ? this.withDrafts(member, held) : held;
    });
  }

  held(member: Speaker): Promise<Assignment[]> {
    return this.db.rows<Assignment>(sql`
      SELECT s.id, s.reference, s.pivot, s.pivot_code, e.expires_at, NULL AS draft
      FROM lease e JOIN sentence s ON s.id = e.sentence_id
      WHERE e.member_id = ${member.id} AND e.expires_at > now() ORDER BY s.position`);
  }

  /** Notes who was shown each draft, which is what marks their translation. */
  private async withDrafts(member: Speaker, held: Assignment[]): Promise<Assignment[]> {
    const drafts = await this.db.rows<{ sentenceId: number; text: string }>(sql`
      UPDATE draft SET shown_to = array_remove(shown_to, ${member.id}) || ${member.id}::int
      WHERE language_id = ${member.languageId} AND sentence_id = ANY(${held.map(({ id }) => id)}) RETURNING sentence_id, text`);
    return held.map((sentence) => ({
      ...sentence,
      draft: drafts.find(({ sentenceId }) => sentenceId === sentence.id)?.text ?? null,
    }));
  }

  private async lease(member: Speaker, standing: Standing, count: number): Promise<void> {
    const slot = standing.byVariety ? member.varietyId : 0;
    const readsPivotOnly =
      member.sourceCodes.length > 0 && !member.sourceCodes.includes(standing.sourceLanguages[0].code);
    // Scalar subqueries keep the planner on the queue's index, which stops after `count` rows.
    await this.db.rows(sql`
      INSERT INTO lease (sentence_id, member_id, language_id, variety_id, is_trial, expires_at)
      SELECT n.sentence_id, ${member.id}, n.language_id, ${member.varietyId}, ${member.state === 'applied'},
        now() + make_interval(mins => ${standing.leaseMinutes})
      FROM need n
      WHERE n.language_id = ${member.languageId} AND n.slot = ${slot}
        AND (
          SELECT count(*) FILTER (WHERE e.expires_at > now() AND NOT e.is_trial AND n.slot IN (0, e.variety_id)) < n.wanted
            AND count(*) FILTER (WHERE e.member_id = ${member.id}) = 0
          FROM lease e WHERE e.sentence_id = n.sentence_id AND e.language_id = n.language_id)
        AND NOT EXISTS (SELECT FROM skip k WHERE k.sentence_id = n.sentence_id AND k.member_id = ${member.id} OFFSET 0)
        AND NOT EXISTS (
          SELECT FROM translation t
          WHERE t.sentence_id = n.sentence_id AND t.author_id = ${member.id} AND t.language_id = n.language_id OFFSET 0)
        ${andIf(readsPivotOnly, sql`(SELECT pivot_code FROM sentence WHERE id = n.sentence_id) = ANY(${member.sourceCodes})`)}
      ORDER BY n.position LIMIT ${count}`);
  }

  private async trialLeft(member: Speaker, trialSentences: number): Promise<number> {
    const [{ translated, skipped }] = await this.db.rows<Record<string, number>>(sql`
      SELECT (SELECT count(*) FROM translation WHERE author_id = ${member.id}) AS translated,
        (SELECT count(*) FROM skip WHERE member_id = ${member.id}) AS skipped`);
    return skipped >= trialSentences * SKIPS_PER_TRIAL_SENTENCE ? 0 : trialSentences - translated;
  }
}
