import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  objectChanges: ['Changes to objects', '对物体的修改', '對物件的修改'],
  gamesValue: ['the game’s value', '游戏默认值', '遊戲預設值'],
  narrow: ['Filter the changes', '筛选修改', '篩選修改'],
  order: ['Sort the changes', '修改的排序', '修改的排序'],
  byTime: ['In the order made', '按修改顺序', '依修改順序'],
  byPath: ['By path', '按路径', '依路徑'],
  byKind: ['By kind of change', '按修改类型', '依修改類型'],
  bySize: ['By size', '按大小', '依大小'],
  revertShown: ['Revert these {{count}}', '还原这 {{count}} 项', '還原這 {{count}} 項', 'Revert this one'],
  beforeAndAfter: ['Before and after', '修改前后', '修改前後'],
  before: ['Before', '修改前', '修改前'],
  after: ['After', '修改后', '修改後'],
  noFile: ['No file', '没有文件', '沒有檔案'],
  follows: ['follows from your edits', '随你的修改生成', '隨你的修改產生'],
});
