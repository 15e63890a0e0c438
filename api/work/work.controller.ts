import { Controller } from '@nestjs/common';
import { claimBatch, skipSentence, submitTranslation } from '../../contract/index.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { asSpeaker } from '../members/speaker.js';
import { TranslationViews } from '../translations/translation-views.js';
import { Leases } from './leases.js';
import { Skips } from './skips.js';
import { Submissions } from './submissions.js';

@Controller()
export class WorkController {
  constructor(
    private readonly leases: Leases,
    private readonly submissions: Submissions,
    private readonly skips: Skips,
    private readonly views: TranslationViews,
  ) {}

  @Serves(claimBatch)
  claim({ member, body }: Call<typeof claimBatch>): Reply<typeof claimBatch> {
    return this.leases.claim(asSpeaker(member), body.size);
  }

  @Serves(submitTranslation)
  async submit({ member, body }: Call<typeof submitTranslation>): Reply<typeof submitTranslation> {
    const { translationId } = await this.submissions.submit(asSpeaker(member), body);
    return this.views.one(member, translationId);
  }

  @Serves(skipSentence)
  skip({ member, params, body }: Call<typeof skipSentence>): Reply<typeof skipSentence> {
    return this.skips.skip(asSpeaker(member), params.sentenceId, body.reason, body.note);
  }
}
