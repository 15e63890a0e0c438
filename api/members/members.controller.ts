import { Controller } from '@nestjs/common';
import { issueRecoveryLink, listMembers, updateMember } from '../../contract/index.js';
import { forbidden, governs } from '../access/permissions.js';
import { AccountLinks } from '../accounts/account-links.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { andIf, sql } from '../database/sql.js';
import { invalidField } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { Needs } from '../translations/needs.js';
import { MemberRow } from './member.entities.js';
import { Members } from './members.js';

@Controller()
export class MembersController {
  constructor(
    private readonly db: Database,
    private readonly members: Members,
    private readonly links: AccountLinks,
    private readonly needs: Needs,
    private readonly log: ActionLog,
  ) {}

  @Serves(listMembers)
  async list({ member }: Call<typeof listMembers>): Reply<typeof listMembers> {
    const members = await this.members.withContributions(
      sql`m.campaign_id = ${member.campaignId} ${andIf(member.role === 'lead', sql`m.language_id = ${member.languageId}`)}`,
    );
    // The name of an imported translator came from the coordinator's own file.
    const knows = ({ state }: MemberRow): boolean => state === 'credited' && member.role === 'coordinator';
    return members.map((other) => ({
      ...other,
      realName: other.publishName || knows(other) ? other.realName : '',
      county: other.publishCounty || knows(other) ? other.county : '',
    }));
  }

  @Serves(updateMember)
  update({ member, params, body }: Call<typeof updateMember>): Reply<typeof updateMember> {
    return this.db.locked('campaign', member.campaignId, async () => {
      const other = await this.governed(member, params.memberId);
      if (body.role && member.role !== 'coordinator') throw forbidden('Only a coordinator changes roles.');
      if (body.role && body.role !== 'coordinator' && !other.languageId)
        throw invalidField('role', 'They must choose a language first');
      await this.db.locked('language', other.languageId ?? 0, async () => {
        const was = other.state;
        await this.db.update(MemberRow, other, body);
        if (other.state !== was) await this.members.freeLeases(other);
        if (other.state === 'active' && other.languageId) await this.acceptTrial(other.id, other.languageId);
      });
      await this.members.requireCoordinator(member.campaignId);
      await this.log.record(member, 'member.update', { member: other.pseudonym, ...body });
    });
  }

  @Serves(issueRecoveryLink)
  issueRecoveryLink({
    member,
    caller,
    params,
  }: Call<typeof issueRecoveryLink>): Reply<typeof issueRecoveryLink> {
    return this.db.transaction(async () => {
      const other = await this.governed(member, params.memberId);
      await this.log.record(member, 'member.recovery', { member: other.pseudonym });
      return this.links.recoveryLink(other.accountId!, caller.id);
    });
  }

  private async governed(member: MemberRow, id: number): Promise<MemberRow> {
    const other = await this.db.get(MemberRow, { id, campaignId: member.campaignId });
    if (!governs(member, other)) throw forbidden();
    if (other.accountId === null) throw forbidden('This person has no account.');
    return other;
  }

  private async acceptTrial(authorId: number, languageId: number): Promise<void> {
    const accepted = await this.db.rows<{ sentenceId: number }>(
      sql`UPDATE translation SET state = 'pending' WHERE author_id = ${authorId} AND state = 'trial' RETURNING sentence_id`,
    );
    await this.needs.refresh(
      languageId,
      accepted.map(({ sentenceId }) => sentenceId),
    );
  }
}
