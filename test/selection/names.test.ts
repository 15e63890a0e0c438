import { describe, expect, it } from 'vitest';
import { learnNames } from '../../selection/names.js';
import { Pace } from '../../corpus/pace.js';

const pair = (reference: string, pivot = reference) => ({ reference, pivot });

const CORPUS = [
  'We waited for Rojin at the gate.',
  'I saw Will there, and he will come, if you will ask.',
  'It rained, so we asked how it was.',
];

describe('the name filter', () => {
  it.each([
    ['Rojin came home late.', true],
    ["Rojin's goats came home.", true],
    ['They flew to New York.', true],
    ['Ask Dr. Long about it.', true],
    ['They moved to the U.S. last year.', true],
    ['Will you come home?', false],
    ['Goats came home late.', false],
    ['He said, How is the well?', false],
    ['She said: "Goats are back." Good.', false],
    ["On Friday I'll watch TV with Mom.", false],
  ])('%s: %s', async (text, expected) => {
    const hasName = await learnNames(
      [...CORPUS, text].map((line) => pair(line)),
      new Pace(),
    );
    expect(hasName!(pair(text))).toBe(expected);
  });

  it('takes an opening word for a name when the translation copies it', async () => {
    const pairs = [
      pair('Quispe came home.', 'Quispe vino a casa.'),
      pair('Goats came home.', 'Las cabras vinieron.'),
    ];
    expect(pairs.map((await learnNames(pairs, new Pace()))!)).toEqual([true, false]);
  });

  it('does not take the nouns of German for names', async () => {
    const german = Array(60).fill(
      pair('Der Hund bringt dem Kind einen Ball.', 'The dog brings the child a ball.'),
    );
    const hasName = await learnNames(german, new Pace());
    expect([german[0], pair('Wir sehen Anna.', 'We see Anna.')].map(hasName!)).toEqual([false, true]);
    expect(
      await learnNames(
        german.map(({ reference }) => pair(reference)),
        new Pace(),
      ),
    ).toBeUndefined();
  });
});
