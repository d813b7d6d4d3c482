import { defineWords } from '../base/wording';

export const words = defineWords({
  noSuchFile: ['The archive has no file at {{path}}.', '资源包里没有 {{path}}。', '資源包裡沒有 {{path}}。'],
  notStored: [
    'It is a system file or the archive’s own record, and is not stored.',
    '这是系统文件或资源包自己的记录，不会存入。',
    '這是系統檔案或資源包自己的紀錄，不會存入。',
  ],
  otherExtension: [
    'A file of that format must be called {{path}}.',
    '这种格式的文件必须命名为 {{path}}。',
    '這種格式的檔案必須命名為 {{path}}。',
  ],
  noPicture: [
    '{{path}} is not a picture or a sprite.',
    '{{path}} 不是图片或精灵图。',
    '{{path}} 不是圖片或精靈圖。',
  ],
  notAZip: ['{{name}} is not a zip.', '{{name}} 不是 zip。', '{{name}} 不是 zip。'],
  noArchiveIn: [
    'There is no MPQ or GDF archive at {{name}}.',
    '{{name}} 那里没有 MPQ 或 GDF 资源包。',
    '{{name}} 那裡沒有 MPQ 或 GDF 資源包。',
  ],
  chooseMember: [
    '{{name}} holds several archives. Name one as the option member: {{paths}}',
    '{{name}} 里有多个资源包。请用 member 选项指定一个：{{paths}}',
    '{{name}} 裡有多個資源包。請用 member 選項指定一個：{{paths}}',
  ],
  noDisk: [
    'A path works only in Node. Use bytes or a Blob here.',
    '只有在 Node 里才能使用路径。这里请用字节或 Blob。',
    '只有在 Node 裡才能使用路徑。這裡請用位元組或 Blob。',
  ],
  noSuchArchiveFormat: [
    'There is no format “{{format}}”. These are known: {{known}}.',
    '没有“{{format}}”这种格式。已知的有：{{known}}。',
    '沒有「{{format}}」這種格式。已知的有：{{known}}。',
  ],
  wrongArgument: [
    '{{name}} must be {{wanted}}, but is {{found}}.',
    '{{name}} 必须是 {{wanted}}，而传入的是 {{found}}。',
    '{{name}} 必須是 {{wanted}}，而傳入的是 {{found}}。',
  ],
  pathLacksName: [
    'The path “{{path}}” does not end in a file’s name.',
    '路径“{{path}}”的末尾没有文件名。',
    '路徑「{{path}}」的結尾沒有檔名。',
  ],
  listfileIsPath: [
    'listfile takes the names themselves, not a path. Read {{path}} and pass its content.',
    'listfile 接受的是文件名列表本身，而不是路径。请读取 {{path}} 并传入其内容。',
    'listfile 接受的是檔名清單本身，而不是路徑。請讀取 {{path}} 並傳入其內容。',
  ],
  noTable: ['{{path}} is not a table.', '{{path}} 不是表格。', '{{path}} 不是表格。'],
  noSuchColumn: [
    '{{path}} has no column “{{name}}”.',
    '{{path}} 没有“{{name}}”列。',
    '{{path}} 沒有「{{name}}」欄。',
  ],
  noRowWithKey: [
    'No row of {{path}} has “{{key}}” as its {{columns}}.',
    '{{path}} 中没有 {{columns}} 为“{{key}}”的行。',
    '{{path}} 中沒有 {{columns}} 為「{{key}}」的列。',
  ],
  keyOfSeveralRows: [
    'Rows {{rows}} of {{path}} all have the key “{{key}}”. Name one as { row: n }.',
    '{{path}} 的第 {{rows}} 行的键都是“{{key}}”。请用 { row: n } 指定一行。',
    '{{path}} 的第 {{rows}} 列的鍵都是「{{key}}」。請用 { row: n } 指定一列。',
  ],
  rowsHaveNoKey: [
    'Only its position tells a row of {{path}}. Name one as { row: n }.',
    '{{path}} 的行只能按位置区分。请用 { row: n } 指定一行。',
    '{{path}} 的列只能依位置區分。請用 { row: n } 指定一列。',
  ],
});
