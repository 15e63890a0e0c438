import { defineMessages } from '../define.js';

export const t = defineMessages('dictionary', {
  lead: 'Words that your community has agreed on. They appear beside the sentences that use them.',
  addWord: 'Add a word',
  source: 'Word in the original',
  translation: 'In {language}',
  insert: 'Insert {word}',
  emptyTitle: 'No words yet',
  emptyText: 'When you find a good word for something hard, add it for everyone.',
  removeWord: 'Remove {word}',
});
