import { fillIn, type Problem } from '../core/base/problems';
import { templateOf, type Language, type Wording } from '../core/base/wording';
import { en, type Catalog, type MessageKey } from './en';

export type { Language, MessageKey };

export const LANGUAGES = { en: 'English', 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文' } as const;

const CATALOGS: Record<Language, () => Promise<Catalog>> = {
  en: async () => en,
  'zh-Hans': async () => (await import('./zh-Hans')).catalog,
  'zh-Hant': async () => (await import('./zh-Hant')).catalog,
};

/** Text that is translated when it is shown, so that it follows a change of language. */
export interface Message {
  key: MessageKey | Wording;
  values?: Record<string, string | number | Message | Problem>;
}

export const message = (key: Message['key'], values?: Message['values']): Message => ({ key, values });

let language: Language = 'en';
let catalog: Catalog = en;
/** By their most decimals. They are slow to make, and every row needs one. */
let numberFormats: Intl.NumberFormat[] = [];

export async function loadLanguage(chosen: Language): Promise<void> {
  catalog = await CATALOGS[chosen]();
  language = chosen;
  numberFormats = [];
}

/** The first of the browser's languages that we speak. */
export function pickLanguage(preferred: readonly string[]): Language {
  const tag = preferred.find((candidate) => /^(en|zh|yue)\b/i.test(candidate)) ?? 'en';
  if (/^en/i.test(tag)) return 'en';
  return new Intl.Locale(tag).maximize().script === 'Hant' ? 'zh-Hant' : 'zh-Hans';
}

export const currentLanguage = (): Language => language;

export function formatNumber(value: number, maximumFractionDigits = 3): string {
  numberFormats[maximumFractionDigits] ??= new Intl.NumberFormat(language, { maximumFractionDigits });
  return numberFormats[maximumFractionDigits].format(value);
}

/** A value named `count` also picks the plural form. */
export function t(key: Message['key'], values: Message['values'] = {}): string {
  const shown = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? formatNumber(value) : typeof value === 'object' ? say(value) : value,
  ]);
  const count = values.count as number | undefined;
  const template =
    typeof key === 'string'
      ? (count === 1 && catalog[`${key}_one` as MessageKey]) || catalog[key]
      : templateOf(key, language, count);
  return fillIn(template, Object.fromEntries(shown));
}

export function say(said: Message | Problem): string {
  return t('key' in said ? said.key : said.wording, said.values);
}
