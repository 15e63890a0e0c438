import { primaryLanguage, tidyTag } from '../columns.js';

/** The two-letter codes of NLLB's languages, each followed by the three-letter code that NLLB uses for it. */
const TWO_TO_THREE =
  'afafr akaka amamh ararb asasm ayayr azazj babak bebel bgbul bmbam bnben bobod bsbos cacat csces cycym dadan ' +
  'dedeu dzdzo eeewe elell eneng eoepo esspa etest eueus fapes fffuv fifin fjfij fofao frfra gagle gdgla glglg ' +
  'gngrn guguj hahau heheb hihin hrhrv hthat huhun hyhye idind igibo isisl itita jajpn jvjav kakat kgkon kikik ' +
  'kkkaz kmkhm knkan kokor krknc kskas kukmr kykir lbltz lglug lilim lnlin lolao ltlit lvlvs mgplt mimri mkmkd ' +
  'mlmal mnkhk mrmar mszsm mtmlt mymya nbnob nenpi nlnld nnnno nonob nynya ococi omgaz orory papan plpol pspbt ' +
  'ptpor ququy rnrun roron rurus rwkin sasan scsrd sdsnd sgsag sisin skslk slslv smsmo snsna sosom sqals srsrp ' +
  'ssssw stsot susun svswe swswh tatam tetel tgtgk ththa titir tktuk tltgl tntsn trtur tstso tttat twtwi uguig ' +
  'ukukr ururd uzuzn vivie wowol xhxho yiydd yoyor zhzho zuzul';
const NLLB_CODES = new Map(TWO_TO_THREE.split(' ').map((pair) => [pair.slice(0, 2), pair.slice(2)]));

/** `sdh` for `SDH`. A name that is no language code goes under `mis`, ISO 639's code for uncoded languages. */
export const languageTag = (code: string): string =>
  tidyTag(/^[a-z]{2,3}([-_]|$)/i.test(code) ? code : `mis-${code}`);

/** `sdh_Arab` for `SDH` or `sdh-Arab`, and `eng_Latn` for `en`. */
export function nllbToken(code: string, script: string): string {
  const [language, ...subtags] = languageTag(code).split('-');
  const name = NLLB_CODES.get(language) ?? language;
  const written = name === 'kor' ? 'Hang' : script === 'Hani' ? (name === 'jpn' ? 'Jpan' : 'Hans') : script;
  return `${[name, ...subtags.filter((subtag) => subtag !== script)].join('-')}_${written}`;
}

/** A target language's tag, kept apart from those of the source columns. */
export function translationTag(code: string, sourceTags: readonly string[]): string {
  const tag = languageTag(code);
  return sourceTags.includes(tag) ? `${primaryLanguage(tag)}-x-target` : tag;
}
