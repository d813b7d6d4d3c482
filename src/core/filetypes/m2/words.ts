import { defineWords } from '../../base/wording';

export const words = defineWords({
  alternatives: ['other hair styles and clothing', '其他发型和服装', '其他髮型和服裝'],
  secondTextures: ['a layer’s second texture', '材质层的第二张贴图', '材質層的第二張貼圖'],
  wrongView: [
    '{{path}} is damaged, or belongs to another model.',
    '{{path}} 已损坏，或属于另一个模型。',
    '{{path}} 已損毀，或屬於另一個模型。',
  ],
});
