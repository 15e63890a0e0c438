import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Origin, TranslationState } from '../../contract/index.js';
import { CreatedAt, Id, Reference } from '../database/columns.js';
import { ImportRow } from '../imports/import.entities.js';
import { LanguageRow, OrthographyRow, VarietyRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';
import { SentenceRow } from '../sentences/sentence.entities.js';

@Entity('translation')
@Index(['sentenceId', 'languageId'])
@Index(['languageId', 'id'])
@Index(['importId', 'id'], { where: 'import_id IS NOT NULL' })
@Index(['authorId', 'sentenceId'])
@Index(['sentenceId', 'languageId', 'authorId'], { unique: true, where: `origin IN ('volunteer', 'draft')` })
@Index(['languageId', 'approvals', 'varietyId', 'id'], { where: `state IN ('pending', 'disputed')` })
@Index(['languageId', 'id'], { where: 'approvals + objections > 1 OR revision > 1' })
export class TranslationRow {
  @Id() id!: number;
  @Reference(() => SentenceRow) sentenceId!: number;
  @Reference(() => LanguageRow) languageId!: number;
  /** Who wrote the first revision. */
  @Reference(() => MemberRow) authorId!: number;
  @Reference(() => VarietyRow, { nullable: true }) varietyId!: number | null;
  @Reference(() => OrthographyRow, { nullable: true }) orthographyId!: number | null;
  @Column('text', { nullable: true }) sourceCode!: string | null;
  @Column('text') origin!: Origin;
  @Reference(() => ImportRow, { nullable: true }) importId!: number | null;
  @Column('text') state!: TranslationState;
  /** The number of the current revision. */
  @Column('integer', { default: 1 }) revision!: number;
  @Column('integer', { nullable: true }) conflict!: number | null;
  @Column('integer', { default: 0 }) approvals!: number;
  @Column('integer', { default: 0 }) objections!: number;
  @CreatedAt() createdAt!: Date;
}

/** Only ever added. */
@Entity('revision')
@Index(['authorId', 'key'], { unique: true })
@Index(['authorId'], { where: 'number > 1 AND NOT is_bulk_fix' })
export class RevisionRow {
  @Reference(() => TranslationRow, { primary: true, onDelete: 'CASCADE' }) translationId!: number;
  @PrimaryColumn('integer') number!: number;
  /**
   * The revision whose author and votes count for this one: itself, unless it repeats an earlier wording or only
   * changes a letter's keyboard variant.
   */
  @Column('integer') ballot!: number;
  @Column('integer', { nullable: true }) basedOn!: number | null;
  @Reference(() => MemberRow) authorId!: number;
  @Column('text', { nullable: true }) key!: string | null;
  @Column('text') text!: string;
  @Column('text', { array: true, default: '{}' }) alternatives!: string[];
  @Column('text', { default: '' }) note!: string;
  @Column('boolean', { default: false }) isBulkFix!: boolean;
  /** Imported as verified elsewhere. */
  @Column('boolean', { default: false }) isPreverified!: boolean;
  @CreatedAt() createdAt!: Date;
}
