export const tsv = (...rows: string[][]) => rows.map((cells) => `${cells.join('\t')}\n`).join('');

const HEADER = ['en_sentence', 'es_sentence', 'translation', 'variety'];

/** Model-written. The first test row of kmr leaks through the train set of zza, and kmr's last train row is in val. */
export const SPLITS = {
  'splits/kmr-train.tsv': tsv(
    HEADER,
    ['I drink water.', 'Bebo agua.', 'Ez avê vedixwim.', 'Botan'],
    ['The dog sleeps.', 'El perro duerme.', 'Kûçik radizê.', 'Botan'],
    ['my sister sings', 'Mi hermana canta.', 'Xwişka min distirê.', 'Botan'],
  ),
  'splits/kmr-test.tsv': tsv(
    HEADER,
    ['The mill stopped at dawn.', 'El molino paró al alba.', 'Aş di berbangê de sekinî.', 'Botan'],
    ['We drink tea every day.', 'Bebemos té cada día.', 'Em her roj çayê vedixwin.', 'Serhed'],
  ),
  'splits/zza-train.tsv': tsv(
    HEADER,
    ['the mill stopped at dawn', 'Al amanecer se detuvo.', 'Arye şodir vindert.', ''],
    ['I drink water.', 'Bebo agua.', 'Ez awe şimena.', ''],
  ),
  'splits/zza-val.tsv': tsv(HEADER, ['My sister sings.', 'Canta mi hermana.', 'Waya mi deyîran vana.', '']),
  'splits/zza-test.tsv': tsv(HEADER, [
    'Snow fell on the road.',
    'Nevó en el camino.',
    'Vewre ray ser vara.',
    '',
  ]),
};
