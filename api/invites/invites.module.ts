import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { MembersModule } from '../members/members.module.js';
import { InvitesController } from './invites.controller.js';
import { Invites } from './invites.js';
import { JoinController } from './join.controller.js';

@Module({
  imports: [AccountsModule, CampaignsModule, MembersModule],
  controllers: [InvitesController, JoinController],
  providers: [Invites],
})
export class InvitesModule {}
