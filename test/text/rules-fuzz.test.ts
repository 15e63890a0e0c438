import { expect, test } from 'vitest';
import { builtInTable } from '../../corpus/orthography-files.js';
import { cleanText } from '../../text/clean.js';
import { compileRules } from '../../text/orthography/rules.js';
import { fuzz, FUZZ_TIMEOUT } from '../support/fuzz.js';

const OWN = String.raw`name: Test
script: Latn
foreign-words: keep
{V} = a e ai
[first]
sh > š / # _, {V} (h) _ {letter}
∅ > i / k _ r // a comment
◌́ >
[second]
{c ç} {V} > \u{10348}\s
`;
const SIGNS = [
  ...'>→/_,#{}()[]=:\\ \t\n◌∅́İßǅ𐍈',
  '//',
  'U+D800',
  '\\u{0}',
  '\\u{10ff3e}',
  '{mark}',
  '{V}',
  'extends: ',
];
const TEXT = 'Shah ASH krá çai İß 𐍈 12 — ئەو کوڕە چوو بۆ ماڵ';

test.each([
  ['rules', OWN],
  ['tables', builtInTable('hac.to-latin')!],
])(
  'damaged %s give stored text, or are refused as bad input',
  async (_, rules) => {
    const { accepted, refused } = await fuzz(
      SIGNS,
      (mutate) => mutate(Buffer.from(rules)),
      (bytes) => {
        const text = compileRules(String(bytes), { tables: builtInTable }).apply(TEXT);
        expect(text).toBe(cleanText(text));
      },
    );
    expect(Math.min(accepted, refused)).toBeGreaterThan(0);
  },
  FUZZ_TIMEOUT,
);
