import { defineWords } from '../../base/wording';

export const words = defineWords({
  rowGone: [
    'The table was changed from elsewhere, and no longer has that row.',
    '表格已被其他操作更改，那一行已不存在。',
    '表格已被其他操作變更，那一列已不存在。',
  ],
  columnGone: [
    'The table was changed from elsewhere, and no longer has the column “{{name}}”.',
    '表格已被其他操作更改，“{{name}}”列已不存在。',
    '表格已被其他操作變更，「{{name}}」欄已不存在。',
  ],
});
