import { seededRandom } from '../../corpus/random.js';

// Word lists written for these tests (model-written).
const words = (list: string) => list.split(' ').map((entry) => entry.split('='));
const SUBJECTS = words(
  'farmer=کشاورز teacher=معلم child=کودک doctor=پزشک baker=نانوا soldier=سرباز shepherd=چوپان driver=راننده neighbour=همسایه',
);
const VERBS = words(
  'sold=فروخت washed=شست found=یافت broke=شکست carried=برد painted=کشید bought=خرید dropped=انداخت',
);
const OBJECTS = words(
  'bread=نان window=پنجره horse=اسب letter=نامه carpet=فرش basket=سبد bicycle=دوچرخه mirror=آینه lamp=چراغ',
);
const PLACES = words(
  'river=رودخانه market=بازار school=مدرسه mountain=کوه garden=باغ station=ایستگاه bridge=پل',
);

/** English and Farsi sentences of varied length, some of them twins. */
export function seedPairs(count: number, seed = 1) {
  const random = seededRandom(seed);
  const any = (list: string[][]) => list[Math.floor(random() * list.length)];
  const clause = () => {
    const [subject, verb, object, place] = [SUBJECTS, VERBS, OBJECTS, PLACES].map(any);
    const placed = random() < 0.6;
    return [
      `the ${subject[0]} ${verb[0]} a ${object[0]}${placed ? ` near the ${place[0]}` : ''}`,
      `${subject[1]} ${placed ? `نزدیک ${place[1]} ` : ''}${object[1]} را ${verb[1]}`,
    ];
  };
  return Array.from({ length: count }, () => {
    const clauses = Array.from({ length: 1 + Math.floor(random() ** 2 * 3) }, clause);
    return {
      reference: `T${clauses
        .map(([english]) => english)
        .join(', and ')
        .slice(1)}.`,
      pivot: `${clauses.map(([, farsi]) => farsi).join('، و ')}.`,
    };
  });
}

export const asTsv = (pairs: { reference: string; pivot: string }[]) =>
  `en\tfa\n${pairs.map(({ reference, pivot }) => `${reference}\t${pivot}\n`).join('')}`;
