import type { Words } from '../../base/wording';

export const words = {
  leavesArchive: [
    'A path in an archive cannot hold ".." or start with a drive letter.',
    '资源包里的路径不能含有“..”，也不能以盘符开头。',
    '資源包裡的路徑不能含有「..」，也不能以磁碟機代號開頭。',
  ],
  tooDeep: [
    'The path is past the depth limit of {{limit}} folders.',
    '路径超过了 {{limit}} 层文件夹的深度上限。',
    '路徑超過了 {{limit}} 層資料夾的深度上限。',
  ],
  tooLong: [
    'The path is past the length limit of {{limit}} characters.',
    '路径超过了 {{limit}} 个字符的长度上限。',
    '路徑超過了 {{limit}} 個字元的長度上限。',
  ],
} as const satisfies Words;
