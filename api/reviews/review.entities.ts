import { Column, Entity, Index } from 'typeorm';
import type { RejectReason, Verdict } from '../../contract/index.js';
import { CreatedAt, Id, Reference } from '../database/columns.js';
import { MemberRow } from '../members/member.entities.js';
import { TranslationRow } from '../translations/translation.entities.js';

/** Only ever added: a person's latest vote on a ballot is the one that stands. */
@Entity('vote')
@Index(['translationId', 'ballot', 'voterId'])
@Index(['voterId', 'key'], { unique: true })
export class VoteRow {
  @Id() id!: number;
  @Reference(() => TranslationRow, { onDelete: 'CASCADE' }) translationId!: number;
  @Column('integer') ballot!: number;
  @Reference(() => MemberRow) voterId!: number;
  @Column('text') key!: string;
  @Column('text') verdict!: Verdict;
  @Column('text', { nullable: true }) reason!: RejectReason | null;
  @Column('text', { default: '' }) comment!: string;
  @Column('boolean', { default: false }) isRuling!: boolean;
  /** An approval or rejection by somebody who had judged this translation before, in some wording. */
  @Column('boolean', { default: false }) judgedBefore!: boolean;
  @CreatedAt() createdAt!: Date;
}

/** Keeps more reviewers than a translation needs from being handed it at once. */
@Entity('review_lease')
export class ReviewLeaseRow {
  @Reference(() => TranslationRow, { primary: true, onDelete: 'CASCADE' }) translationId!: number;
  @Index() @Reference(() => MemberRow, { primary: true }) memberId!: number;
  @Column('timestamptz') expiresAt!: Date;
}
