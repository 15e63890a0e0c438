import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { SkipReason } from '../../contract/index.js';
import { CreatedAt, Reference } from '../database/columns.js';
import { LanguageRow, VarietyRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';
import { SentenceRow } from '../sentences/sentence.entities.js';

/** What a language still needs, so that a claim never reads finished work. Derived; see `Needs`. */
@Entity('need')
@Index(['languageId', 'slot', 'position'])
export class NeedRow {
  @Reference(() => SentenceRow, { primary: true, onDelete: 'CASCADE' }) sentenceId!: number;
  @Reference(() => LanguageRow, { primary: true, onDelete: 'CASCADE' }) languageId!: number;
  /** A variety's id, or 0 when any variety will do. */
  @PrimaryColumn('integer') slot!: number;
  @Column('integer') position!: number;
  @Column('integer') wanted!: number;
}

@Entity('lease')
export class LeaseRow {
  @Reference(() => SentenceRow, { primary: true, onDelete: 'CASCADE' }) sentenceId!: number;
  @Index() @Reference(() => MemberRow, { primary: true }) memberId!: number;
  @Reference(() => LanguageRow, { onDelete: 'CASCADE' }) languageId!: number;
  @Reference(() => VarietyRow, { nullable: true }) varietyId!: number | null;
  /** An applicant's lease keeps the sentence from nobody. */
  @Column('boolean') isTrial!: boolean;
  @Column('timestamptz') expiresAt!: Date;
}

@Entity('skip')
export class SkipRow {
  @Reference(() => SentenceRow, { primary: true, onDelete: 'CASCADE' }) sentenceId!: number;
  @Index() @Reference(() => MemberRow, { primary: true }) memberId!: number;
  @Column('text') reason!: SkipReason;
  @Column('text') note!: string;
  @CreatedAt() createdAt!: Date;
}
