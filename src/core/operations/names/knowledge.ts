import type { RawName } from '../../contracts/archive';
import { withBackslashes } from '../../games/shared/namePatterns';
import type { GameNames } from '../../contracts/gameNames';
import { expandPattern } from './patternSyntax';

const expandAll = (patterns: string[]): RawName[] => [
  ...new Set(patterns.map(withBackslashes).flatMap(expandPattern)),
];

/** The conventions of one or more games, ready to use. */
export class Knowledge {
  /** The top folder is one of them. */
  readonly roots: RawName[];
  readonly places: RawName[];
  readonly wideStrings: boolean;
  /** For a reference that has none. */
  private readonly usualEndings: string[];
  private readonly families = new Map<string, string[]>();

  constructor(private readonly games: readonly GameNames[]) {
    this.roots = expandAll(['', ...games.flatMap((game) => game.roots)]);
    this.places = expandAll(games.flatMap((game) => game.places));
    this.wideStrings = games.some((game) => game.wideStrings);
    for (const family of games.flatMap((game) => game.families)) {
      const extensions = family.split(' ');
      for (const extension of extensions) {
        const endings = [
          `.${extension}`,
          ...extensions.map((other) => `.${other}`),
          ...(this.families.get(extension) ?? []),
        ];
        this.families.set(extension, [...new Set(endings)]);
      }
    }
    this.usualEndings = ['', ...[...this.families.keys()].map((extension) => `.${extension}`)];
  }

  /** The endings, dot included, that a file may have where a reference has this extension. */
  endingsFor(extension: string): readonly string[] {
    return extension === '' ? this.usualEndings : (this.families.get(extension) ?? [`.${extension}`]);
  }

  implied(stem: RawName, extension: string): RawName[] {
    return this.games.flatMap((game) => game.implied?.(stem, extension) ?? []);
  }

  companions(stem: RawName, extension: string): string[] {
    // These would be read as pattern syntax.
    if (/[{}?*]/.test(stem)) return [];
    return this.games.flatMap((game) => game.companions?.(stem, extension) ?? []).map(withBackslashes);
  }
}
