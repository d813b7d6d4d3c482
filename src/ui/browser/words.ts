import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  included: ['In a selected folder', '位于所选文件夹中', '位於所選資料夾中'],
});
