import { defineWords } from '../../../base/wording';

export const words = defineWords({
  sectionMissing: [
    'The scenario has no {{name}} section.',
    '场景文件没有 {{name}} 段。',
    '場景檔沒有 {{name}} 區段。',
  ],
  sectionCutOff: [
    'The scenario is cut short, and lacks its {{name}} section.',
    '场景文件不完整，缺少 {{name}} 段。',
    '場景檔不完整，缺少 {{name}} 區段。',
  ],
  oddMapSize: [
    'The map claims {{width}} × {{height}} tiles, which the game does not allow.',
    '地图声称有 {{width}} × {{height}} 格，游戏不允许这样的尺寸。',
    '地圖聲稱有 {{width}} × {{height}} 格，遊戲不允許這樣的尺寸。',
  ],
  mapTexts: ['Texts and triggers', '文本和触发器', '文字和觸發器'],
  stockUnitNames: ['The game’s names of units', '游戏自带的单位名称', '遊戲內建的單位名稱'],
  planOfGround: [
    'A plan: dark is blocked, and lighter is higher. Open StarDat.mpq and BrooDat.mpq too for the real tiles and the units’ names.',
    '示意图：深色处无法通行，越亮地势越高。同时打开 StarDat.mpq 和 BrooDat.mpq 可显示真实地形和单位名称。',
    '示意圖：深色處無法通行，越亮地勢越高。同時開啟 StarDat.mpq 和 BrooDat.mpq 可顯示真實地形和單位名稱。',
  ],
});

export const tilesetNames = defineWords({
  badlands: ['Badlands', '荒地', '荒地'],
  platform: ['Space', '太空平台', '太空平台'],
  install: ['Installation', '基地内部', '基地內部'],
  ashworld: ['Ashworld', '火山', '火山'],
  jungle: ['Jungle', '丛林', '叢林'],
  desert: ['Desert', '沙漠', '沙漠'],
  ice: ['Ice', '冰原', '冰原'],
  twilight: ['Twilight', '暮光', '暮光'],
});
