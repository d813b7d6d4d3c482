import type { Words } from '../base/wording';

export const words = {
  notEditable: [
    'Reliquary cannot change {{path}} in this way.',
    'Reliquary 无法这样修改 {{path}}。',
    'Reliquary 無法這樣修改 {{path}}。',
  ],
} as const satisfies Words;
