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
});
