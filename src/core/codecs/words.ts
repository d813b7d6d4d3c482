import { defineWords } from '../base/wording';

export const words = defineWords({
  unknownCodec: [
    'The data is packed with an unknown compression method ({{mask}}), or it is damaged.',
    '数据用了未知的压缩方式（{{mask}}），或者已损坏。',
    '資料用了未知的壓縮方式（{{mask}}），或者已損壞。',
  ],
  streamDamaged: [
    'The {{codec}} data is damaged and cannot be unpacked.',
    '{{codec}} 数据已损坏，无法解开。',
    '{{codec}} 資料已損壞，無法解開。',
  ],
  streamCut: [
    'The {{codec}} data is cut off before its end.',
    '{{codec}} 数据还没结束就中断了。',
    '{{codec}} 資料還沒結束就中斷了。',
  ],
  streamChecksum: [
    'The {{codec}} data is damaged: what it unpacks to does not match its checksum.',
    '{{codec}} 数据已损坏：解开的内容与校验和不符。',
    '{{codec}} 資料已損壞：解開的內容與校驗碼不符。',
  ],
  streamTooLong: [
    'The {{codec}} data unpacks to more than the {{size}} bytes that the archive gives for it.',
    '{{codec}} 数据解开后超过了资源包记录的 {{size}} 字节。',
    '{{codec}} 資料解開後超過了資源包記錄的 {{size}} 位元組。',
  ],
});
