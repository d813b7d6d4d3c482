// The browser's own in a browser. Node's lacks half of code page 949, and misreads windows-1252.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { concatBytes } from './bytes';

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

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
const decoders = new Map<string, { decode(bytes: Uint8Array): string }>();

export function decodeText(bytes: Uint8Array, encoding: Encoding | 'ibm866'): string {
  let decoder = decoders.get(encoding);
  if (!decoder) decoders.set(encoding, (decoder = new TextDecoder(encoding)));
  return decoder.decode(bytes);
}

/** Undefined where the bytes are not valid in that encoding. Throws a RangeError for an unknown label. */
export function decodeStrictly(bytes: Uint8Array, label: string): string | undefined {
  const decoder = label === 'utf-8' ? strictUtf8 : new TextDecoder(label, { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text in a code page hardly ever passes for UTF-8. */
export const isUtf8 = (bytes: Uint8Array): boolean => decodeStrictly(bytes, 'utf-8') !== undefined;

export interface TextEncoding {
  encode(text: string): Uint8Array;
  /** The first character of `text` that this encoding lacks, if any. */
  findMissing(text: string): string | undefined;
}

/** The games use Windows's code pages, which lack what iconv-lite adds under these two labels. */
const WINDOWS_LABELS: Partial<Record<Encoding, string>> = { gbk: 'cp936', big5: 'cp950' };

/** Big5 has two codes for each of these. Windows writes this one, and iconv-lite the other. */
const BIG5_TWINS: Record<string, Uint8Array> = {
  十: Uint8Array.of(0xa4, 0x51),
  卅: Uint8Array.of(0xa4, 0xca),
  '═': Uint8Array.of(0xf9, 0xf9),
  '╞': Uint8Array.of(0xf9, 0xe9),
  '╡': Uint8Array.of(0xf9, 0xeb),
  '╪': Uint8Array.of(0xf9, 0xea),
};
const BIG5_TWIN = new RegExp(`([${Object.keys(BIG5_TWINS).join('')}])`);

/** iconv-lite is large, so it loads when something is first encoded. */
export async function loadEncoding(encoding: Encoding): Promise<TextEncoding> {
  const { default: iconv } = await import('iconv-lite');
  const label = WINDOWS_LABELS[encoding] ?? encoding;
  const survives = (text: string): boolean =>
    iconv.decode(iconv.encode(text, label), label, { stripBOM: false }) === text;
  const encodeBig5 = (text: string): Uint8Array =>
    concatBytes(
      text.split(BIG5_TWIN).map((part, at) => (at % 2 ? BIG5_TWINS[part] : iconv.encode(part, label))),
    );
  return {
    encode: encoding === 'big5' ? encodeBig5 : (text) => new Uint8Array(iconv.encode(text, label)),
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
