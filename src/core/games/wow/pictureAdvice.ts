import { problem } from '../../base/problems';
import { defineWords } from '../../base/wording';
import type { PictureAdvice } from '../../contracts/conversion';
import { hasPowerOfTwoSides } from '../../filetypes/shared/pixels/picture';
import { words as pixelWords } from '../../filetypes/shared/pixels/words';

const words = defineWords({
  unread: [
    'World of Warcraft does not read {{format}} pictures. It takes BLP2 and TGA.',
    '魔兽世界无法读取 {{format}} 图片。它支持 BLP2 和 TGA。',
    '魔獸世界無法讀取 {{format}} 圖片。它支援 BLP2 和 TGA。',
  ],
});

const advise: PictureAdvice = ({ extension, format, width, height }) => {
  const unread = /^(BLP1|BLP2 JPEG|DDS|PCX)/.exec(format)?.[0];
  if (unread) return [problem(words.unread, { format: unread })];
  const isOdd = extension === 'tga' && !hasPowerOfTwoSides({ width, height });
  return isOdd ? [problem(pixelWords.noPowerOfTwo, { width, height })] : [];
};

export default advise;
