/** Labels that TextDecoder and iconv-lite both understand. */
export const CODE_PAGES = [
  'utf-8',
  'gbk',
  'big5',
  'euc-kr',
  'shift_jis',
  'windows-1251',
  'windows-1252',
] as const;
export type CodePage = (typeof CODE_PAGES)[number];
export type Encoding = CodePage | 'utf-16le' | 'utf-16be';

const decoders = new Map<Encoding, { decode(bytes: Uint8Array): string }>();

export function decodeText(bytes: Uint8Array, encoding: Encoding): string {
  let decoder = decoders.get(encoding);
  if (!decoder) decoders.set(encoding, (decoder = new TextDecoder(encoding)));
  return decoder.decode(bytes);
}

export interface TextEncoding {
  encode(text: string): Uint8Array;
  /** The first character of `text` that this encoding lacks, if any. */
  findMissing(text: string): string | undefined;
}

/** The games use Windows's code pages, which lack what iconv-lite adds under these two labels. */
const WINDOWS_LABELS: Partial<Record<Encoding, string>> = { gbk: 'cp936', big5: 'cp950' };

/** iconv-lite is large, so it loads when something is first encoded. */
export async function loadEncoding(encoding: Encoding): Promise<TextEncoding> {
  const { default: iconv } = await import('iconv-lite');
  const label = WINDOWS_LABELS[encoding] ?? encoding;
  const survives = (text: string): boolean =>
    iconv.decode(iconv.encode(text, label), label, { stripBOM: false }) === text;
  return {
    encode: (text) => new Uint8Array(iconv.encode(text, label)),
    findMissing: (text) => (survives(text) ? undefined : [...text].find((character) => !survives(character))),
  };
}

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

const utf8 = new TextEncoder();

export function utf8Length(text: string): number {
  return isAscii(text) ? text.length : utf8.encode(text).length;
}
