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
});
