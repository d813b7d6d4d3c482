import type { Words } from '../../base/wording';

export const words = {
  deepNames: [
    'Names in (listfile) past the depth limit of {{limit}} folders: {{total}}. Their files are listed without a name.',
    '(listfile) 里有 {{total}} 个文件名超过了 {{limit}} 层文件夹的深度上限。这些文件列为无名文件。',
    '(listfile) 裡有 {{total}} 個檔名超過了 {{limit}} 層資料夾的深度上限。這些檔案列為無名檔案。',
  ],
} as const satisfies Words;
