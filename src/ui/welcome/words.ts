import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  lead: [
    'Repaint the art, rebalance the tables, translate a map. From the game’s files to a finished mod in one tab, with nothing to install.',
    '重绘图片、调整数值、翻译地图。从游戏文件到做好的 MOD，一个标签页就够了，什么都不用安装。',
    '重繪圖片、調整數值、翻譯地圖。從遊戲檔案到做好的 MOD，一個分頁就夠了，什麼都不用安裝。',
  ],
  showcase: ['No game at hand? Pick one of these', '手边没有游戏？挑一个试试', '手邊沒有遊戲？挑一個試試'],
  sprite: ['Repaint a sprite', '重绘精灵图', '重繪精靈圖'],
  spriteText: [
    'Out as PNG, back in the game’s own format.',
    '导出为 PNG，再转回游戏自己的格式。',
    '匯出為 PNG，再轉回遊戲自己的格式。',
  ],
  model: ['Turn a model', '查看模型', '檢視模型'],
  modelText: [
    'Play its animations, and export it as glTF.',
    '播放动画，导出为 glTF。',
    '播放動畫，匯出為 glTF。',
  ],
  table: ['Edit a table', '编辑数据表', '編輯資料表'],
  tableText: [
    'Units, items and skills, as in a spreadsheet.',
    '单位、物品和技能，像电子表格一样修改。',
    '單位、物品和技能，像試算表一樣修改。',
  ],
  translation: ['Translate a map', '翻译地图', '翻譯地圖'],
  translationText: [
    'Every text that a player sees, in one list.',
    '玩家看到的每段文字，都在一张表里。',
    '玩家看到的每段文字，都在一張表裡。',
  ],
  recent: ['Recent', '最近打开', '最近開啟'],
  withChanges: ['With stored changes', '存有修改', '存有修改'],
  notSaved: ['unsaved', '未保存', '未儲存'],
  downloaded: ['downloaded', '已下载', '已下載'],
  pickAgain: ['pick it again to open it', '需要重新选择文件', '需要重新選擇檔案'],
  forgetOne: ['Forget the changes to {{name}}', '清除对 {{name}} 的修改', '清除對 {{name}} 的修改'],
});
