import { defineWords } from '../../../base/wording';

export const words = defineWords({
  patcherCannotAdd: [
    'The game can read this archive, but its patcher will find no free slot to add a file. The table can be made anew only once every file has a name: find the missing names, or delete those files.',
    '游戏可以读取这个资源包，但它的更新程序将找不到空槽位来添加文件。只有每个文件都有名字，才能重建哈希表：请找回缺少的文件名，或删除这些文件。',
    '遊戲可以讀取這個資源包，但它的更新程式將找不到空槽位來新增檔案。只有每個檔案都有名稱，才能重建雜湊表：請找回缺少的檔名，或刪除這些檔案。',
  ],
  gdfNeedsListfile: [
    "The game's patcher needs (listfile), and without it no file has a name. Revert its deletion to keep it.",
    '游戏的更新程序需要 (listfile)，没有它所有文件都会失去名字。请还原这次删除。',
    '遊戲的更新程式需要 (listfile)，沒有它所有檔案都會失去名字。請還原這次刪除。',
  ],
});
