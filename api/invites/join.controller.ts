import { Controller } from '@nestjs/common';
import { getInvitation, join, type Role } from '../../contract/index.js';
import { Accounts } from '../accounts/accounts.js';
import { hashPassword } from '../accounts/secrets.js';
import { Sessions } from '../accounts/sessions.js';
import { Throttle } from '../accounts/throttle.js';
import { ActionLog } from '../actions/action-log.js';
import { CampaignViews } from '../campaigns/campaign-views.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { ApiError, invalidField } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { MemberRow } from '../members/member.entities.js';
import { Members } from '../members/members.js';
import { requireConsent } from '../members/speaker.js';
import { InviteRow } from './invite.entities.js';
import { Invites } from './invites.js';

/** New accounts from one address in a quarter of an hour: room for a full hall. */
const JOINS_PER_ADDRESS = 600;

interface Offer {
  campaign: CampaignRow;
  invite?: InviteRow;
  role: Role;
  languageId: number | null;
  needsApproval: boolean;
}

@Controller()
export class JoinController {
  constructor(
    private readonly db: Database,
    private readonly invites: Invites,
    private readonly campaigns: CampaignViews,
    private readonly accounts: Accounts,
    private readonly members: Members,
    private readonly sessions: Sessions,
    private readonly throttle: Throttle,
    private readonly log: ActionLog,
  ) {}

  @Serves(getInvitation)
  async describe({ params }: Call<typeof getInvitation>): Reply<typeof getInvitation> {
    const offer = await this.offer(params);
    return { ...offer, campaign: await this.campaigns.forVisitors(offer.campaign.id) };
  }

  @Serves(join)
  async join({ caller, body, request, response }: Call<typeof join>): Reply<typeof join> {
    const campaignId = (await this.offer(body)).campaign.id;
    const createAccount = caller ? undefined : await this.prepareAccount(body, request.ip);
    const accountId = await this.db.locked('campaign', campaignId, async () => {
      // Read again under the lock: somebody else may have taken the link's last use.
      const { campaign, invite, role, languageId, needsApproval } = await this.offer(body);
      requireConsent(body, campaign);
      const profile = await this.members.complete(
        campaign,
        { ...body.profile, languageId: languageId ?? body.profile.languageId },
        role,
      );
      const accountId = caller?.id ?? (await createAccount!());
      if (await this.db.table(MemberRow).existsBy({ campaignId, accountId }))
        throw new ApiError('already-member', 'You are already in this campaign.');
      const member = await this.members.create(campaignId, {
        ...profile,
        accountId,
        role,
        state: needsApproval ? 'applied' : 'active',
        termsVersion: body.termsVersion,
      });
      if (invite) await this.db.update(InviteRow, invite, { uses: invite.uses + 1 });
      await this.log.record(member, 'member.join', {
        role,
        invite: invite?.id,
        termsVersion: body.termsVersion,
      });
      return accountId;
    });
    if (!caller) await this.sessions.signIn(accountId, response);
    return { account: await this.accounts.describe(accountId), campaignId };
  }

  /** Does the slow hashing now, and leaves the insert for the transaction. */
  private async prepareAccount(
    { credentials }: Call<typeof join>['body'],
    address = '',
  ): Promise<() => Promise<number>> {
    if (!credentials) throw invalidField('credentials', 'Choose a username and a password, or sign in');
    await this.throttle.spend(`join ${address}`, JOINS_PER_ADDRESS);
    const passwordHash = await hashPassword(credentials.password);
    return () => this.accounts.create(credentials.username, passwordHash);
  }

  private async offer({ token, slug }: { token?: string; slug?: string }): Promise<Offer> {
    if (!token) {
      // Anybody can find a public page, and two strangers could verify each other's work.
      const campaign = await this.db.get(CampaignRow, { slug: slug ?? '', isPublic: true });
      return { campaign, role: 'volunteer', languageId: null, needsApproval: true };
    }
    const invite = await this.invites.live(token);
    if (!invite)
      throw new ApiError('link-expired', 'This invitation has expired or was withdrawn. Ask for a new one.');
    const campaign = await this.db.get(CampaignRow, { id: invite.campaignId });
    return {
      campaign,
      invite,
      role: invite.role,
      languageId: invite.languageId,
      needsApproval: campaign.needsApproval && invite.role === 'volunteer',
    };
  }
}
