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
  partLeftOut: [
    '{{part}}: left out. {{reason}}',
    '{{part}}：未显示。{{reason}}',
    '{{part}}：未顯示。{{reason}}',
  ],
  cardFileMissing: ['The archive has no {{name}}.', '资源包里没有 {{name}}。', '資源包裡沒有 {{name}}。'],
  tooManyForCard: [
    'There are more than {{limit}}, which no real file has.',
    '数量超过 {{limit}}，真实的文件不会如此。',
    '數量超過 {{limit}}，真實的檔案不會如此。',
  ],
});

/** The keys of a card's facts and columns are also those of `info`. */
export const cardLabels = defineWords({
  details: ['Details', '基本信息', '基本資訊'],
  description: ['Description', '描述', '描述'],
  terrain: ['Terrain', '地形', '地形'],
  summary: ['In short', '简介', '簡介'],
  minimap: ['Minimap', '小地图', '小地圖'],
  author: ['Author', '作者', '作者'],
  size: ['Size', '尺寸', '尺寸'],
  tileset: ['Tileset', '地形类型', '地形類型'],
  suggestedPlayers: ['Suggested players', '建议人数', '建議人數'],
  players: ['Players', '玩家', '玩家'],
  slot: ['Slot', '位置', '位置'],
  name: ['Name', '名称', '名稱'],
  controller: ['Played by', '控制者', '控制者'],
  race: ['Race', '种族', '種族'],
  units: ['Units', '单位', '單位'],
  startLocations: ['Start locations', '出生点', '起始點'],
  mineralFields: ['Mineral fields', '晶体矿', '晶礦'],
  geysers: ['Geysers', '气矿', '瓦斯泉'],
  goldMines: ['Gold mines', '金矿', '金礦'],
  sprites: ['Sprites', '精灵图', '精靈圖'],
  doodads: ['Doodads', '装饰物', '裝飾物'],
  regions: ['Regions', '区域', '區域'],
  cameras: ['Cameras', '镜头', '鏡頭'],
  sounds: ['Sounds', '声音', '聲音'],
  triggers: ['Triggers', '触发器', '觸發器'],
  events: ['Events', '事件', '事件'],
  conditions: ['Conditions', '条件', '條件'],
  actions: ['Actions', '动作', '動作'],
  variables: ['Variables', '变量', '變數'],
  scripts: ['Scripts', '脚本', '指令碼'],
});

export const playerWords = defineWords({
  human: ['human', '真人', '真人'],
  computer: ['computer', '电脑', '電腦'],
  neutral: ['neutral', '中立', '中立'],
  hostile: ['hostile', '敌对', '敵對'],
  rescuable: ['rescuable', '可营救', '可營救'],
  Human: ['Human', '人族', '人類'],
  Orc: ['Orc', '兽族', '獸人'],
  Undead: ['Undead', '不死族', '不死族'],
  'Night Elf': ['Night Elf', '暗夜精灵', '夜精靈'],
  Zerg: ['Zerg', '虫族', '蟲族'],
  Terran: ['Terran', '人族', '人類'],
  Protoss: ['Protoss', '神族', '神族'],
});
