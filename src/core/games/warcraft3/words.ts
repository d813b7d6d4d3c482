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
  betaModel: [
    'Version 900 of MDX is from the beta of Reforged. The game is reported not to support it.',
    'MDX 900 版来自重制版的测试版，据报告游戏不支持。',
    'MDX 900 版來自重製版的測試版，據回報遊戲不支援。',
  ],
  largeGeoset: [
    'A geoset of this model has more than {{limit}} vertices. The classic game is reported to draw it wrongly.',
    '此模型有一个多边形组的顶点超过 {{limit}} 个，据报告经典版游戏会显示错误。',
    '此模型有一個多邊形組的頂點超過 {{limit}} 個，據回報經典版遊戲會顯示錯誤。',
  ],
  wideText: [
    'This file is in UTF-16, which the game cannot read, so all its texts are lost.',
    '这个文件的编码是 UTF-16，游戏无法读取，其中的文本都会丢失。',
    '這個檔案的編碼是 UTF-16，遊戲無法讀取，其中的文字都會遺失。',
  ],
  convertToUtf8: ['Convert it to UTF-8', '转换为 UTF-8', '轉換為 UTF-8'],
  convertedToUtf8: [
    'It is converted from UTF-16 to UTF-8, which the game reads.',
    '已从 UTF-16 转换为游戏能读取的 UTF-8。',
    '已從 UTF-16 轉換為遊戲能讀取的 UTF-8。',
  ],
  notUtf8Text: [
    'This file is not in UTF-8, so the game may garble what is not plain English. Save it as UTF-8, not as ANSI.',
    '这个文件的编码不是 UTF-8，中文等文字在游戏里可能成为乱码。请另存为 UTF-8，不要用 ANSI 或 GBK。',
    '這個檔案的編碼不是 UTF-8，中文等文字在遊戲裡可能成為亂碼。請另存為 UTF-8，不要用 ANSI 或 Big5。',
  ],
});
