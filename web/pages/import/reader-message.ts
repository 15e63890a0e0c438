import { t } from '../../messages/en/import.js';

const CONTROLS = {
  '--encoding': 'encoding',
  '--delimiter': 'delimiter',
  '--quoting': 'quoting',
  '--sheet': 'sheet',
  '--header-line': 'headerLine',
} as const;

/** The reader's messages end by naming a command-line option. Here they name the control that does the same. */
export function readerMessage(message: string, { hasControls = true } = {}): string {
  const advice = /(?:\. |, or )(?:(?!\. |, or )[^\n])* --[a-z][^\n]*$/.exec(message);
  if (!advice) return message;
  const control = Object.entries(CONTROLS).find(([flag]) => advice[0].includes(flag))?.[1];
  const cause = `${message.slice(0, advice.index)}.`;
  return control && hasControls ? `${cause}\n${t('tryControl', { control: t(control) })}` : cause;
}
