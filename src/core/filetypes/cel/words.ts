import { defineWords } from '../../base/wording';

export const words = defineWords({
  badSpriteWidth: [
    'A frame’s width must be a whole number from 1 to {{limit}}.',
    '帧的宽度必须是 1 到 {{limit}} 之间的整数。',
    '幀的寬度必須是 1 到 {{limit}} 之間的整數。',
  ],
});
