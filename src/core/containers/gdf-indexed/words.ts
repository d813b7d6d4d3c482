import { defineWords } from '../../base/wording';

export const words = defineWords({
  unknownGdfVariant: [
    'This GDF is damaged or an unknown variant: its index does not read as 268-byte records (record {{record}}).',
    '这个 GDF 已损坏，或是未知的变种：索引无法按每条 268 字节读出（第 {{record}} 条）。',
    '這個 GDF 已損壞，或是未知的變種：索引無法按每條 268 位元組讀出（第 {{record}} 條）。',
  ],
  badGdfHeader: [
    'The GDF header is damaged: its sizes and offsets do not fit together.',
    'GDF 文件头已损坏：其中的大小和偏移对不上。',
    'GDF 檔頭已損壞：其中的大小和偏移對不上。',
  ],
  badIndexRecord: [
    'Its record in the index is damaged.',
    '它在索引里的记录已损坏。',
    '它在索引裡的記錄已損壞。',
  ],
  overlapsNext: [
    'Its {{length}} bytes run into the next entry or past the end, and are no valid compressed data.',
    '它的 {{length}} 字节伸进了下一个条目或超出了文件末尾，而且不是有效的压缩数据。',
    '它的 {{length}} 位元組伸進了下一個項目或超出了檔案末尾，而且不是有效的壓縮資料。',
  ],
});
