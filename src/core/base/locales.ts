/** The Windows locale ids that these games were published in. */
const LOCALE_TAGS: Record<number, string> = {
  0x404: 'zh-TW',
  0x405: 'cs-CZ',
  0x407: 'de-DE',
  0x409: 'en-US',
  0x40a: 'es-ES',
  0x40c: 'fr-FR',
  0x410: 'it-IT',
  0x411: 'ja-JP',
  0x412: 'ko-KR',
  0x415: 'pl-PL',
  0x416: 'pt-BR',
  0x419: 'ru-RU',
  0x804: 'zh-CN',
  0x809: 'en-GB',
  0x80a: 'es-MX',
  0x816: 'pt-PT',
};

/** Empty for the neutral locale. */
export function localeTag(locale: number): string {
  return locale === 0 ? '' : (LOCALE_TAGS[locale] ?? `0x${locale.toString(16).padStart(4, '0')}`);
}

export const isPublishedLocale = (locale: number): boolean => locale in LOCALE_TAGS;
