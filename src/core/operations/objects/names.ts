import type { ObjectSummary } from '../../contracts/objects';

export const nameOfObject = ({ id, name, alias }: ObjectSummary): string => name ?? alias ?? id;

/** Tells the texts that have every typed word, in any case. */
export function wordMatcher(typed: string): (...texts: (string | undefined)[]) => boolean {
  const wanted = typed.normalize('NFKC').toLowerCase().split(/\s+/);
  return (...texts) => {
    const all = texts.join(' ').normalize('NFKC').toLowerCase();
    return wanted.every((word) => all.includes(word));
  };
}

/** Those that are called exactly so come first, and the archive's own before the game's. */
export function matchingObjects(objects: readonly ObjectSummary[], typed: string): ObjectSummary[] {
  const [matches, whole] = [wordMatcher(typed), typed.trim().toLowerCase()];
  const rankOf = ({ id, name, alias, isOwn }: ObjectSummary): number =>
    id === typed.trim()
      ? 0
      : ([name, alias].some((text) => text?.toLowerCase() === whole) ? 1 : 3) + Number(!isOwn);
  return objects
    .filter(({ id, name, alias }) => matches(id, name, alias))
    .sort((a, b) => rankOf(a) - rankOf(b));
}
