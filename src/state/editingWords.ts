import { defineWords } from '../core/base/wording';

export const words = defineWords({
  wasElsewhere: [
    'That step changed another part of {{name}}, not this archive.',
    '那一步改动的是 {{name}} 的其他部分，不是这个资源包。',
    '那一步改動的是 {{name}} 的其他部分，不是這個資源包。',
  ],
  onlyShown: [
    'In folders, files that the filter hides were left as they are.',
    '文件夹里被筛选隐藏的文件没有变动。',
    '資料夾裡被篩選隱藏的檔案沒有變動。',
  ],
  deletedCount: [
    '{{count}} files marked for deletion',
    '{{count}} 个文件已标记为删除',
    '{{count}} 個檔案已標記為刪除',
    '1 file marked for deletion',
  ],
  movedCount: ['{{count}} files moved', '已移动 {{count}} 个文件', '已移動 {{count}} 個檔案', '1 file moved'],
  sameAsBefore: [
    'Nothing changed: the file has these very bytes already',
    '没有变化：文件的内容本来就是这样',
    '沒有變化：檔案的內容本來就是這樣',
  ],
  takeNote: ['Take note', '请注意', '請注意'],
  leftOutInReview: ['Left out, as the review showed', '已按检查时的选择略过', '已依檢查時的選擇略過'],
  deleteHidden: ['Delete the whole selection?', '要删除全部所选项目吗？', '要刪除全部所選項目嗎？'],
  deleteHiddenBody: [
    '{{count}} selected items are in closed folders, or hidden by the filter.',
    '有 {{count}} 个所选项目位于已折叠的文件夹中，或被筛选隐藏。',
    '有 {{count}} 個所選項目位於已摺疊的資料夾中，或被篩選隱藏。',
    '1 selected item is in a closed folder, or hidden by the filter.',
  ],
});
