import { Column, Entity } from 'typeorm';
import type { SeedCorpus, SelectionSettings, SelectionSummary } from '../../contract/index.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { CreatedAt, Id, Reference } from '../database/columns.js';
import { JobRow } from '../jobs/job.entities.js';

/** A seed corpus stays a file; only the sentences selected from it become rows. */
@Entity('seed_corpus')
export class SeedCorpusRow {
  @Id() id!: number;
  @Reference(() => CampaignRow) campaignId!: number;
  @Column('text') name!: string;
  @Column('integer', { array: true }) fileIds!: number[];
  @Column('integer') pairs!: number;
  @Column('text', { nullable: true }) pivotCode!: string | null;
  @Column('jsonb') preview!: SeedCorpus['preview'];
  @CreatedAt() createdAt!: Date;
}

@Entity('selection')
export class SelectionRow {
  @Id() id!: number;
  @Reference(() => CampaignRow) campaignId!: number;
  @Reference(() => SeedCorpusRow) seedId!: number;
  @Reference(() => JobRow) jobId!: number;
  @Column('jsonb') settings!: SelectionSettings;
  @Column('jsonb', { nullable: true }) summary!: SelectionSummary | null;
}
