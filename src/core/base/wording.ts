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

export type NamedWording = Wording & { readonly code: string };

/** Gives each wording its key as its code, and keeps the placeholders checkable. */
export function defineWords<const Words extends Record<string, Wording>>(
  words: Words,
): { [Code in keyof Words]: Words[Code] & { readonly code: Code } } {
  for (const [code, wording] of Object.entries(words)) Object.assign(wording, { code });
  return words as never;
}

export type Language = 'en' | 'zh-Hans' | 'zh-Hant';

export function templateOf(
  [english, simplified, traditional, singular]: Wording,
  language: Language,
  count?: unknown,
): string {
  if (language === 'en') return (count === 1 && singular) || english;
  return language === 'zh-Hans' ? simplified : traditional;
}
