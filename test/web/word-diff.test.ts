import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordDiff } from '../../web/editor/word-diff.js';

test('a diff marks whole words', () => {
  expect(wordDiff('نان هنوز گرم است', 'نان هنوز خیلی گرمه')).toEqual([
    { text: 'نان هنوز' },
    { text: 'گرم است', change: 'removed' },
    { text: 'خیلی گرمه', change: 'added' },
  ]);
});

test('both texts can be read back from a diff', () => {
  const text = fc.array(fc.constantFrom('a', 'b', 'c', 'dd')).map((words) => words.join(' '));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const without = (change: string) =>
        wordDiff(before, after)
          .filter((piece) => piece.change !== change)
          .map((piece) => piece.text)
          .join(' ');
      expect([without('added'), without('removed')]).toEqual([before, after]);
    }),
  );
});
