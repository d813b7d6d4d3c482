import type { Words } from '../../core/base/wording';

export const words = {
  included: ['In a selected folder', '位于所选文件夹中', '位於所選資料夾中'],
} as const satisfies Words;
