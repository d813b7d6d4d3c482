import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  notStored: [
    'An edit of {{name}} was not made',
    '对 {{name}} 的一处修改未能生效',
    '對 {{name}} 的一處修改未能生效',
  ],
  typedValues: ['What you entered', '你输入的内容', '你輸入的內容'],
  importing: ['Reading {{name}}', '正在读取 {{name}}', '正在讀取 {{name}}'],
  notImported: [
    '{{name}} was not imported. Nothing was changed',
    '未能导入 {{name}}，没有做任何修改',
    '未能匯入 {{name}}，沒有做任何修改',
  ],
  misfits: [
    'Values that do not fit, by row and column of the CSV',
    '不合要求的值（按 CSV 的行和列）',
    '不合要求的值（依 CSV 的列和欄）',
  ],
  imported: [
    'Imported {{name}}. Cells changed: {{cells}}. Rows added: {{added}}',
    '已导入 {{name}}：修改了 {{cells}} 个单元格，添加了 {{added}} 行',
    '已匯入 {{name}}：修改了 {{cells}} 個儲存格，新增了 {{added}} 列',
  ],
  absent: [
    '{{count}} rows of the table are not in the CSV. They were kept.',
    '表格中有 {{count}} 行不在 CSV 中，已保留。',
    '表格中有 {{count}} 列不在 CSV 中，已保留。',
    'One row of the table is not in the CSV. It was kept.',
  ],
  deleteAbsent: ['Delete these rows', '删除这些行', '刪除這些列', 'Delete that row'],
  unknownColumns: [
    'Columns that the table lacks, and that were left out',
    '表格中没有的列（已忽略）',
    '表格中沒有的欄（已略過）',
  ],
  definitionsTaken: [
    '{{count}} table definitions will name and type the columns of the DBC files of their names',
    '已载入 {{count}} 个表格定义，将用于同名 DBC 文件的列名和类型',
    '已載入 {{count}} 個表格定義，將用於同名 DBC 檔案的欄名和類型',
    'The definition will name and type the columns of the DBC file of its name',
  ],
  definitionsRefused: [
    'Not every table definition could be read',
    '部分表格定义无法读取',
    '部分表格定義無法讀取',
  ],
  notRemembered: [
    'The browser would not store it, so it lasts only until this page is closed.',
    '浏览器拒绝存储，因此只在关闭本页面之前有效。',
    '瀏覽器拒絕儲存，因此只在關閉本頁面之前有效。',
  ],
  whichEncoding: ['Which of these reads right?', '哪一种显示正确？', '哪一種顯示正確？'],
  encodingUnsaid: [
    '{{name}} is not in UTF-8, and does not say which encoding it has. If none is right, save it as “CSV UTF-8”.',
    '{{name}} 不是 UTF-8，也没有标明编码。如果都不正确，请将它另存为“CSV UTF-8”。',
    '{{name}} 不是 UTF-8，也沒有標明編碼。如果都不正確，請將它另存為「CSV UTF-8」。',
  ],
  gbk: ['Simplified Chinese (GBK)', '简体中文（GBK）', '簡體中文（GBK）'],
  big5: ['Traditional Chinese (Big5)', '繁体中文（Big5）', '繁體中文（Big5）'],
  'euc-kr': ['Korean (EUC-KR)', '韩文（EUC-KR）', '韓文（EUC-KR）'],
  shift_jis: ['Japanese (Shift JIS)', '日文（Shift JIS）', '日文（Shift JIS）'],
  'windows-1251': ['Cyrillic (Windows-1251)', '西里尔文（Windows-1251）', '西里爾文（Windows-1251）'],
  'windows-1250': ['Central European (Windows-1250)', '中欧（Windows-1250）', '中歐（Windows-1250）'],
  'windows-1252': ['Western European (Windows-1252)', '西欧（Windows-1252）', '西歐（Windows-1252）'],
  'windows-1254': ['Turkish (Windows-1254)', '土耳其文（Windows-1254）', '土耳其文（Windows-1254）'],
  whichRows: [
    'Where do the rows of {{name}} belong?',
    '{{name}} 的各行应该放到哪里？',
    '{{name}} 的各列應該放到哪裡？',
  ],
  byPosition: ['Each row goes to the row of its number', '按行号对应', '依列號對應'],
  byOrder: ['Rows of one name go by their order', '同名的行按先后顺序对应', '同名的列依先後順序對應'],
  byContent: [
    'Unchanged rows stay, and the others go to the next row of their name',
    '未改动的行保持原位，其余对应到下一个同名的行',
    '未變更的列保持原位，其餘對應到下一個同名的列',
  ],
  asNewRows: ['The unclear rows are new', '无法确定的行作为新行添加', '無法確定的列作為新列加入'],
  tally: [
    'Cells changed: {{cells}}. Rows added: {{added}}',
    '修改 {{cells}} 个单元格，添加 {{added}} 行',
    '修改 {{cells}} 個儲存格，新增 {{added}} 列',
  ],
  changedCell: [
    'Row {{row}}, {{name}} › {{heading}}: {{former}} → {{text}}',
    '第 {{row}} 行 {{name}} › {{heading}}：{{former}} → {{text}}',
    '第 {{row}} 列 {{name}} › {{heading}}：{{former}} → {{text}}',
  ],
  addedRow: ['New row: {{cells}}', '新行：{{cells}}', '新列：{{cells}}'],
  misfitCount: [
    'Values that do not fit: {{found}}',
    '不合要求的值：{{found}} 个',
    '不合要求的值：{{found}} 個',
  ],
});
