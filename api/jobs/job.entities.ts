import { Column, Entity, Index } from 'typeorm';
import type { Job } from '../../contract/index.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { CreatedAt, Id, Reference } from '../database/columns.js';

@Entity('job')
@Index(['campaignId', 'lane'], { unique: true, where: `state IN ('queued', 'running')` })
export class JobRow {
  @Id() id!: number;
  @Reference(() => CampaignRow) campaignId!: number;
  @Column('text') kind!: string;
  /** A campaign has one unfinished job in a lane at most. */
  @Column('text', { nullable: true }) lane!: string | null;
  @Column('jsonb', { default: {} }) input!: object;
  @Column('text', { default: 'queued' }) state!: Job['state'];
  /** It has begun to write, so it can no longer be cancelled. */
  @Column('boolean', { default: false }) isWriting!: boolean;
  /** Counts starts. A process whose number is no longer current may not write. */
  @Column('integer', { default: 0 }) attempt!: number;
  @Column('integer', { default: 0 }) crashes!: number;
  @Column('jsonb', { nullable: true }) progress!: Job['progress'];
  @Column('text', { nullable: true }) error!: string | null;
  @CreatedAt() heartbeatAt!: Date;
  @CreatedAt() createdAt!: Date;
}
