import { defineMessages } from '../define.js';

export const t = defineMessages('jobs', {
  queued: 'Waiting to start',
  running: 'Working',
  saving: 'Saving',
  failed: 'This failed.',
  cancelled: 'Cancelled',
  secondsLeft: 'About {count} s left',
  minutesLeft: 'About {count} min left',
});
