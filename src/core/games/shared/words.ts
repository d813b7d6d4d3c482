import { defineWords } from '../../base/wording';

export const words = defineWords({
  singlePatch: [
    'The game loads a patch archive only as {{name}} in its folder. If its official patch has that name, do not overwrite it: open a copy of it here and import these files.',
    '游戏只会加载其文件夹里名为 {{name}} 的补丁包。如果官方补丁已经用了这个名字，请不要覆盖：在这里打开它的副本，再导入这些文件。',
    '遊戲只會載入其資料夾裡名為 {{name}} 的補丁包。如果官方補丁已經用了這個名稱，請不要覆寫：在這裡開啟它的副本，再匯入這些檔案。',
  ],
  mapSavedWhole: [
    'A map takes no patch archive, so the game cannot use this file. To play the changes, save the whole map.',
    '地图不支持补丁包，游戏无法使用此文件。要在游戏中使用这些修改，请保存整张地图。',
    '地圖不支援補丁包，遊戲無法使用此檔案。要在遊戲中使用這些修改，請儲存整張地圖。',
  ],
  minimap: ['Minimap', '小地图', '小地圖'],
  author: ['Author', '作者', '作者'],
  mapSize: ['Size', '尺寸', '尺寸'],
  suggestedPlayers: ['Suggested players', '建议人数', '建議人數'],
  players: ['Players', '玩家', '玩家'],
  playerSlot: ['Player {{slot}}', '玩家 {{slot}}', '玩家 {{slot}}'],
  human: ['human', '真人', '真人'],
  computer: ['computer', '电脑', '電腦'],
  neutral: ['neutral', '中立', '中立'],
  rescuable: ['rescuable', '可营救', '可營救'],
  Human: ['Human', '人族', '人類'],
  Orc: ['Orc', '兽族', '獸人'],
  Undead: ['Undead', '不死族', '不死族'],
  'Night Elf': ['Night Elf', '暗夜精灵', '夜精靈'],
  Zerg: ['Zerg', '虫族', '蟲族'],
  Terran: ['Terran', '人族', '人類'],
  Protoss: ['Protoss', '神族', '神族'],
});
