import { defineWords } from '../../../base/wording';

export const words = defineWords({
  mapLacks: [
    'The map has no {{path}}, and does not start without it.',
    '地图缺少 {{path}}，没有它无法启动。',
    '地圖缺少 {{path}}，沒有它無法啟動。',
  ],
  noMapFiles: [
    'This is named like a map, but has none of a map’s files at its top level.',
    '文件名像是地图，但根目录下没有任何地图文件。',
    '檔名像是地圖，但根目錄下沒有任何地圖檔案。',
  ],
  otherLanguage: [
    'The map’s details ask for {{path}}, but its script is in the other language.',
    '地图信息要求使用 {{path}}，但脚本用的是另一种语言。',
    '地圖資訊要求使用 {{path}}，但腳本用的是另一種語言。',
  ],
  newerDoodads: [
    'These doodads are stored as Reforged stores them, but the map’s details are older. That is reported to crash the game.',
    '这些装饰物是重制版的格式，地图信息却是旧版的。据报告这会使游戏崩溃。',
    '這些裝飾物是重製版的格式，地圖資訊卻是舊版的。據回報這會使遊戲當機。',
  ],
  idTwice: [
    'Two objects have the id {{id}}, so one of them is lost.',
    '有两个物体的 ID 都是 {{id}}，其中一个会丢失。',
    '有兩個物件的 ID 都是 {{id}}，其中一個會遺失。',
  ],
  idOfTheGame: [
    'The new object {{id}} has the id of one of the game’s own.',
    '新物体 {{id}} 与游戏自带物体的 ID 相同。',
    '新物件 {{id}} 與遊戲內建物件的 ID 相同。',
  ],
  noSuchObject: [
    '{{id}} is named here, but no such object was found.',
    '此处引用了 {{id}}，但找不到这个物体。',
    '此處參照了 {{id}}，但找不到這個物件。',
  ],
  noSuchBase: [
    'This object is based on {{id}}, which is none of the game’s objects.',
    '此物体的原型 {{id}} 不是游戏中的物体。',
    '此物件的原型 {{id}} 不是遊戲中的物件。',
  ],
  idNotChecked: [
    'The id {{id}} was not checked: that needs {{table}}, from War3Patch.mpq or as a loose file.',
    '未检查 ID {{id}}：需要 {{table}}（打开 War3Patch.mpq，或直接打开该文件）。',
    '未檢查 ID {{id}}：需要 {{table}}（開啟 War3Patch.mpq，或直接開啟該檔案）。',
  ],
  abilityUnchanged: [
    'The new ability {{id}} changes no field, so the game will not know it.',
    '新技能 {{id}} 没有修改任何字段，游戏不会识别它。',
    '新技能 {{id}} 沒有修改任何欄位，遊戲不會識別它。',
  ],
  fieldMisfit: [
    'The {{column}} of the field {{field}} should be {{wanted}}.',
    '字段 {{field}} 的 {{column}} 应为 {{wanted}}。',
    '欄位 {{field}} 的 {{column}} 應為 {{wanted}}。',
  ],
  setCell: ['Set {{column}} to {{wanted}}', '把 {{column}} 改为 {{wanted}}', '將 {{column}} 改為 {{wanted}}'],
  textCrashes: [
    'The text of {{where}} has more than {{limit}} bytes, which crashes the game.',
    '{{where}} 的文本超过 {{limit}} 字节，会使游戏崩溃。',
    '{{where}} 的文字超過 {{limit}} 位元組，會使遊戲當機。',
  ],
  moveToWts: ['Move the long texts to the wts', '把过长的文本移到 wts', '將過長的文字移到 wts'],
  partDamaged: [
    'This part of the map is cut short or damaged.',
    '地图的这一部分不完整或已损坏。',
    '地圖的這一部分不完整或已損壞。',
  ],
  noStrings: [
    'There is no {{path}}, so every text that is given as TRIGSTR_ is lost.',
    '缺少 {{path}}，所有写成 TRIGSTR_ 的文本都会丢失。',
    '缺少 {{path}}，所有寫成 TRIGSTR_ 的文字都會遺失。',
  ],
  noSuchString: [
    '{{reference}} has no string in {{path}}, so its text is lost.',
    '{{path}} 中没有 {{reference}} 对应的字符串，这段文本会丢失。',
    '{{path}} 中沒有 {{reference}} 對應的字串，這段文字會遺失。',
  ],
  braceInString: [
    'String {{key}} holds “}”, which the game takes for its end.',
    '字符串 {{key}} 含有“}”，游戏会把它当作结尾。',
    '字串 {{key}} 含有「}」，遊戲會把它當作結尾。',
  ],
  noDisabledTwin: [
    'This icon comes without {{twin}}. Unless the game has that file, its disabled button is a green square.',
    '此图标没有附带 {{twin}}。除非游戏自带该文件，否则按钮禁用时会显示为绿色方块。',
    '此圖示沒有附帶 {{twin}}。除非遊戲內建該檔案，否則按鈕停用時會顯示為綠色方塊。',
  ],
  makeTwin: ['Make the disabled icon', '生成暗图标', '產生暗圖示'],
});
