import { defineWords } from '../../base/wording';

export const words = defineWords({
  otherVersion: [
    'This is no map that 梦幻古龙 reads: it does not have version 2.',
    '这不是《梦幻古龙》能读取的地图：它的版本不是 2。',
    '這不是《夢幻古龍》能讀取的地圖：它的版本不是 2。',
  ],
  tileTooLarge: [
    'The map’s tiles are larger than the limit of {{limit}} pixels a side.',
    '地图的图块超过了每边 {{limit}} 像素的上限。',
    '地圖的圖塊超過了每邊 {{limit}} 像素的上限。',
  ],
  gridDamaged: [
    'The walk grid cannot be shown: the file is damaged after its background.',
    '无法显示行走网格：文件在背景之后的部分已损坏。',
    '無法顯示行走網格：檔案在背景之後的部分已損毀。',
  ],
  walkGrid: ['Walk grid', '行走网格', '行走網格'],
  blocked: ['Blocked', '阻挡', '阻擋'],
  waypoint: ['Waypoint', '寻路点', '尋路點'],
  water: ['Water', '水域', '水域'],
  covered: ['Behind cover', '遮挡', '遮蔽'],
});
