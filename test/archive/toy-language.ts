// An invented language, with glosses and model-written translations, for the books that tests print.
import { Typesetter, type Style } from './typesetter.js';

const NOUNS = ['kuwaru', 'tipalo', 'ŋamuki', 'walipu', 'pukaji'];
const OBJECTS = ['mikwa', 'lutuk', 'jawiri', 'kapuŋ'];
const VERBS = ['tukwi', 'palaju', 'wikam'];

interface Describing {
  subjects: string[];
  verbs: string[];
  objects: string[];
  and: string;
  prose: string;
}

const list = (words: string) => words.split(', ');

export const DESCRIBING = {
  en: {
    subjects: list('The hunter, The woman, My brother, The child, Her father'),
    verbs: list('saw, carried, bought'),
    objects: list('the fish, the basket, the canoe, the firewood'),
    and: 'and',
    prose:
      'The object of a transitive verb is marked with a suffix, and it comes before the verb. This is the order that was found in most of the stories, as the following examples show.',
  },
  es: {
    subjects: list('El cazador, La mujer, Mi hermano, El niño, Su padre'),
    verbs: list('vio, llevó, compró'),
    objects: list('el pescado, la canasta, la canoa, la leña'),
    and: 'y',
    prose:
      'El objeto de un verbo transitivo se marca con un sufijo y aparece antes del verbo. Este es el orden que se encuentra en la mayoría de los relatos, como muestran los ejemplos siguientes.',
  },
  de: {
    subjects: list('Der Jäger, Die Frau, Mein Bruder, Das Kind, Ihr Vater'),
    verbs: list('sah, trug, kaufte'),
    objects: list('den Fisch, den Korb, das Boot, das Holz'),
    and: 'und',
    prose:
      'Das Objekt eines transitiven Verbs wird mit einem Suffix markiert und steht vor dem Verb. Das ist die Reihenfolge, die sich in den meisten Erzählungen findet, wie die Beispiele zeigen.',
  },
  ru: {
    subjects: list('Охотник, Старик, Мой брат, Ребёнок, Его отец'),
    verbs: list('увидел, принёс, купил'),
    objects: list('рыбу, корзину, лодку, дрова'),
    and: 'и',
    prose:
      'Дополнение при переходном глаголе получает суффикс и стоит перед глаголом. Как видно из примеров, это обычный порядок слов в рассказах, но он не обязателен для речи.',
  },
  fa: {
    subjects: list('شکارچی, آن زن, برادر من, کودک, پدر او'),
    verbs: list('دید, آورد, خرید'),
    objects: list('ماهی را, سبد را, قایق را, کلاه را'),
    and: 'و',
    prose:
      'در این زبان مفعول با یک پسوند نشان داده می\u200cشود و پیش از فعل می\u200cآید. این ترتیبی است که در بیشتر داستانها دیده شد و از مثالهای زیر هم پیداست.',
  },
  // Not among the languages whose function words are listed.
  sw: {
    subjects: list('Mwindaji, Mwanamke, Kaka yangu, Mtoto, Baba yake'),
    verbs: list('aliona, alibeba, alinunua'),
    objects: list('samaki, kikapu, mtumbwi, kuni'),
    and: 'na',
    prose:
      'Katika lugha hii yambwa huwekwa kabla ya kitenzi na hupewa kiambishi tamati. Huu ni mpangilio wa kawaida katika hadithi nyingi za wazee, kama mifano ifuatayo inavyoonyesha kwa msomaji.',
  },
} satisfies Record<string, Describing>;

export type Code = keyof typeof DESCRIBING;

const respeller = (letters: string) => (text: string) =>
  text.replace(/[a-zŋ]/g, (letter) => [...letters]['aijklmnoprtuwŋ'.indexOf(letter)]);
export const SCRIPTS = {
  Latn: (text: string) => text,
  ascii: (text: string) => text.replaceAll('ŋ', 'ng'),
  Cyrl: respeller('ӓиҗқлмнӧпртувң'),
  Arab: respeller('ایژکلمنۆپرتوڤگ'),
};

export interface Sentence {
  text: string;
  morphemes: string[];
  glosses: string[];
  source: string;
}

/** Sentence number `seed`, of one or more clauses. The first sixty are all different. */
export function sentence(
  seed: number,
  code: Code = 'en',
  { clauses = 1, script = SCRIPTS.Latn } = {},
): Sentence {
  const { subjects, verbs, objects, and } = DESCRIBING[code];
  const stem = (phrase: string) => phrase.replace(' را', '').split(' ').at(-1)!.toLowerCase();
  const [morphemes, glosses, parts] = [[] as string[], [] as string[], [] as string[]];
  for (let clause = 0; clause < clauses; clause++) {
    const [who, what, does] = [5, 4, 3].map((count) => (seed + clause * 7) % count);
    morphemes.push(...[`${NOUNS[who]}-ni`, `${OBJECTS[what]}-ta`, `${VERBS[does]}-ka`].map(script));
    glosses.push(`${stem(subjects[who])}-ERG`, `${stem(objects[what])}-ACC`, `${verbs[does]}-PST.3SG`);
    const subject =
      clause === 0 ? subjects[who] : subjects[who].replace(/^./, (first) => first.toLowerCase());
    parts.push(
      [subject, ...(code === 'fa' ? [objects[what], verbs[does]] : [verbs[does], objects[what]])].join(' '),
    );
  }
  const text = `${morphemes.join(' ').replaceAll('-', '')}.`.replace(/^./, (first) => first.toUpperCase());
  return { text, morphemes, glosses, source: `${parts.join(` ${and} `)}.` };
}

export interface GrammarStyle extends Style {
  code?: Code;
  script?: (text: string) => string;
  label?: (number: number) => string;
  quote?: (text: string) => string;
  /** A plain sentence above the morphemes, in this script. */
  lead?: (text: string) => string;
  examples?: number;
}

/** Prose and glossed examples, some of them long, and the pairs that they hold. */
export function grammar(style: GrammarStyle = {}) {
  const {
    code = 'en',
    script,
    label = (number) => `(${number})`,
    quote = (text) => `‘${text}’`,
    lead,
    examples = 24,
  } = style;
  const book = new Typesetter(style);
  const expected: string[][] = [];
  for (let number = 1; number <= examples; number++) {
    if (number % 3 === 1) book.prose(DESCRIBING[code].prose);
    const clauses = number % 4 === 0 ? 3 : 1;
    const { morphemes, glosses, source } = sentence(number, code, { clauses, script });
    const plain = sentence(number, code, { clauses, script: lead }).text;
    book.need(2);
    book.put(label(number), 0);
    if (lead) book.passage(plain, 34);
    book.interlinear([morphemes, glosses], 34);
    book.passage(quote(source), 34);
    book.advance(0.6);
    expected.push([source, lead ? plain : morphemes.join(' ').replaceAll('-', '')]);
  }
  return { book, expected };
}

export const textsOf = (pairs: { source: string; translation: string }[]) =>
  pairs.map(({ source, translation }) => [source, translation]);
