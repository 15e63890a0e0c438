import { Column, Entity, Index } from 'typeorm';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { CreatedAt, Id, Reference } from '../database/columns.js';
import { MemberRow } from '../members/member.entities.js';

export type ActionDetail = Record<string, string | number | boolean | null | undefined>;

@Entity('action')
@Index(['campaignId', 'id'])
export class ActionRow {
  @Id() id!: number;
  @Reference(() => CampaignRow) campaignId!: number;
  @Reference(() => MemberRow, { nullable: true }) actorId!: number | null;
  @Column('text') action!: string;
  /** Pseudonyms and settings only: nothing here is erased when a person leaves. */
  @Column('jsonb') detail!: ActionDetail;
  @CreatedAt() createdAt!: Date;
}
