import { defineWords } from '../../base/wording';

export const words = defineWords({
  becomesBlp1: [
    'The BLP0 becomes a BLP1, which holds its mip levels itself. The files beside it are no longer used.',
    'BLP0 会变为自带各级 mip 的 BLP1，旁边的文件将不再使用。',
    'BLP0 會變成自帶各級 mip 的 BLP1，旁邊的檔案將不再使用。',
  ],
  blpLacksCompanion: [
    'This early kind of BLP keeps its pixels in a “.b00” file beside it, which was not found.',
    '这种早期的 BLP 把像素放在旁边的“.b00”文件里，但没有找到该文件。',
    '這種早期的 BLP 把像素放在旁邊的「.b00」檔案裡，但沒有找到該檔案。',
  ],
});
