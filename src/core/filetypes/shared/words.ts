import { defineWords } from '../../base/wording';

export const words = defineWords({
  previewTooLarge: [
    'The file has {{found}} bytes; the limit for a preview is {{limit}}.',
    '文件有 {{found}} 字节，而预览的上限是 {{limit}} 字节。',
    '檔案有 {{found}} 位元組，而預覽的上限是 {{limit}} 位元組。',
  ],
  pictureSideTooLong: [
    'The picture is {{width}} × {{height}}; the limit is {{limit}} pixels a side.',
    '图片尺寸是 {{width}} × {{height}}，而每边的上限是 {{limit}} 像素。',
    '圖片尺寸是 {{width}} × {{height}}，而每邊的上限是 {{limit}} 像素。',
  ],
  pictureTooLarge: [
    'The picture is {{width}} × {{height}}; the limit is {{limit}} pixels in all.',
    '图片尺寸是 {{width}} × {{height}}，而总像素数的上限是 {{limit}}。',
    '圖片尺寸是 {{width}} × {{height}}，而總像素數的上限是 {{limit}}。',
  ],
  spriteTooLarge: [
    'The sprite’s frames have more than the limit of {{limit}} pixels in all.',
    '精灵图各帧的像素总数超过了 {{limit}} 的上限。',
    '精靈圖各幀的像素總數超過了 {{limit}} 的上限。',
  ],
  tooManyFrames: [
    'The sprite has {{found}} frames; the limit is {{limit}}.',
    '精灵图有 {{found}} 帧，而上限是 {{limit}} 帧。',
    '精靈圖有 {{found}} 幀，而上限是 {{limit}} 幀。',
  ],
  tooManyCells: [
    'The table has more than the limit of {{limit}} cells.',
    '表格超过了 {{limit}} 个单元格的上限。',
    '表格超過了 {{limit}} 個儲存格的上限。',
  ],
  tooManyRows: [
    'The table has more than the limit of {{limit}} rows.',
    '表格超过了 {{limit}} 行的上限。',
    '表格超過了 {{limit}} 列的上限。',
  ],
  tooManyColumns: [
    'The table has more than the limit of {{limit}} columns.',
    '表格超过了 {{limit}} 列的上限。',
    '表格超過了 {{limit}} 欄的上限。',
  ],
  tableTextTooLong: [
    'The table’s cells hold more than the limit of {{limit}} characters in all.',
    '表格里的文字总数超过了 {{limit}} 个字符的上限。',
    '表格裡的文字總數超過了 {{limit}} 個字元的上限。',
  ],
});
