import type { Words } from '../base/wording';

export const words = {
  notEditable: [
    'Reliquary cannot change {{path}} in this way.',
    'Reliquary 无法这样修改 {{path}}。',
    'Reliquary 無法這樣修改 {{path}}。',
  ],
  notWritable: [
    'Reliquary cannot write {{format}} files.',
    'Reliquary 无法写入 {{format}} 文件。',
    'Reliquary 無法寫入 {{format}} 檔案。',
  ],
} as const satisfies Words;
