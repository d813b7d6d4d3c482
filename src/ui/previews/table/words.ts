import { defineWords } from '../../../core/base/wording';

export const words = defineWords({
  importCsv: ['Import CSV', '导入 CSV', '匯入 CSV'],
  onlyChanged: [
    'Only changed rows ({{found}})',
    '只显示修改过的行（{{found}}）',
    '只顯示修改過的列（{{found}}）',
  ],
  layout: ['Columns as in build', '列布局对应的版本', '欄配置對應的版本'],
  guessed: ['guessed', '推测', '推測'],
  kind: ['Read this column as', '此列的读取方式', '此欄的讀取方式'],
  integer: ['Whole numbers', '整数', '整數'],
  float: ['Decimal numbers', '小数', '小數'],
  text: ['Texts', '文本', '文字'],
  notEditableHere: [
    'Files can be changed only in their own archive’s tab.',
    '只能在文件所属资源包的标签页中修改它。',
    '只能在檔案所屬資源包的分頁中修改它。',
  ],
  linkedRow: ['{{name}}, row {{row}}', '{{name}} 第 {{row}} 行', '{{name}} 第 {{row}} 列'],
  notOpen: [
    'In no open archive: {{names}}.',
    '已打开的资源包里没有：{{names}}。',
    '已開啟的資源包裡沒有：{{names}}。',
  ],
  textFor: ['Text for the new key “{{key}}”', '新键“{{key}}”的文本', '新鍵「{{key}}」的文字'],
  keyMayExist: [
    'Not open: {{names}}. If the key is there, your text replaces the game’s.',
    '未打开：{{names}}。如果其中已有此键，你的文本会取代游戏的文本。',
    '未開啟：{{names}}。如果其中已有此鍵，你的文字會取代遊戲的文字。',
  ],
  addString: ['Add to {{name}}', '加入 {{name}}', '加入 {{name}}'],
  fetchDefinition: ['Fetch its definition from {{host}}', '从 {{host}} 获取定义', '從 {{host}} 取得定義'],
});
