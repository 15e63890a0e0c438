import { randomInt } from 'node:crypto';
import { Controller } from '@nestjs/common';
import {
  createCampaign,
  getCampaign,
  getPublicCampaign,
  type SourceLanguage,
  updateCampaign,
} from '../../contract/index.js';
import { directionOf } from '../../text/scripts.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { ApiError, invalidField } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { Languages } from '../languages/languages.js';
import { MemberRow } from '../members/member.entities.js';
import { Members } from '../members/members.js';
import { CampaignViews } from './campaign-views.js';
import { CampaignRow, TermsRow } from './campaign.entities.js';

const withDirection = (language: Omit<SourceLanguage, 'direction'>): SourceLanguage => ({
  ...language,
  direction: directionOf(language.script),
});

@Controller()
export class CampaignsController {
  constructor(
    private readonly db: Database,
    private readonly views: CampaignViews,
    private readonly languages: Languages,
    private readonly members: Members,
    private readonly log: ActionLog,
  ) {}

  @Serves(createCampaign)
  create({
    caller,
    body: { languages, sourceLanguages, ...settings },
  }: Call<typeof createCampaign>): Reply<typeof createCampaign> {
    return this.db.locked('campaign', 0, async () => {
      const slug = await this.freeSlug(settings.name);
      const campaign = await this.db.insert(CampaignRow, {
        ...settings,
        slug,
        sourceLanguages: sourceLanguages.map(withDirection),
      });
      await this.keepTerms(campaign);
      for (const language of languages) await this.languages.add(campaign.id, language);
      const member = await this.members.create(campaign.id, {
        accountId: caller.id,
        role: 'coordinator',
        state: 'active',
        termsVersion: campaign.termsVersion,
      });
      await this.log.record(member, 'campaign.create');
      return this.views.forMembers(campaign.id);
    });
  }

  @Serves(getCampaign)
  get({ params }: Call<typeof getCampaign>): Reply<typeof getCampaign> {
    return this.views.forMembers(params.campaignId);
  }

  @Serves(updateCampaign)
  update({
    member,
    params: { campaignId },
    body: { sourceLanguages, ...settings },
  }: Call<typeof updateCampaign>): Reply<typeof updateCampaign> {
    return this.db.locked('campaign', campaignId, async () => {
      const campaign = await this.db.get(CampaignRow, { id: campaignId });
      const was = { ...campaign };
      if (sourceLanguages)
        await this.checkSources(
          campaign,
          sourceLanguages.map(({ code }) => code),
        );
      await this.db.update(CampaignRow, campaign, {
        ...settings,
        sourceLanguages: sourceLanguages?.map(withDirection),
      });
      if (campaign.licence !== was.licence || campaign.guidelines !== was.guidelines) {
        await this.keepTerms(
          await this.db.update(CampaignRow, campaign, { termsVersion: was.termsVersion + 1 }),
        );
        await this.db.update(MemberRow, member, { termsVersion: campaign.termsVersion });
      }
      const changed = (Object.keys(was) as (keyof CampaignRow)[]).filter(
        (field) => JSON.stringify(was[field]) !== JSON.stringify(campaign[field]),
      );
      if (changed.length > 0)
        await this.log.record(member, 'campaign.update', { changed: changed.join(', ') });
      return this.views.forMembers(campaignId);
    });
  }

  @Serves(getPublicCampaign)
  async getPublic({ params }: Call<typeof getPublicCampaign>): Reply<typeof getPublicCampaign> {
    return this.views.forVisitors((await this.db.get(CampaignRow, { slug: params.slug, isPublic: true })).id);
  }

  private async keepTerms({ id, termsVersion, licence, guidelines }: CampaignRow): Promise<void> {
    await this.db.insert(TermsRow, { campaignId: id, version: termsVersion, licence, guidelines });
  }

  private async checkSources({ id, sourceLanguages }: CampaignRow, codes: string[]): Promise<void> {
    const target = (await this.languages.list(id)).find(({ code }) => codes.includes(code));
    if (target) throw invalidField('sourceLanguages', `${target.code} is a target language`);
    if (sourceLanguages.every(({ code }, index) => codes[index] === code)) return;
    const hasText = await this.db.row(
      sql`SELECT 1 FROM sentence WHERE campaign_id = ${id} UNION ALL SELECT 1 FROM seed_corpus WHERE campaign_id = ${id} LIMIT 1`,
    );
    if (hasText)
      throw new ApiError(
        'in-use',
        'The campaign has text in its source languages, so they can only be added to.',
      );
    await this.db.rows(sql`UPDATE member SET source_codes = '{}' WHERE campaign_id = ${id}`);
  }

  private async freeSlug(name: string): Promise<string> {
    const words = name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g);
    const stem = words?.slice(0, 6).join('-').slice(0, 60) ?? 'campaign';
    let slug = stem;
    while (await this.db.table(CampaignRow).existsBy({ slug })) slug = `${stem}-${randomInt(100, 10_000)}`;
    return slug;
  }
}
