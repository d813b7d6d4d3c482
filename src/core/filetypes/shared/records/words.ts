import { defineWords } from '../../../base/wording';

export const words = defineWords({
  notInRange: [
    'The value must be a whole number from {{min}} to {{max}}.',
    '该值必须是 {{min}} 到 {{max}} 之间的整数。',
    '這個值必須是 {{min}} 到 {{max}} 之間的整數。',
  ],
  notANumber: [
    'The value must be a number, such as 1.25.',
    '该值必须是数字，例如 1.25。',
    '這個值必須是數字，例如 1.25。',
  ],
  textTooLong: [
    'The text has {{found}} characters; there is room for {{limit}}.',
    '文本有 {{found}} 个字符，最多只能容纳 {{limit}} 个。',
    '文字有 {{found}} 個字元，最多只能容納 {{limit}} 個。',
  ],
  zeroInText: ['The text cannot hold a zero character.', '文本不能包含空字符。', '文字不能包含空字元。'],
  noSuchField: ['There is no field “{{key}}”.', '没有“{{key}}”这个字段。', '沒有「{{key}}」這個欄位。'],
});
