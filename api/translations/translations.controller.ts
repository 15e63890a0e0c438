import { Controller } from '@nestjs/common';
import { getTranslation, listTranslations, revise } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { andIf, sql } from '../database/sql.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { Revisions } from './revisions.js';
import { searchTranslations } from './text-search.js';
import { NEEDS_ATTENTION, TranslationViews, visibleTo } from './translation-views.js';

@Controller()
export class TranslationsController {
  constructor(
    private readonly db: Database,
    private readonly views: TranslationViews,
    private readonly revisions: Revisions,
  ) {}

  @Serves(listTranslations)
  async list({ member, params, query }: Call<typeof listTranslations>): Reply<typeof listTranslations> {
    const { text, state, authorId, needsAttention, before, limit } = query;
    const condition = sql`t.language_id = ${params.languageId}
      ${andIf(state, sql`t.state = ${state}`)} ${andIf(authorId, sql`t.author_id = ${authorId}`)}
      ${andIf(needsAttention, NEEDS_ATTENTION)} ${andIf(before, sql`t.id < ${before}`)}`;
    const found =
      text && (await searchTranslations(this.db, sql`${condition} AND ${visibleTo(member)}`, text, limit));
    return this.views.list(
      member,
      found ? sql`t.id = ANY(${found})` : condition,
      sql`ORDER BY t.id DESC LIMIT ${limit}`,
    );
  }

  @Serves(getTranslation)
  get({ member, params }: Call<typeof getTranslation>): Reply<typeof getTranslation> {
    return this.views.one(member, params.translationId);
  }

  @Serves(revise)
  revise({ member, params, body }: Call<typeof revise>): Reply<typeof revise> {
    return this.views.change(member, params.translationId, (translation) =>
      this.revisions.revise(member, translation, body),
    );
  }
}
