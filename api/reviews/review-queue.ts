import { Injectable } from '@nestjs/common';
import type { Translation } from '../../contract/index.js';
import type { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { type Sql, sql } from '../database/sql.js';
import { requireConsent, type Speaker } from '../members/speaker.js';
import { TranslationViews } from '../translations/translation-views.js';
import { STANDING_VOTES } from '../translations/standing-votes.js';

/** Short, because a review that is held up holds up a release. */
const HOLD_MINUTES = 20;

/** Whether the member may still vote on translation `t`: they neither wrote its wording nor judged it. */
const awaits = (member: Speaker): Sql => sql`
  t.state IN ('pending', 'disputed') AND (
    SELECT b.author_id <> ${member.id}
      AND NOT EXISTS (SELECT FROM ${STANDING_VOTES} v WHERE v.ballot = b.number AND v.voter_id = ${member.id})
    FROM revision r JOIN revision b ON b.translation_id = r.translation_id AND b.number = r.ballot
    WHERE r.translation_id = t.id AND r.number = t.revision)`;

@Injectable()
export class ReviewQueue {
  constructor(
    private readonly db: Database,
    private readonly views: TranslationViews,
  ) {}

  async claim(member: Speaker, size?: number): Promise<Translation[]> {
    await this.db.locked('language', member.languageId, async () => {
      await this.db.rows(sql`
        DELETE FROM review_lease e WHERE e.member_id = ${member.id}
          AND (e.expires_at <= now() OR NOT (SELECT ${awaits(member)} FROM translation t WHERE t.id = e.translation_id))`);
      const [standing] = await this.db.rows<CampaignRow & { quorum: number; held: number }>(sql`
        SELECT c.terms_version, c.batch_size, l.quorum, (SELECT count(*) FROM review_lease WHERE member_id = ${member.id}) AS held
        FROM language l JOIN campaign c ON c.id = l.campaign_id WHERE l.id = ${member.languageId}`);
      requireConsent(member, standing);
      let missing = (size ?? standing.batchSize) - standing.held;
      const ownVariety = member.varietyId
        ? sql`t.variety_id = ${member.varietyId}`
        : sql`t.variety_id IS NULL`;
      for (const pool of [ownVariety, sql`TRUE`]) {
        for (let approvals = standing.quorum - 1; approvals >= 0 && missing > 0; approvals--) {
          missing -= await this.hold(
            member,
            sql`${pool} AND t.approvals = ${approvals}`,
            standing.quorum - approvals,
            missing,
          );
        }
      }
    });
    const held = await this.views.list(
      member,
      sql`t.id IN (SELECT translation_id FROM review_lease WHERE member_id = ${member.id})`,
      sql`ORDER BY t.variety_id IS DISTINCT FROM ${member.varietyId}, t.approvals DESC, t.id`,
    );
    return held.map((translation) => ({ ...translation, votes: [] }));
  }

  private async hold(member: Speaker, pool: Sql, reviewersNeeded: number, count: number): Promise<number> {
    const held = await this.db.rows(sql`
      INSERT INTO review_lease (translation_id, member_id, expires_at)
      SELECT t.id, ${member.id}, now() + make_interval(mins => ${HOLD_MINUTES}) FROM translation t
      WHERE t.language_id = ${member.languageId} AND ${pool} AND ${awaits(member)} AND (
        SELECT count(*) FILTER (WHERE e.expires_at > now()) < ${reviewersNeeded} AND count(*) FILTER (WHERE e.member_id = ${member.id}) = 0
        FROM review_lease e WHERE e.translation_id = t.id)
      ORDER BY t.variety_id, t.id LIMIT ${count} RETURNING 1`);
    return held.length;
  }
}
