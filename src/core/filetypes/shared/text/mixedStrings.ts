import { concatBytes, toByteString } from '../../../base/bytes';
import { decodeText, type Encoding } from '../../../base/text';
import { detectEncoding } from './encoding';

/**
 * StarCraft's strings declare no encoding. Editors write the code page of their Windows or, since Remastered, UTF-8,
 * so one file can have both. They also cut a string at a byte count, which may fall inside a character.
 */
export interface MixedStrings {
  /** The code page of the strings that are not UTF-8, if there are any. */
  legacy?: Encoding;
  /** For ASCII, which fits both, it is `legacy` where there is one. */
  encodingOf(bytes: Uint8Array): Encoding;
  /** Without the half character that a cut has left. */
  read(bytes: Uint8Array): string;
}

const WHOLE_UTF8 = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
const CUT_UTF8 = /([\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;
const HIGH_BYTE = /[\x80-\xff]/;
/** A syllable or two of a double-byte code page can pass for UTF-8's accented letters, but stand in no Latin word. */
const LOOKALIKES = /(?<![a-z])([\xc2-\xcf][\xa1-\xbf])+(?![a-z])/gi;
/** In code page 949: symbols, letters and the common syllables. */
const COMMON_KOREAN = /^[\xa1-\xac\xb0-\xc8][\xa1-\xfe]/;
const KOREAN_SHARE = 0.85;

function isUtf8(text: string): boolean {
  const whole = text.replace(CUT_UTF8, '');
  return HIGH_BYTE.test(whole) && !HIGH_BYTE.test(whole.replace(WHOLE_UTF8, ''));
}

/** A title is too short for statistics, and most maps that are not Western are Korean. */
async function codePageOf(strings: readonly Uint8Array[]): Promise<Encoding> {
  const sample = concatBytes(strings.flatMap((bytes) => [bytes, Uint8Array.of(0x20)]));
  const pairs = toByteString(sample).match(/[\x80-\xff][^\0- ]/g) ?? [];
  const shareOf = (pattern: RegExp): number =>
    pairs.filter((pair) => pattern.test(pair)).length / pairs.length;
  if (shareOf(COMMON_KOREAN) >= KOREAN_SHARE) return 'euc-kr';
  if (!(shareOf(/[\x80-\xff]$/) > 1 / 3)) return 'windows-1252';
  const guess = await detectEncoding(sample.filter((byte) => byte >= 0x20));
  return guess === 'utf-8' ? 'euc-kr' : guess;
}

/** `strings` are all of one file's. `chosen` is the user's code page, which leaves those in UTF-8 as they are. */
export async function readMixedStrings(
  strings: readonly Uint8Array[],
  chosen?: Encoding,
): Promise<MixedStrings> {
  const others = strings.filter(
    (bytes) => bytes.some((byte) => byte >= 0x80) && !isUtf8(toByteString(bytes)),
  );
  const legacy = chosen ?? (others.length > 0 ? await codePageOf(others) : undefined);
  const isDoubleByte = legacy !== undefined && !legacy.startsWith('windows');
  const encodingOf = (bytes: Uint8Array): Encoding => {
    const text = toByteString(bytes);
    const isLookalike = isDoubleByte && !HIGH_BYTE.test(text.replace(LOOKALIKES, ''));
    return isUtf8(text) && !isLookalike ? 'utf-8' : (legacy ?? 'utf-8');
  };
  return {
    legacy,
    encodingOf,
    read: (bytes) => decodeText(bytes, encodingOf(bytes)).replace(/\ufffd(?=\0*$)/, ''),
  };
}

/** Colours, hot keys and the zeros between a name's parts, written as modding tools write them: `<3>`. */
export function showControls(text: string): string {
  return text.replace(/[^\n -\uffff]|<(?=([12]?\d|3[01]|60)>)/g, (control) => `<${control.charCodeAt(0)}>`);
}

/** Undoes `showControls`. */
export function storeControls(shown: string): string {
  return shown.replace(/<([12]?\d|3[01]|60)>/g, (_, code: string) => String.fromCharCode(Number(code)));
}
