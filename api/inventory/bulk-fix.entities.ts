import { Column, Entity } from 'typeorm';
import type { BulkFix } from '../../contract/index.js';
import { CreatedAt, Id, Reference } from '../database/columns.js';
import { LanguageRow, OrthographyRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';

@Entity('bulk_fix')
export class BulkFixRow {
  @Id() id!: number;
  @Reference(() => LanguageRow) languageId!: number;
  @Reference(() => MemberRow) memberId!: number;
  @Reference(() => OrthographyRow, { nullable: true }) orthographyId!: number | null;
  @Column('jsonb') replacements!: BulkFix['replacements'];
  /** How many translations it changed. Its revisions have keys that begin with `fix:ID:`. */
  @Column('integer') translations!: number;
  @Column('boolean', { default: false }) isUndone!: boolean;
  @CreatedAt() createdAt!: Date;
}
