import type { Language, Orthography } from '../../contract/index.js';

const split = (list = ''): string[] => list.split(/\s+/).filter(Boolean);

export const orthographyOf = ({ orthographies }: Language, id: number | null): Orthography | undefined =>
  orthographies.length === 1 ? orthographies[0] : orthographies.find((orthography) => orthography.id === id);

/** A letter that has a key belongs to the orthography, listed or not. With no list, nothing is known. */
export const lettersOf = (orthography?: Orthography): string[] =>
  orthography?.letters ? split(`${orthography.letters} ${orthography.keys}`) : [];

export const keysOf = (orthography?: Orthography): string[] =>
  split(orthography?.keys || orthography?.letters);

export function typeInto(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  field.focus();
  // The one way to insert text that the field's own undo knows of.
  document.execCommand('insertText', false, text);
}
