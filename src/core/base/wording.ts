/**
 * One text in every language, with `{{name}}` for its values. Parts that load on demand keep theirs in a
 * `words.ts` of their own, so that the words load with them.
 */
export type Wording = readonly [
  english: string,
  simplified: string,
  traditional: string,
  /** For where the value `count` is 1. */
  englishSingular?: string,
];

/** Write `export const words = { … } as const satisfies Words`, which keeps the placeholders checkable. */
export type Words = Record<string, Wording>;

export type Language = 'en' | 'zh-Hans' | 'zh-Hant';

export function templateOf(
  [english, simplified, traditional, singular]: Wording,
  language: Language,
  count?: unknown,
): string {
  if (language === 'en') return (count === 1 && singular) || english;
  return language === 'zh-Hans' ? simplified : traditional;
}
