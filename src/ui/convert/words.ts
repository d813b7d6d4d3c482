import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  addPictures: ['Add pictures as a game format…', '以游戏格式添加图片…', '以遊戲格式加入圖片…'],
  saveAs: ['Convert to', '转换为', '轉換為'],
  title: ['Convert {{count}} files', '转换 {{count}} 个文件', '轉換 {{count}} 個檔案', 'Convert a file'],
  convert: ['Convert', '转换', '轉換'],
  file: ['File', '文件', '檔案'],
  format: ['Format', '格式', '格式'],
  keepSize: ['Scale to the size of the original', '缩放到原图的尺寸', '縮放到原圖的尺寸'],
  before: ['Before', '转换前', '轉換前'],
  after: ['After', '转换后', '轉換後'],
  madeFrom: ['{{path}}, from {{sources}}', '{{path}}，来自 {{sources}}', '{{path}}，來自 {{sources}}'],
  nothingLost: ['Nothing is lost.', '没有任何损失。', '沒有任何損失。'],
  failed: ['It cannot be converted.', '无法转换。', '無法轉換。'],
  someFailed: [
    '{{count}} files cannot be converted, and will be left out.',
    '有 {{count}} 个文件无法转换，将被略过。',
    '有 {{count}} 個檔案無法轉換，將被略過。',
    '1 file cannot be converted, and will be left out.',
  ],
  someRefused: [
    'The game may have trouble with {{count}} files.',
    '有 {{count}} 个文件在游戏中可能出问题。',
    '有 {{count}} 個檔案在遊戲中可能出問題。',
    'The game may have trouble with 1 file.',
  ],
  asIs: ['Store the bytes as they are', '按原样存入，不转换', '依原樣存入，不轉換'],
  asIsHint: [
    'The game may not read a file that is stored unconverted.',
    '未经转换的文件，游戏可能无法读取。',
    '未經轉換的檔案，遊戲可能無法讀取。',
  ],
});
