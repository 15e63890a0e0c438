import { Controller } from '@nestjs/common';
import { getMembership, leave, updateProfile } from '../../contract/index.js';
import { forbidden } from '../access/permissions.js';
import { ActionLog } from '../actions/action-log.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { NEEDS_ATTENTION } from '../translations/translation-views.js';
import { MemberRow } from './member.entities.js';
import { Members } from './members.js';
import { requireConsent } from './speaker.js';

const ERASED: Partial<MemberRow> = {
  accountId: null,
  state: 'left',
  realName: '',
  county: '',
  publishName: false,
  publishCounty: false,
  sourceCodes: [],
};

@Controller()
export class MeController {
  constructor(
    private readonly db: Database,
    private readonly members: Members,
    private readonly log: ActionLog,
  ) {}

  @Serves(getMembership)
  async get({ member }: Call<typeof getMembership>): Reply<typeof getMembership> {
    const [me] = await this.members.withContributions(sql`m.id = ${member.id}`);
    const [{ count }] = await this.db.rows<{ count: number }>(
      sql`SELECT count(*) FROM translation t WHERE t.author_id = ${member.id} AND ${NEEDS_ATTENTION}`,
    );
    return { ...me, needAttention: count };
  }

  @Serves(updateProfile)
  update({
    member,
    body: { termsVersion, ...given },
  }: Call<typeof updateProfile>): Reply<typeof updateProfile> {
    return this.db.transaction(async () => {
      const campaign = await this.db.get(CampaignRow, { id: member.campaignId });
      if (termsVersion && termsVersion !== member.termsVersion) {
        requireConsent({ termsVersion }, campaign);
        await this.db.update(MemberRow, member, { termsVersion });
        await this.log.record(member, 'member.consent', { termsVersion });
      }
      if (Object.keys(given).length === 0) return member;
      const { languageId, varietyId, orthographyId } = member;
      const changesLanguage = given.languageId !== undefined && given.languageId !== languageId;
      if (changesLanguage && member.role !== 'coordinator')
        throw forbidden('Only a coordinator can change language.');
      const profile = await this.members.complete(
        campaign,
        changesLanguage ? given : { languageId, varietyId, orthographyId, ...given },
        member.role,
      );
      if (changesLanguage || profile.varietyId !== varietyId) await this.members.freeLeases(member);
      return this.db.update<MemberRow>(MemberRow, member, profile);
    });
  }

  @Serves(leave)
  leave({ member, caller }: Call<typeof leave>): Reply<typeof leave> {
    return this.db.locked('campaign', member.campaignId, async () => {
      await this.db.update(MemberRow, member, ERASED);
      await this.members.requireCoordinator(member.campaignId);
      await this.members.freeLeases(member);
      await this.db.rows(
        sql`DELETE FROM account a WHERE id = ${caller.id} AND NOT is_admin AND NOT EXISTS (SELECT FROM member WHERE account_id = a.id)`,
      );
      await this.log.record(member, 'member.leave');
    });
  }
}
