import { defineWords } from '../../base/wording';

export const words = defineWords({
  guessed: [
    'The columns’ types are guesses. Drop {{name}}, or the zip of WoWDBDefs, on the page to name and type them.',
    '各列的类型是推测的。将 {{name}} 或 WoWDBDefs 的 zip 拖到页面上，即可得到列名和类型。',
    '各欄的類型是推測的。將 {{name}} 或 WoWDBDefs 的 zip 拖到頁面上，即可得到欄名和類型。',
  ],
  noLayoutFits: [
    '{{name}} has no layout of {{fields}} fields in {{size}} bytes, so the columns’ types are guesses.',
    '{{name}} 中没有 {{fields}} 个字段、每行 {{size}} 字节的布局，因此各列的类型是推测的。',
    '{{name}} 中沒有 {{fields}} 個欄位、每列 {{size}} 位元組的配置，因此各欄的類型是推測的。',
  ],
  definitionChanged: [
    'The table’s definition was replaced while this edit waited.',
    '此修改等待期间，表格的定义被替换了。',
    '此修改等待期間，表格的定義被取代了。',
  ],
  notADefinition: [
    'This is not a table definition: it has no COLUMNS line.',
    '这不是表格定义文件：其中没有 COLUMNS 行。',
    '這不是表格定義檔：其中沒有 COLUMNS 行。',
  ],
  badLine: [
    'Line {{line}} of the definition cannot be read: “{{text}}”.',
    '无法读取定义文件的第 {{line}} 行：“{{text}}”。',
    '無法讀取定義檔的第 {{line}} 行：「{{text}}」。',
  ],
  definitionTooLarge: [
    'The definition has {{found}} bytes; the limit is {{limit}}.',
    '定义文件有 {{found}} 字节，上限为 {{limit}}。',
    '定義檔有 {{found}} 位元組，上限為 {{limit}}。',
  ],
  indexed: [
    'This WDB2 file has an index of its rows and strings, which Reliquary cannot rebuild.',
    '此 WDB2 文件带有行和字符串的索引，Reliquary 无法重建该索引。',
    '此 WDB2 檔案帶有列和字串的索引，Reliquary 無法重建該索引。',
  ],
});
