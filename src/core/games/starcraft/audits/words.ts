import { defineWords } from '../../../base/wording';

export const words = defineWords({
  sectionMisfits: [
    'The {{section}} section claims {{size}} bytes, which the game does not accept, and the scenario has no valid copy of it.',
    '{{section}} 段声明的大小为 {{size}} 字节，游戏不接受，而场景文件里也没有它的有效副本。',
    '{{section}} 區段宣告的大小為 {{size}} 位元組，遊戲不接受，而場景檔裡也沒有它的有效副本。',
  ],
  noSuchUnitType: [
    'A placed unit is of type {{id}}, and the game’s types end at {{last}}.',
    '地图上有单位的类型是 {{id}}，而游戏的单位类型只到 {{last}}。',
    '地圖上有單位的類型是 {{id}}，而遊戲的單位類型只到 {{last}}。',
  ],
  stringPastTable: [
    'The text of “{{where}}” is string {{id}}, which lies outside the scenario’s strings.',
    '“{{where}}”的文本是第 {{id}} 个字符串，它不在场景文件的字符串表里。',
    '「{{where}}」的文字是第 {{id}} 個字串，它不在場景檔的字串表裡。',
  ],
  noScenario: [
    'A map cannot start without this file.',
    '没有这个文件，地图无法启动。',
    '沒有這個檔案，地圖無法啟動。',
  ],
  zeroTime: [
    'A time of 0 crashes the game when it is used.',
    '时间为 0 时，一旦用到就会使游戏崩溃。',
    '時間為 0 時，一旦用到就會使遊戲當機。',
  ],
  sightTooLong: [
    'A sight of {{value}} crashes the game. The most is {{limit}}.',
    '视野为 {{value}} 会使游戏崩溃，最大只能是 {{limit}}。',
    '視野為 {{value}} 會使遊戲當機，最大只能是 {{limit}}。',
  ],
  noSubunit: [
    'Unit {{value}} lacks the subunit flag (16), so it crashes the game as a subunit.',
    '单位 {{value}} 没有子单位标志（16），用作子单位会使游戏崩溃。',
    '單位 {{value}} 沒有子單位旗標（16），用作子單位會使遊戲當機。',
  ],
  talkingPortrait: [
    'Portrait {{value}} is a talking one, and nearly all of those crash the game here.',
    '头像 {{value}} 是说话时的头像，用在这里几乎都会使游戏崩溃。',
    '頭像 {{value}} 是說話時的頭像，用在這裡幾乎都會使遊戲當機。',
  ],
  setValue: ['Set it to {{value}}', '改为 {{value}}', '改為 {{value}}'],
  indexPastEnd: [
    '{{other}} has no entry {{value}}.',
    '{{other}} 里没有第 {{value}} 项。',
    '{{other}} 裡沒有第 {{value}} 項。',
  ],
  indexUnchecked: [
    'Entry {{value}} of {{other}} was not checked. Open patch_rt.mpq, BrooDat.mpq and StarDat.mpq too.',
    '未检查 {{other}} 的第 {{value}} 项。请同时打开 patch_rt.mpq、BrooDat.mpq 和 StarDat.mpq。',
    '未檢查 {{other}} 的第 {{value}} 項。請同時開啟 patch_rt.mpq、BrooDat.mpq 和 StarDat.mpq。',
  ],
  sectionsLacking: [
    'The scenario lacks sections that a map of its version needs: {{sections}}.',
    '场景文件缺少这个版本的地图所需的段：{{sections}}。',
    '場景檔缺少這個版本的地圖所需的區段：{{sections}}。',
  ],
});
