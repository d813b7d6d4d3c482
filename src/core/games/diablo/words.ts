import { defineWords } from '../../base/wording';

export const words = defineWords({
  devilutionX: [
    'DevilutionX does not open this archive. It takes the files loose, under their paths, in the folder of its saves.',
    'DevilutionX 不会打开此资源包。请把文件按原路径直接放进它的存档文件夹。',
    'DevilutionX 不會開啟此資源包。請把檔案依原路徑直接放進它的存檔資料夾。',
  ],
});
