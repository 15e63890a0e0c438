import { Column, Entity, Index } from 'typeorm';
import type { Job } from '../../contract/index.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { CreatedAt, Id, Reference } from '../database/columns.js';

@Entity('job')
@Index(['campaignId', 'kind'], { unique: true, where: `is_exclusive AND state IN ('queued', 'running')` })
export class JobRow {
  @Id() id!: number;
  @Reference(() => CampaignRow) campaignId!: number;
  @Column('text') kind!: string;
  @Column('boolean') isExclusive!: boolean;
  @Column('text', { default: 'queued' }) state!: Job['state'];
  /** Counts starts. A process whose number is no longer current may not write. */
  @Column('integer', { default: 0 }) attempt!: number;
  @Column('integer', { default: 0 }) crashes!: number;
  @Column('jsonb', { nullable: true }) progress!: Job['progress'];
  @Column('text', { nullable: true }) error!: string | null;
  @CreatedAt() heartbeatAt!: Date;
  @CreatedAt() createdAt!: Date;
}
