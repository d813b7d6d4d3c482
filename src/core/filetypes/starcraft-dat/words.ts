import { defineWords } from '../../base/wording';

export const words = defineWords({
  wrongSize: [
    'StarCraft’s {{name}}.dat has {{size}} bytes, and this file has {{found}}. It is extended, damaged or another game’s.',
    '《星际争霸》的 {{name}}.dat 应为 {{size}} 字节，而此文件为 {{found}} 字节。它可能经过扩展、已损坏或属于其他游戏。',
    '《星海爭霸》的 {{name}}.dat 應為 {{size}} 位元組，而此檔案為 {{found}} 位元組。它可能經過擴充、已損毀或屬於其他遊戲。',
  ],
  fixedDatRows: [
    'The game expects exactly {{count}} rows in this file.',
    '游戏要求此文件正好有 {{count}} 行。',
    '遊戲要求此檔案正好有 {{count}} 列。',
  ],
  notInDat: [
    'The file stores this column only for the numbers {{first}} to {{last}}.',
    '文件只为编号 {{first}} 到 {{last}} 保存这一列。',
    '檔案只為編號 {{first}} 到 {{last}} 儲存這一欄。',
  ],
  in256ths: ['256 stands for one hit point.', '256 表示 1 点生命值。', '256 代表 1 點生命值。'],
  inHalves: ['2 stands for one supply.', '2 表示 1 人口。', '2 代表 1 人口。'],
  noUnit: ['228 stands for none.', '228 表示无。', '228 代表無。'],
  noWeapon: ['130 stands for none.', '130 表示无。', '130 代表無。'],
  rowsUnnamed: [
    'To name the rows, also open the game’s archive that has {{path}}.',
    '要显示各行的名称，请同时打开含有 {{path}} 的游戏资源包。',
    '要顯示各列的名稱，請同時開啟含有 {{path}} 的遊戲資源包。',
  ],
});
