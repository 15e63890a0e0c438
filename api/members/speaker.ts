import type { CampaignRow } from '../campaigns/campaign.entities.js';
import { ApiError } from '../http/api-error.js';
import type { MemberRow } from './member.entities.js';

/** A member who works in a language. */
export type Speaker = MemberRow & { languageId: number };

export function asSpeaker(member: MemberRow): Speaker {
  if (member.languageId === null)
    throw new ApiError('no-language', 'Choose your language in your profile first.');
  return member as Speaker;
}

export function requireConsent(
  member: Pick<MemberRow, 'termsVersion'>,
  campaign: Pick<CampaignRow, 'termsVersion'>,
): void {
  if (member.termsVersion !== campaign.termsVersion)
    throw new ApiError(
      'consent-needed',
      'The licence or guidelines have changed. Read and accept them first.',
    );
}
