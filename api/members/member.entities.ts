import { Column, Entity, Unique } from 'typeorm';
import type { MemberState, Role } from '../../contract/index.js';
import { AccountRow } from '../accounts/account.entities.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { CreatedAt, Id, Reference } from '../database/columns.js';
import { LanguageRow, OrthographyRow, VarietyRow } from '../languages/language.entities.js';

/** Work points here and never to an account, so that a person can be erased while their work stays. */
@Entity('member')
@Unique(['accountId', 'campaignId'])
@Unique(['campaignId', 'pseudonym'])
export class MemberRow {
  @Id() id!: number;
  @Reference(() => CampaignRow) campaignId!: number;
  @Reference(() => AccountRow, { nullable: true }) accountId!: number | null;
  @Column('text') pseudonym!: string;
  @Column('text') role!: Role;
  @Column('text') state!: MemberState;
  @Reference(() => LanguageRow, { nullable: true }) languageId!: number | null;
  @Reference(() => VarietyRow, { nullable: true }) varietyId!: number | null;
  @Reference(() => OrthographyRow, { nullable: true }) orthographyId!: number | null;
  @Column('text', { array: true, default: '{}' }) sourceCodes!: string[];
  @Column('text', { default: '' }) realName!: string;
  @Column('text', { default: '' }) county!: string;
  @Column('boolean', { default: false }) publishName!: boolean;
  @Column('boolean', { default: false }) publishCounty!: boolean;
  @Column('integer', { default: 0 }) termsVersion!: number;
  @CreatedAt() joinedAt!: Date;
}
