import type { Words } from '../../../base/wording';

export const words = {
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
  textureTooLarge: [
    'The picture is {{width}} × {{height}}; the limit for a texture is {{limit}} pixels in all.',
    '图片为 {{width}} × {{height}}，而贴图最多只能有 {{limit}} 个像素。',
    '圖片為 {{width}} × {{height}}，而貼圖最多只能有 {{limit}} 個像素。',
  ],
} as const satisfies Words;
