import { Controller } from '@nestjs/common';
import { createInvite, listInvites, revokeInvite } from '../../contract/index.js';
import { forbidden, governs } from '../access/permissions.js';
import { daysFromNow, hashToken, newToken } from '../accounts/secrets.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { invalidField } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { LanguageRow } from '../languages/language.entities.js';
import { InviteRow } from './invite.entities.js';

@Controller()
export class InvitesController {
  constructor(
    private readonly db: Database,
    private readonly log: ActionLog,
  ) {}

  @Serves(createInvite)
  create({ member, params: { campaignId }, body }: Call<typeof createInvite>): Reply<typeof createInvite> {
    return this.db.transaction(async () => {
      const { name, role, days, maxUses = role === 'volunteer' ? null : 1 } = body;
      const languageId = body.languageId ?? (member.role === 'lead' ? member.languageId : null);
      if (languageId) await this.db.get(LanguageRow, { id: languageId, campaignId });
      if (!governs(member, { role, languageId }))
        throw forbidden('A lead invites volunteers to their own language.');
      if (role === 'lead' && !languageId)
        throw invalidField('languageId', 'Say which language they will lead');
      const token = newToken();
      const invite = await this.db.insert(InviteRow, {
        campaignId,
        issuerId: member.id,
        tokenHash: hashToken(token),
        name,
        role,
        languageId,
        maxUses,
        expiresAt: daysFromNow(days),
      });
      await this.log.record(member, 'invite.create', { invite: invite.id, role });
      return { ...invite, path: `/join/${token}` };
    });
  }

  @Serves(listInvites)
  async list({ member, params: { campaignId } }: Call<typeof listInvites>): Reply<typeof listInvites> {
    const invites = await this.db.table(InviteRow).find({ where: { campaignId }, order: { id: 'DESC' } });
    return invites.filter((invite) => governs(member, invite));
  }

  @Serves(revokeInvite)
  revoke({
    member,
    params: { campaignId, inviteId },
  }: Call<typeof revokeInvite>): Reply<typeof revokeInvite> {
    return this.db.transaction(async () => {
      const invite = await this.db.get(InviteRow, { id: inviteId, campaignId });
      if (!governs(member, invite)) throw forbidden();
      await this.db.update(InviteRow, invite, { isRevoked: true });
      await this.log.record(member, 'invite.revoke', { invite: invite.id });
    });
  }
}
