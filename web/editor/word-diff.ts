export interface Piece {
  text: string;
  change?: 'removed' | 'added';
}

/** By whole words, because marking single letters would break the joins of Arabic script. */
export function wordDiff(before: string, after: string): Piece[] {
  const [old, now] = [before, after].map((text) => text.split(/\s+/).filter(Boolean));
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--)
    for (let j = now.length - 1; j >= 0; j--)
      common[i][j] =
        old[i] === now[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);

  const pieces: Piece[] = [];
  const add = (text: string, change?: Piece['change']): void => {
    const last = pieces.at(-1);
    if (last && last.change === change) last.text += ` ${text}`;
    else pieces.push({ text, change });
  };
  for (let i = 0, j = 0; i < old.length || j < now.length;) {
    if (old[i] === now[j]) {
      add(old[i++]);
      j++;
    } else if (j === now.length || (i < old.length && common[i + 1][j] >= common[i][j + 1]))
      add(old[i++], 'removed');
    else add(now[j++], 'added');
  }
  return pieces;
}
