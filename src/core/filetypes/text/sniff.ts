import { decodeText } from '../../base/text';
import { readByteOrderMark } from '../shared/text/byteOrderMark';

const DIALECTS: [RegExp, string][] = [
  [/^\s*(<!doctype html|<html)/i, 'html'],
  [/^\s*(<\?xml[^>]*>\s*)?<svg/, 'svg'],
  [/^\s*(<\?xml|<!--|<[A-Za-z][\w:]*(>|\s+[\w:]+=))/, 'xml'],
  [/^Version\s*\{\s*FormatVersion/m, 'mdl'],
  [/^\s*(StringList\s*\{|Frame +"\w+" +")/m, 'fdf'],
  [/^STRING \d+\s*(\/\/.*\s*)?\{/m, 'wts'],
  [/^[ \t]*((constant +)?(function|native) +\w+ +takes |(end)?globals[ \t]*$)/m, 'j'],
  [/^[ \t]*(local +(function +)?\w+ *[=(,]|function +[\w.:]+ *\([^{\n]*$|gg_\w+ = nil)/m, 'lua'],
  [/^\[[^\]\n]+\][ \t]*\r?\n(.*\r?\n){0,3}[^=\n]+=/m, 'ini'],
];

/** Tabs, line ends, form feed, the DOS end mark and escape. */
const isTextControl = (code: number): boolean => (code >= 9 && code <= 13) || code === 26 || code === 27;

/** Every code page that we offer keeps bytes below 0x20 for control characters, so one test serves all. */
function looksLikeText(codes: Uint8Array | Uint16Array, tolerance: number): boolean {
  let end = codes.length;
  while (end > 0 && codes[end - 1] === 0) end--;
  let straysLeft = end * tolerance;
  for (let at = 0; at < end && straysLeft >= 0; at++)
    if (codes[at] < 0x20 && !isTextControl(codes[at])) straysLeft--;
  return end > 0 && end * 2 > codes.length && straysLeft >= 0;
}

export function sniffText(head: Uint8Array, named: string, isNamedText: boolean): string | undefined {
  const mark = readByteOrderMark(head);
  const marked = mark && decodeText(head, mark.encoding);
  const codes = marked === undefined ? head : Uint16Array.from(marked, (letter) => letter.charCodeAt(0));
  // The games write colours as control characters, so what is known to be text may hold some.
  if (!looksLikeText(codes, isNamedText || mark ? 0.05 : 0.002)) return undefined;
  const text = marked ?? decodeText(head, 'windows-1252');
  if (text.startsWith('ID;P')) return 'slk';
  if (isNamedText) return named;
  const dialect = DIALECTS.find(([pattern]) => pattern.test(text))?.[1];

  // Uniform binary data, such as a shadow map of 0xFF, has no control characters either.
  const isVaried = codes.some((code) => code !== codes[0]);
  return dialect ?? (isVaried && (text.length < 1024 || /\s/.test(text)) ? 'txt' : undefined);
}
