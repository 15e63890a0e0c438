import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Reference } from '../database/columns.js';
import { LanguageRow } from '../languages/language.entities.js';

/** A pass over a language that has yet to reach its end. See `Recounts`. */
@Entity('recount')
export class RecountRow {
  @Reference(() => LanguageRow, { primary: true, onDelete: 'CASCADE' }) languageId!: number;
  /** Its translations' states, or its needs. */
  @PrimaryColumn('text') subject!: 'states' | 'needs';
  /** What is left to do: the translations' ids, or the sentences' positions, between these two. */
  @Column('integer') after!: number;
  @Column('integer') before!: number;
}
