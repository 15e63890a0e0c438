import { Controller } from '@nestjs/common';
import { claimReviews, rule, vote } from '../../contract/index.js';
import { forbidden } from '../access/permissions.js';
import { ActionLog } from '../actions/action-log.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { asSpeaker } from '../members/speaker.js';
import { TranslationViews } from '../translations/translation-views.js';
import { ReviewQueue } from './review-queue.js';
import { Votes } from './votes.js';

@Controller()
export class ReviewsController {
  constructor(
    private readonly queue: ReviewQueue,
    private readonly votes: Votes,
    private readonly views: TranslationViews,
    private readonly log: ActionLog,
  ) {}

  @Serves(claimReviews)
  claim({ member, body }: Call<typeof claimReviews>): Reply<typeof claimReviews> {
    return this.queue.claim(asSpeaker(member), body.size);
  }

  @Serves(vote)
  vote({ member, params, body }: Call<typeof vote>): Reply<typeof vote> {
    return this.views.change(member, params.translationId, async (translation) => {
      if (translation.languageId !== member.languageId)
        throw forbidden('Only members of its language verify a translation.');
      await this.votes.cast(member, translation, body, false);
    });
  }

  @Serves(rule)
  rule({ member, params, body }: Call<typeof rule>): Reply<typeof rule> {
    return this.views.change(member, params.translationId, async (translation) => {
      if (await this.votes.cast(member, translation, body, true))
        await this.log.record(member, 'translation.rule', {
          translation: translation.id,
          verdict: body.verdict,
        });
    });
  }
}
