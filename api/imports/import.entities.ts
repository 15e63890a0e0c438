import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { BookSettings, ImportSettings, ImportSummary } from '../../contract/index.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Id, Reference } from '../database/columns.js';
import { JobRow } from '../jobs/job.entities.js';
import { LanguageRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';

/** Translations that came in together, from a table or a book, and can be taken out together. */
@Entity('import')
export class ImportRow {
  @Id() id!: number;
  @Reference(() => CampaignRow) campaignId!: number;
  @Reference(() => LanguageRow, { onDelete: 'CASCADE' }) languageId!: number;
  @Reference(() => JobRow) jobId!: number;
  @Column('text') origin!: 'import' | 'book';
  @Column('text') name!: string;
  /** Set for a book. A table's settings may name a person, so they stay with the job. */
  @Column('jsonb', { nullable: true }) book!: BookSettings | null;
  @Column('jsonb', { nullable: true }) summary!: ImportSummary | null;
  @Column('integer', { nullable: true }) problemsFileId!: number | null;
  /** The varieties and orthographies that it had to add, which go with it unless something else has come to use them. */
  @Column('integer', { array: true, default: '{}' }) varietyIds!: number[];
  @Column('integer', { array: true, default: '{}' }) orthographyIds!: number[];
  @Column('boolean', { default: false }) isUndone!: boolean;
}

/** The input of an import's job. */
export type TableInput = ImportSettings & { uploadIds: number[] };

/** Which member a name in a language's files stands for. The same name in another language is somebody else. */
@Entity('translator_name')
export class TranslatorNameRow {
  @Reference(() => LanguageRow, { primary: true, onDelete: 'CASCADE' }) languageId!: number;
  /** Hashed, so that the name is gone once its member erases it. */
  @PrimaryColumn('text') nameHash!: string;
  @Reference(() => MemberRow, { onDelete: 'CASCADE' }) memberId!: number;
}
