import type { Words } from '../../base/wording';

export const words = {
  readOnly: [
    'Reliquary can read {{container}} archives, but not write them. Extract the files instead.',
    'Reliquary 可以读取 {{container}} 资源包，但不能写入。请改为解压文件。',
    'Reliquary 可以讀取 {{container}} 資源包，但無法寫入。請改為解壓縮檔案。',
  ],
} as const satisfies Words;
