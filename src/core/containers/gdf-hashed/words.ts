import { defineWords } from '../../base/wording';

export const words = defineWords({
  badGdfBlock: [
    'Its block is damaged: it does not start with the 4-byte prefix.',
    '它的数据块已损坏：开头缺少 4 字节的前置数据。',
    '它的資料塊已損壞：開頭缺少 4 位元組的前置資料。',
  ],
  oddDeadBlocks: [
    'Blocks left behind by patches: {{total}}.',
    '补丁遗留了 {{total}} 个废弃的数据块。',
    '補丁遺留了 {{total}} 個廢棄的資料塊。',
  ],
});
