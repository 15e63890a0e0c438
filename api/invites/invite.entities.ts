import { Column, Entity } from 'typeorm';
import type { Role } from '../../contract/index.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Id, Reference } from '../database/columns.js';
import { LanguageRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';

@Entity('invite')
export class InviteRow {
  @Id() id!: number;
  @Reference(() => CampaignRow) campaignId!: number;
  @Reference(() => MemberRow) issuerId!: number;
  @Column('text', { unique: true }) tokenHash!: string;
  @Column('text') name!: string;
  @Column('text') role!: Role;
  @Reference(() => LanguageRow, { nullable: true, onDelete: 'CASCADE' }) languageId!: number | null;
  @Column('integer', { default: 0 }) uses!: number;
  @Column('integer', { nullable: true }) maxUses!: number | null;
  @Column('timestamptz') expiresAt!: Date;
  @Column('boolean', { default: false }) isRevoked!: boolean;
}
