import { defineWords } from '../core/base/wording';

export const words = defineWords({
  gathering: ['Gathering texts', '正在收集文本', '正在收集文字'],
  notGathered: ['The texts could not be gathered', '无法收集文本', '無法收集文字'],
  notStored: [
    'A translation could not be stored. It is still in Translate.',
    '译文未能写入，但仍保留在“翻译”中。',
    '譯文未能寫入，但仍保留在「翻譯」中。',
  ],
  notImported: ['{{name}} was not imported', '未能导入 {{name}}', '未能匯入 {{name}}'],
  imported: [
    'Translated {{count}} texts',
    '已翻译 {{count}} 处文本',
    '已翻譯 {{count}} 處文字',
    'Translated 1 text',
  ],
  replaced: [
    '{{count}} of them had another translation. Undo brings it back.',
    '其中 {{count}} 处原有别的译文，撤销即可恢复。',
    '其中 {{count}} 處原有別的譯文，復原即可還原。',
  ],
  refused: ['{{count}} rows were refused', '{{count}} 行被拒绝', '{{count}} 列遭到拒絕', '1 row was refused'],
  unmatched: [
    '{{count}} rows are unmatched',
    '{{count}} 行没有匹配的原文',
    '{{count}} 列沒有相符的原文',
    '1 row is unmatched',
  ],
  warnings: [
    '{{count}} rows need a check',
    '{{count}} 行需要检查',
    '{{count}} 列需要檢查',
    '1 row needs a check',
  ],
  row: ['Row {{row}}: {{text}}', '第 {{row}} 行：{{text}}', '第 {{row}} 列：{{text}}'],
});
