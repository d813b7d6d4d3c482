import type { Words } from '../../base/wording';

export const words = {
  mixedDown: [
    'Its {{from}} channels are mixed into {{to}}, as the original has.',
    '{{from}} 个声道会混合为 {{to}} 个，与原文件一致。',
    '{{from}} 個聲道會混合為 {{to}} 個，與原檔案一致。',
  ],
} as const satisfies Words;
