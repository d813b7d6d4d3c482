import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  zipLacksFiles: [
    'The zip does not hold all that {{name}} needs',
    'zip 中没有包含 {{name}} 需要的全部文件',
    'zip 中沒有包含 {{name}} 需要的全部檔案',
  ],
  stockFilesHint: [
    'Files that come with the game need not be imported.',
    '游戏自带的文件不需要导入。',
    '遊戲內建的檔案不需要匯入。',
  ],
  inNoArchive: ['In no open archive', '不在任何已打开的资源包中', '不在任何已開啟的資源包中'],
  needsUnknown: ['What these need could not be read', '无法读取这些文件需要什么', '無法讀取這些檔案需要什麼'],
});
