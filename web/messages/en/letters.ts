import { defineMessages } from '../define.js';

export const t = defineMessages('letters', {
  lead: 'The letters that each translator types. One keyboard that differs from the rest stands out here.',
  orthographyLetters: 'Orthography: {name}',
  translations: { one: '{count} translation', other: '{count} translations' },
  lookAlike: 'Others write a look-alike letter. Times used: {count}',
  unlisted: 'Not in the orthography. Times used: {count}',
  nothingOdd: 'Nothing stands out',
  allLetters: 'All letters used',
  fix: 'Replace letters',
  fixTitle: 'Replace letters in the work of {name}',
  from: 'Letter',
  to: 'Replace with',
  toHint: 'An empty replacement removes the letter.',
  addPair: 'Another letter',
  preview: 'Preview',
  willChange:
    'Translations that change: {count}. Of those, needing review again: {again}. You can undo this.',
  apply: 'Apply',
  applied: 'Translations changed: {count}',
  fixes: 'Earlier replacements',
  undone: 'Undone',
  restored: 'Restored: {restored}. Left alone because they were edited since: {editedSince}.',
  emptyTitle: 'No translations yet',
});
