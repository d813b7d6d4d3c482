import type { Words } from '../../base/wording';

export const words = {
  listfileTooLarge: [
    '{{found}} bytes are past the listfile size limit of {{limit}} bytes for an archive with this many entries.',
    '{{found}} 字节超过了文件名列表的大小上限；按这个资源包的条目数，上限是 {{limit}} 字节。',
    '{{found}} 位元組超過了檔名清單的大小上限；依這個資源包的項目數，上限是 {{limit}} 位元組。',
  ],
  listfileTooLong: [
    'It is past the listfile limit of {{limit}} names for an archive with this many entries.',
    '它超过了文件名列表的数量上限；按这个资源包的条目数，上限是 {{limit}} 个文件名。',
    '它超過了檔名清單的數量上限；依這個資源包的項目數，上限是 {{limit}} 個檔名。',
  ],
  damagedEntries: [
    'Table entries are damaged: {{total}} of them point at no file, and {{lost}} bytes of data belong to no entry. Files may be missing.',
    '表项已损坏：有 {{total}} 项没有指向任何文件，另有 {{lost}} 字节的数据不属于任何条目。可能有文件丢失。',
    '表格項目已損壞：有 {{total}} 項沒有指向任何檔案，另有 {{lost}} 位元組的資料不屬於任何項目。可能有檔案遺失。',
  ],
  junkClassicTables: [
    'The header gives junk places for the hash and block tables; HET and BET were used instead.',
    '文件头里哈希表和块表的位置是无效值，已改用 HET 和 BET。',
    '檔頭裡雜湊表和區塊表的位置是無效值，已改用 HET 和 BET。',
  ],
} as const satisfies Words;
