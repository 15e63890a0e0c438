import { Controller } from '@nestjs/common';
import { getTranslation, listTranslations, revise } from '../../contract/index.js';
import { andIf, type Sql, sql } from '../database/sql.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { Revisions } from './revisions.js';
import { NEEDS_ATTENTION, TranslationViews } from './translation-views.js';

/** A pattern for the words in any letter case, from any Arabic-script keyboard, with or without joiners. */
function containing(text: string): Sql {
  const pattern = text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/[\u064a\u0649\u06cc]/g, '[\u064a\u0649\u06cc]')
    .replace(/[\u0643\u06a9]/g, '[\u0643\u06a9]')
    .replace(/[ \u200c]+/g, '[ \u200c]*');
  return sql`r.text ~* ${pattern} OR s.reference ~* ${pattern} OR s.pivot ~* ${pattern}`;
}

@Controller()
export class TranslationsController {
  constructor(
    private readonly views: TranslationViews,
    private readonly revisions: Revisions,
  ) {}

  @Serves(listTranslations)
  list({ member, params, query }: Call<typeof listTranslations>): Reply<typeof listTranslations> {
    const { text, state, authorId, needsAttention, before, limit } = query;
    const condition = sql`t.language_id = ${params.languageId}
      ${andIf(text, containing(text ?? ''))} ${andIf(state, sql`t.state = ${state}`)} ${andIf(authorId, sql`t.author_id = ${authorId}`)}
      ${andIf(needsAttention, NEEDS_ATTENTION)} ${andIf(before, sql`t.id < ${before}`)}`;
    return this.views.list(member, condition, sql`ORDER BY t.id DESC LIMIT ${limit}`);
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
