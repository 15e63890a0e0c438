import { isScript } from '../../../text/scripts.js';

export interface LanguageDraft {
  name: string;
  code: string;
  script: string;
  /** As typed, with commas. Source languages have none. */
  varieties?: string;
}

export const blankLanguage = (): LanguageDraft => ({ name: '', code: '', script: '', varieties: '' });

export const toNewLanguage = ({
  varieties = '',
  ...rest
}: LanguageDraft): Omit<LanguageDraft, 'varieties'> & { varieties: string[] } => ({
  ...rest,
  varieties: [...new Set(varieties.split(/[,،]/).map((name) => name.trim()))].filter(Boolean),
});

/** Only a suggestion for the form: browsers know little of most languages. */
export function likelyScript(code: string): string {
  try {
    const { script = '' } = new Intl.Locale(code).maximize();
    return isScript(script) ? script : '';
  } catch {
    return '';
  }
}
