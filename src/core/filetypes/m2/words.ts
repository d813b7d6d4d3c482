import type { Words } from '../../base/wording';

export const words = {
  alternatives: ['other hair styles and clothing', '其他发型和服装', '其他髮型和服裝'],
  secondTextures: ['a layer’s second texture', '材质层的第二张贴图', '材質層的第二張貼圖'],
  onlyPatch: [
    'This is a patch to a model, not the model. Open the archive that has the model too, and show them merged.',
    '这是模型的补丁，而不是模型本身。请同时打开含有该模型的资源包，并合并显示。',
    '這是模型的修補檔，而不是模型本身。請同時開啟含有該模型的資源包，並合併顯示。',
  ],
  wrongView: [
    '{{path}} is damaged, or belongs to another model.',
    '{{path}} 已损坏，或属于另一个模型。',
    '{{path}} 已損毀，或屬於另一個模型。',
  ],
} as const satisfies Words;
