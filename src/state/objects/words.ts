import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  slot: ['{{name}}, {{field}}', '{{name}}，{{field}}', '{{name}}，{{field}}'],
  slotWithLevel: [
    '{{name}}, {{field}}, level {{level}}',
    '{{name}}，{{field}}，等级 {{level}}',
    '{{name}}，{{field}}，等級 {{level}}',
  ],
  yes: ['yes', '是', '是'],
  no: ['no', '否', '否'],
  object: ['Object', '物体', '物件'],
  level: ['Level', '等级', '等級'],
  deleteUsed: ['Delete {{name}}?', '删除 {{name}}？', '刪除 {{name}}？'],
  stillUsed: [
    '{{count}} places still refer to it.',
    '仍有 {{count}} 处引用它。',
    '仍有 {{count}} 處參照它。',
    'One place still refers to it.',
  ],
  namesRow: [
    'This column says which object the row belongs to.',
    '此列说明该行属于哪个物体。',
    '此欄說明該列屬於哪個物件。',
  ],
  rowsAreObjects: [
    'Each row is an object. To add one, use New object.',
    '每一行都是一个物体。要添加，请使用“新建物体”。',
    '每一列都是一個物件。要新增，請使用「新增物件」。',
  ],
  noSuchRowOfObjects: [
    'The table has no row with this id and level, or the CSV has it twice.',
    '表中没有此 ID 和等级的行，或者它在 CSV 中出现了两次。',
    '表中沒有此 ID 和等級的列，或者它在 CSV 中出現了兩次。',
  ],
  lacksThisField: ['This object has no such field.', '此物体没有这个字段。', '此物件沒有這個欄位。'],
  inFirstLevel: [
    'This field has no levels. Change it in the object’s first row.',
    '此字段不分等级，请在该物体的第一行修改。',
    '此欄位不分等級，請在該物件的第一列修改。',
  ],
  valuesImported: [
    '{{name}} changed {{count}} values.',
    '{{name}} 修改了 {{count}} 个值。',
    '{{name}} 修改了 {{count}} 個值。',
    '{{name}} changed one value.',
  ],
});
