import { Column, Entity } from 'typeorm';
import { Reference } from '../database/columns.js';
import { LanguageRow } from '../languages/language.entities.js';
import { SentenceRow } from '../sentences/sentence.entities.js';

@Entity('draft')
export class DraftRow {
  @Reference(() => SentenceRow, { primary: true, onDelete: 'CASCADE' }) sentenceId!: number;
  @Reference(() => LanguageRow, { primary: true, onDelete: 'CASCADE' }) languageId!: number;
  @Column('text') text!: string;
  /** The members who have seen it. */
  @Column('integer', { array: true, default: '{}' }) shownTo!: number[];
}
