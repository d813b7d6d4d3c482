import { defineWords } from '../../../base/wording';

export const words = defineWords({
  alphaLost: [
    'Transparency is lost: the file’s format has none.',
    '透明度会丢失：该文件的格式不支持透明。',
    '透明度會遺失：該檔案的格式不支援透明。',
  ],
  alphaRounded: [
    'Transparency is rounded to {{levels}} levels.',
    '透明度会被简化为 {{levels}} 级。',
    '透明度會被簡化為 {{levels}} 級。',
  ],
  alphaWidened: [
    'The format changes, since the original’s cannot hold this picture’s transparency.',
    '格式会改变，因为原文件的格式存不下这张图片的透明度。',
    '格式會改變，因為原檔案的格式存不下這張圖片的透明度。',
  ],
  noPowerOfTwo: [
    'The game may refuse it: {{width}} × {{height}} has a side that is no power of two, as 64, 128 and 256 are.',
    '游戏可能无法读取：{{width}} × {{height}} 的边长不是 2 的幂（如 64、128、256）。',
    '遊戲可能無法讀取：{{width}} × {{height}} 的邊長不是 2 的次方（如 64、128、256）。',
  ],
  textureTooLarge: [
    'The picture is {{width}} × {{height}}; the limit for a texture is {{limit}} pixels in all.',
    '图片为 {{width}} × {{height}}，而贴图最多只能有 {{limit}} 个像素。',
    '圖片為 {{width}} × {{height}}，而貼圖最多只能有 {{limit}} 個像素。',
  ],
  noSuchMipLevel: [
    'The picture has no mip level {{level}}; its last is {{last}}.',
    '图片没有 Mip 层级 {{level}}；最后一级是 {{last}}。',
    '圖片沒有 Mip 層級 {{level}}；最後一級是 {{last}}。',
  ],
  alphaKept: [
    'The picture has no transparency, so the old one’s is kept. It may also mark team colour.',
    '这张图片没有透明度，因此保留原图的透明度（它也可能用来标记队伍颜色）。',
    '這張圖片沒有透明度，因此保留原圖的透明度（它也可能用來標記隊伍顏色）。',
  ],
});
