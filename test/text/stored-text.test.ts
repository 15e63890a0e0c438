import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cleanText } from '../../text/clean.js';
import { matchKey } from '../../text/match-key.js';
import { directionOf, dominantScript, isScript, scriptShare } from '../../text/scripts.js';

describe('cleanText', () => {
  it.each([
    ['\uFEFFمی\u200Cنویسم\u200B', 'می\u200Cنویسم'],
    ['red\u2028door', 'red door'],
    ['blue\u0085cup', 'blue cup'],
    ['old \r\n road', 'old road'],
    ['\u0643تاب', '\u0643تاب'],
    ['\u0627\u0653ب', '\u0622ب'],
    ['جنگ \u065A مئن', 'جنگ \u065A مئن'],
    ['  a\0b ', 'ab'],
  ])('stores %j as %j', (typed, stored) => expect(cleanText(typed)).toBe(stored));

  it('changes nothing the second time', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => cleanText(cleanText(text)) === cleanText(text)),
    );
  });
});

describe('matchKey', () => {
  it.each([
    ['\u06A9تاب', '\u0643تاب'],
    ['\u0622ب', '\u0627\u0653ب'],
    ['The mill stopped at dawn.', 'the mill -\tstopped at dawn'],
    ['می\u200Cروم', 'ميـروم'],
  ])('joins %j and %j', (a, b) => expect(matchKey(a)).toBe(matchKey(b)));

  it('keeps tone marks apart', () => expect(new Set(['ọkọ̀', 'ọkọ́', 'oko'].map(matchKey)).size).toBe(3));
});

describe('scripts', () => {
  it('takes direction from the script', () =>
    expect(['Latn', 'Arab', 'Adlm'].map(directionOf)).toEqual(['ltr', 'rtl', 'rtl']));
  it('finds the script of most letters', () =>
    expect(['USB ها کوو؟', 'Ez têm.', '12'].map(dominantScript)).toEqual(['Arab', 'Latn', undefined]));
  it('counts mixed scripts as one', () => expect(scriptShare('日本のカメラ', 'Jpan')).toBe(1));
  it('knows script codes', () =>
    expect(['Arab', 'Hans', 'Abcd', 'L}.*'].map(isScript)).toEqual([true, true, false, false]));
});

it('the match key drops all punctuation in the Latin and Arabic blocks', () => {
  const all = String.fromCharCode(...Array(0x700).keys());
  expect(matchKey(all)).not.toMatch(/[\p{P}\p{C}\u0640]/u);
});
