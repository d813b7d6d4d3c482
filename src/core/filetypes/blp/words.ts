import type { Words } from '../../base/wording';

export const words = {
  becomesBlp1: [
    'The BLP0 becomes a BLP1, which holds its mip levels itself. The files beside it are no longer used.',
    'BLP0 会变为自带各级 mip 的 BLP1，旁边的文件将不再使用。',
    'BLP0 會變成自帶各級 mip 的 BLP1，旁邊的檔案將不再使用。',
  ],
} as const satisfies Words;
