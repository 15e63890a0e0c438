import { defineMessages } from '../define.js';

export const t = defineMessages('home', {
  newCampaign: 'New campaign',
  noneTitle: 'No campaign yet',
  noneText: 'Open an invite link to join one.',
  applied: 'Waiting for approval',
  declined: 'Not accepted',
  suspended: 'Suspended',
});
