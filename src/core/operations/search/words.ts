import { defineWords } from '../../base/wording';

export const words = defineWords({
  badHexBytes: [
    'Type bytes as pairs of hex digits, such as 4D 50 51 1A.',
    '请按两位一组输入十六进制字节，例如 4D 50 51 1A。',
    '請按兩位一組輸入十六進位位元組，例如 4D 50 51 1A。',
  ],
  needleTooLong: [
    'The search text is past the limit of {{limit}} characters.',
    '要查找的文字超过了 {{limit}} 个字符的上限。',
    '要尋找的文字超過了 {{limit}} 個字元的上限。',
  ],
});
