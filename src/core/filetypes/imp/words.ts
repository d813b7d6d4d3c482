import { defineWords } from '../../base/wording';

export const words = defineWords({
  followsFiles: [
    'This list changes by itself as you add, rename and delete files.',
    '添加、重命名或删除文件时，此列表会自动更新。',
    '新增、重新命名或刪除檔案時，此清單會自動更新。',
  ],
});
