import type { Words } from '../../../base/wording';

export const words = {
  zeroCharacter: [
    'This text cannot hold the character U+0000.',
    '此文本不能包含字符 U+0000。',
    '此文字不能包含字元 U+0000。',
  ],
  tooLong: [
    'The text has {{found}} bytes; this place holds {{limit}}.',
    '文本有 {{found}} 字节，此处最多 {{limit}} 字节。',
    '文字有 {{found}} 位元組，此處最多 {{limit}} 位元組。',
  ],
  noSuchText: [
    'The file no longer has the text “{{key}}”.',
    '文件中已没有文本“{{key}}”。',
    '檔案中已沒有文字「{{key}}」。',
  ],
} as const satisfies Words;
