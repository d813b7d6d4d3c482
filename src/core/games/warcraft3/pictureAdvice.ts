import { problem } from '../../base/problems';
import { defineWords } from '../../base/wording';
import type { PictureAdvice } from '../../contracts/conversion';
import { hasPowerOfTwoSides } from '../../filetypes/shared/pixels/picture';
import { words as pixelWords } from '../../filetypes/shared/pixels/words';

const LONGEST_OLD_SIDE = 512;

const words = defineWords({
  unread: [
    'Warcraft III does not read {{format}} pictures. It takes BLP1 and TGA, and since Reforged DDS.',
    '魔兽争霸 III 无法读取 {{format}} 图片。它支持 BLP1 和 TGA，重制版起还支持 DDS。',
    '魔獸爭霸 III 無法讀取 {{format}} 圖片。它支援 BLP1 和 TGA，重製版起還支援 DDS。',
  ],
  tooLarge: [
    'Before patch 1.29, Warcraft III shows a BLP at no more than {{limit}} pixels a side.',
    '1.29 版之前的魔兽争霸 III 显示 BLP 时，边长最多只有 {{limit}} 像素。',
    '1.29 版之前的魔獸爭霸 III 顯示 BLP 時，邊長最多只有 {{limit}} 像素。',
  ],
});

const advise: PictureAdvice = ({ extension, format, width, height }) => {
  const unread = /^(BLP2|PCX)/.exec(format)?.[0];
  if (unread) return [problem(words.unread, { format: unread })];
  if (extension === 'blp' && Math.max(width, height) > LONGEST_OLD_SIDE)
    return [problem(words.tooLarge, { limit: LONGEST_OLD_SIDE })];
  const isOdd = extension === 'tga' && !hasPowerOfTwoSides({ width, height });
  return isOdd ? [problem(pixelWords.noPowerOfTwo, { width, height })] : [];
};

export default advise;
