import { defineWords } from '../../base/wording';

export const words = defineWords({
  damagedPart: [
    'The model is damaged: its “{{part}}” part cannot be read.',
    '模型已损坏：无法读取其中的“{{part}}”部分。',
    '模型已損毀：無法讀取其中的「{{part}}」部分。',
  ],
  damagedBlock: [
    'The model’s “{{part}}” block, which starts on line {{line}}, cannot be read.',
    '无法读取模型中从第 {{line}} 行开始的“{{part}}”块。',
    '無法讀取模型中從第 {{line}} 行開始的「{{part}}」區塊。',
  ],
  partTooLarge: [
    'The model’s “{{part}}” data has more than the limit of {{limit}} bytes.',
    '模型的“{{part}}”数据超过了 {{limit}} 字节的上限。',
    '模型的「{{part}}」資料超過了 {{limit}} 位元組的上限。',
  ],
  openGameArchives: [
    'For the game’s own textures, open War3.mpq, War3x.mpq and War3Patch.mpq from your Warcraft III folder too.',
    '要显示游戏自带的贴图，请同时打开魔兽争霸 III 文件夹中的 War3.mpq、War3x.mpq 和 War3Patch.mpq。',
    '要顯示遊戲內建的貼圖，請同時開啟魔獸爭霸 III 資料夾中的 War3.mpq、War3x.mpq 和 War3Patch.mpq。',
  ],
  openItsMap: [
    'For textures that came with the model, open the map or campaign that it is from, or add them at these paths.',
    '要显示随模型附带的贴图，请打开它所在的地图或战役，或按这些路径添加贴图。',
    '要顯示隨模型附帶的貼圖，請開啟它所在的地圖或戰役，或依這些路徑加入貼圖。',
  ],
  reforgedFiles: [
    'Reforged keeps its textures in CASC storage, which Reliquary does not open. Extract them with a CASC tool, and add them at these paths as DDS files.',
    '重制版的贴图保存在 CASC 存储中，Reliquary 无法打开。请用 CASC 工具解出贴图，再按这些路径以 DDS 文件添加。',
    '重製版的貼圖儲存在 CASC 儲存區中，Reliquary 無法開啟。請用 CASC 工具解出貼圖，再依這些路徑以 DDS 檔加入。',
  ],
  attachedModels: ['attached models', '附加的模型', '附加的模型'],
  reforgedMaps: [
    'Reforged’s normal, metal, glow and team colour maps',
    '重制版的法线、金属、发光和队伍颜色贴图',
    '重製版的法線、金屬、發光和隊伍顏色貼圖',
  ],
  red: ['Red', '红色', '紅色'],
  blue: ['Blue', '蓝色', '藍色'],
  teal: ['Teal', '青色', '青色'],
  purple: ['Purple', '紫色', '紫色'],
  yellow: ['Yellow', '黄色', '黃色'],
  orange: ['Orange', '橙色', '橘色'],
  green: ['Green', '绿色', '綠色'],
  pink: ['Pink', '粉色', '粉紅色'],
  grey: ['Grey', '灰色', '灰色'],
  lightBlue: ['Light blue', '浅蓝色', '淺藍色'],
  darkGreen: ['Dark green', '深绿色', '深綠色'],
  brown: ['Brown', '棕色', '棕色'],
  black: ['Black', '黑色', '黑色'],
});
