import { defineWords } from '../../../base/wording';

export const words = defineWords({
  fileTooLarge: [
    '{{name}} has {{found}} bytes, and this format or game allows {{limit}} for one file. Make it smaller or leave it out.',
    '{{name}} 有 {{found}} 字节，而这种格式或游戏的单个文件上限是 {{limit}} 字节。请缩小或去掉它。',
    '{{name}} 有 {{found}} 位元組，而這種格式或遊戲的單個檔案上限是 {{limit}} 位元組。請縮小或去掉它。',
  ],
  archiveTooLarge: [
    'With {{name}} the archive would have {{found}} bytes or more, and this format or game allows {{limit}}. Leave files out, or compact the archive.',
    '加上 {{name}} 之后，资源包至少有 {{found}} 字节，而这种格式或游戏的上限是 {{limit}} 字节。请去掉一些文件，或整理空间。',
    '加上 {{name}} 之後，資源包至少有 {{found}} 位元組，而這種格式或遊戲的上限是 {{limit}} 位元組。請去掉一些檔案，或整理空間。',
  ],
  entryCannotBeKept: [
    '{{name}} is damaged: its data is not where the archive says. Replace or delete it, then save again.',
    '{{name}} 已损坏：数据不在资源包记录的位置。请替换或删除它，再重新保存。',
    '{{name}} 已損壞：資料不在資源包記錄的位置。請替換或刪除它，再重新儲存。',
  ],
  newFilesUnlisted: [
    'New names that no (listfile) records: {{total}}. The game finds these files, but tools will show them without names.',
    '有 {{total}} 个新文件名没有记录在 (listfile) 里。游戏能找到这些文件，但工具里不会显示它们的名字。',
    '有 {{total}} 個新檔名沒有記錄在 (listfile) 裡。遊戲能找到這些檔案，但工具裡不會顯示它們的名字。',
  ],
});
