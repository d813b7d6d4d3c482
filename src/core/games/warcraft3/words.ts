import { defineWords } from '../../base/wording';

export const words = defineWords({
  warcraftUnread: [
    'Warcraft III does not read {{format}} pictures. It takes BLP1 and TGA, and since Reforged DDS.',
    '魔兽争霸 III 无法读取 {{format}} 图片。它支持 BLP1 和 TGA，重制版起还支持 DDS。',
    '魔獸爭霸 III 無法讀取 {{format}} 圖片。它支援 BLP1 和 TGA，重製版起還支援 DDS。',
  ],
  largeBlp: [
    'Before patch 1.29, Warcraft III shows a BLP at no more than {{limit}} pixels a side.',
    '1.29 版之前的魔兽争霸 III 显示 BLP 时，边长最多只有 {{limit}} 像素。',
    '1.29 版之前的魔獸爭霸 III 顯示 BLP 時，邊長最多只有 {{limit}} 像素。',
  ],
  lastWarcraftPatch: [
    'Warcraft III loads War3Patch.mpq only up to patch 1.28. From 1.30 on, its data is in no MPQ.',
    '魔兽争霸 III 只在 1.28 及更早的版本加载 War3Patch.mpq。从 1.30 起，游戏数据不再使用 MPQ。',
    '魔獸爭霸 III 只在 1.28 及更早的版本載入 War3Patch.mpq。從 1.30 起，遊戲資料不再使用 MPQ。',
  ],
});
