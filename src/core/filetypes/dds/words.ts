import { defineWords } from '../../base/wording';

export const words = defineWords({
  severalPictures: [
    'This DDS is a cube map, an array or a volume, which one picture cannot replace.',
    '这个 DDS 是立方体贴图、数组或体积贴图，无法用一张图片替换。',
    '這個 DDS 是立方體貼圖、陣列或體積貼圖，無法用一張圖片取代。',
  ],
  partBlocks: [
    'Games may refuse a compressed DDS whose sides are not multiples of 4.',
    '边长不是 4 的倍数的压缩 DDS，游戏可能无法读取。',
    '邊長不是 4 的倍數的壓縮 DDS，遊戲可能無法讀取。',
  ],
  blueLost: [
    'BC5 holds only red and green, so the blue of this picture is left out.',
    'BC5 只保存红色和绿色通道，图片的蓝色通道已被舍弃。',
    'BC5 只儲存紅色和綠色色版，圖片的藍色色版已被捨棄。',
  ],
});
