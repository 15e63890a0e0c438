// Texts written for these tests, with the figures that sacreBLEU 2.6.0 gives for them.

/** Name, output, references, [BLEU, chrF, chrF++, TER], and [sentence BLEU, lower-case chrF++, BLEU by intl, zh, char, none]. */
export const SEGMENTS: [string, string, string[], number[], number[]][] = [
  [
    'plain',
    'The mill stopped at dawn, and nobody knew why.',
    ['At dawn the mill stopped, and no one knew why.'],
    [19.35831, 63.02984, 60.3996, 60.0],
    [19.35831, 69.17281, 19.35831, 19.35831, 70.73581, 10.1471],
  ],
  [
    'numbers and entities',
    "It's 3.5 km, 1,000 steps &amp; 2-3 hills... <skipped>(really)!",
    ['It is 3.5 km, 1,000 steps & 2 - 3 hills... (really).'],
    [83.07302, 72.92063, 65.58863, 58.33333],
    [83.07302, 65.58863, 36.85289, 51.16116, 63.25592, 22.61362],
  ],
  [
    'Arabic script',
    'ئەو پیاوە، دوێنێ بۆ بازاڕ نەچوو؟',
    ['دوێنێ ئەو پیاوە بۆ بازاڕ نەچوو.'],
    [16.34122, 72.65472, 64.05252, 50.0],
    [16.34122, 64.05252, 27.05411, 16.34122, 79.37559, 19.30487],
  ],
  [
    "Python's white space",
    'red\x85door\u001cblue\ufeffcup\xa0old road\u3000',
    ['red door blue cup old road'],
    [24.73693, 84.59329, 77.38931, 33.33333],
    [24.73693, 77.38931, 24.73693, 24.73693, 87.25129, 24.73693],
  ],
  [
    'case folding',
    'ΟΔΟΣ İstanbul STRAẞE ve Kapı açık',
    ['οδος i\u0307stanbul straße ve kapı açık'],
    [9.65243, 35.2733, 30.62244, 0.0],
    [9.65243, 100.0, 9.65243, 9.65243, 41.39225, 9.65243],
  ],
  [
    'beyond U+FFFF',
    '𞤀𞤣𞤤𞤢𞤥 🙂.🙂 𞤆𞤵𞤤 𠀀𠀁 €5',
    ['𞤀𞤣𞤤𞤢 🙂 𞤆𞤵𞤤 𠀀𠀁 €5'],
    [41.11336, 67.58895, 64.5817, 40.0],
    [41.11336, 64.5817, 51.69732, 51.69732, 64.75445, 39.76354],
  ],
  [
    'Chinese',
    '我今天去了market，买了3.5斤米。',
    ['今天我去market—买了3.5斤米。'],
    [0.0, 56.72421, 48.62075, 100.0],
    [0.0, 48.62075, 31.94716, 46.35024, 63.34323, 0.0],
  ],
  [
    'two references',
    'the the cat sat on a mat',
    ['the cat sat on the mat', 'a cat, the cat, sat on a mat'],
    [75.98357, 69.36301, 71.35452, 28.57143],
    [75.98357, 71.35452, 75.98357, 75.98357, 90.09325, 75.98357],
  ],
  [
    'repeats',
    'la la la la la la',
    ['la la di la'],
    [17.96521, 27.70521, 32.98446, 75.0],
    [17.96521, 32.98446, 17.96521, 17.96521, 25.21194, 17.96521],
  ],
  [
    'a short output',
    'Come',
    ['Come in'],
    [0.0, 58.01105, 57.52212, 50.0],
    [36.78794, 57.52212, 0.0, 0.0, 60.65307, 0.0],
  ],
  [
    'a short reference',
    'No it is not so',
    ['No'],
    [10.68218, 45.05814, 48.89299, 400.0],
    [10.68218, 48.89299, 10.68218, 10.68218, 7.49555, 10.68218],
  ],
  ['an empty output', '', ['The mill stopped.'], [0.0, 0.0, 0.0, 100.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0]],
  ['an empty reference', 'The mill stopped.', [''], [0.0, 0.0, 0.0, 100.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0]],
];

/** Words in a fixed, repetitive pattern. */
export const patterned = (count: number, step: number, kinds: number) =>
  Array.from({ length: count }, (_, at) => `w${(at * at * step + at) % kinds}`).join(' ');

/** Patterns of an output and a reference, and their TER: these reach the band, and the limits on shifts. */
export const LONG_TER: [[number, number, number], [number, number, number], number][] = [
  [[20, 2, 11], [22, 3, 11], 68.18182],
  [[60, 2, 41], [70, 5, 41], 90.0],
  [[90, 3, 7], [80, 2, 7], 77.5],
  [[2, 1, 9], [130, 2, 53], 98.46154],
  [[120, 2, 53], [30, 4, 53], 360.0],
  [[150, 1, 211], [150, 2, 211], 99.33333],
];
