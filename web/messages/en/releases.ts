import { defineMessages } from '../define.js';

export const t = defineMessages('releases', {
  lead: 'Train, validation and test sets in which no sentence, or near copy of one, is on two sides.',
  newTitle: 'New release',
  options: 'More options',
  test: 'Test rows for each language',
  val: 'Validation rows for each language',
  sizeHint: 'When empty, 1,000 or 15%, whichever is less.',
  seed: 'Random seed',
  includeUnverified: 'Include unverified work',
  includeUnverifiedHint: 'It goes to train only, and is labelled.',
  start: 'Make a release',
  release: 'Release {number}',
  unfinished: 'Release',
  withUnverified: 'With unverified work',
  train: 'Train',
  valRows: 'Validation',
  testRows: 'Test',
  withheld: 'Withheld',
});
