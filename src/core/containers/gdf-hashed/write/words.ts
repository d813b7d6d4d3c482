import type { Words } from '../../../base/wording';

export const words = {
  patcherCannotAdd: [
    'The game can read this archive, but its patcher will find no free slot to add a file. The table can be made anew only once every file has a name: find the missing names, or delete those files.',
    '游戏可以读取这个资源包，但它的更新程序将找不到空槽位来添加文件。只有每个文件都有名字，才能重建哈希表：请找回缺少的文件名，或删除这些文件。',
    '遊戲可以讀取這個資源包，但它的更新程式將找不到空槽位來新增檔案。只有每個檔案都有名稱，才能重建雜湊表：請找回缺少的檔名，或刪除這些檔案。',
  ],
} as const satisfies Words;
