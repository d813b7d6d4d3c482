import { defineWords } from '../../../core/base/wording';

export const words = defineWords({
  map: ['Map', '地图', '地圖'],
  campaign: ['Campaign', '战役', '戰役'],
  replay: ['Replay', '录像', '重播'],
  save: ['Saved game', '存档', '存檔'],
  unreadable: [
    'This map, replay or save cannot be described. {{reason}}',
    '无法读取这个地图、录像或存档的说明。{{reason}}',
    '無法讀取這個地圖、重播或存檔的說明。{{reason}}',
  ],
  marks: ['Marks on the map', '地图上的标记', '地圖上的標記'],
  off: ['off', '已禁用', '已停用'],
  moreRows: ['Show {{count}} more', '再显示 {{count}} 行', '再顯示 {{count}} 列'],
});
