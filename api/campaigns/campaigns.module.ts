import { Module } from '@nestjs/common';
import { LanguagesModule } from '../languages/languages.module.js';
import { MembersModule } from '../members/members.module.js';
import { CampaignViews } from './campaign-views.js';
import { CampaignsController } from './campaigns.controller.js';

@Module({
  imports: [LanguagesModule, MembersModule],
  controllers: [CampaignsController],
  providers: [CampaignViews],
  exports: [CampaignViews],
})
export class CampaignsModule {}
