import { Injectable } from '@nestjs/common';

/** From this many translations, counting them on every request would slow the volunteers down. */
const LARGE = 20_000;
const FRESH_SECONDS = 30;
const USABLE_SECONDS = 300;

interface Entry {
  figures: unknown;
  at: number;
  isRenewing: boolean;
}

/** Remembers a large campaign's figures for a while. A small campaign's are always counted afresh. */
@Injectable()
export class RecentFigures {
  private readonly entries = new Map<string, Entry>();

  async get<Figures>(
    key: string,
    count: () => Promise<Figures>,
    translationsIn: (figures: Figures) => number,
  ): Promise<Figures> {
    const renew = async (): Promise<Figures> => {
      const figures = await count();
      if (translationsIn(figures) >= LARGE)
        this.entries.set(key, { figures, at: Date.now(), isRenewing: false });
      else this.entries.delete(key);
      return figures;
    };
    const entry = this.entries.get(key);
    const age = (Date.now() - (entry?.at ?? 0)) / 1000;
    if (!entry || age > USABLE_SECONDS) return renew();
    if (age > FRESH_SECONDS && !entry.isRenewing) {
      entry.isRenewing = true;
      renew().catch(() => this.entries.delete(key));
    }
    return entry.figures as Figures;
  }
}
