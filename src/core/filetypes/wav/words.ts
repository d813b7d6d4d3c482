import { defineWords } from '../../base/wording';

export const words = defineWords({
  mixedDown: [
    'Its {{from}} channels are mixed into {{to}}, as the original has.',
    '{{from}} 个声道会混合为 {{to}} 个，与原文件一致。',
    '{{from}} 個聲道會混合為 {{to}} 個，與原檔案一致。',
  ],
  soundPartMissing: [
    'The WAV file is damaged: it has no “{{part}}” part.',
    'WAV 文件已损坏：缺少“{{part}}”部分。',
    'WAV 檔案已損壞：缺少「{{part}}」部分。',
  ],
});
