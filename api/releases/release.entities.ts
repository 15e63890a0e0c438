import { Column, Entity, Unique } from 'typeorm';
import type { ReleaseSettings, ReleaseSummary } from '../../contract/index.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Id, Reference } from '../database/columns.js';
import { FileRow } from '../files/file.entities.js';
import { JobRow } from '../jobs/job.entities.js';

@Entity('release')
@Unique(['campaignId', 'number'])
export class ReleaseRow {
  @Id() id!: number;
  @Reference(() => CampaignRow) campaignId!: number;
  @Reference(() => JobRow) jobId!: number;
  @Column('integer', { nullable: true }) number!: number | null;
  @Column('jsonb') settings!: ReleaseSettings;
  @Column('jsonb', { nullable: true }) summary!: ReleaseSummary | null;
  @Reference(() => FileRow, { nullable: true }) archiveId!: number | null;
}
