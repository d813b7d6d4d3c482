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
    'Table entries are damaged ({{total}} lead to no file of their own), so files may be missing or have lost their names.',
    '表项已损坏（有 {{total}} 项没有对应的文件），可能有文件丢失或失去名字。',
    '表格項目已損壞（有 {{total}} 項沒有對應的檔案），可能有檔案遺失或失去名稱。',
  ],
  garbledNames: [
    'Table entries are damaged: the game can no longer find {{total}} of the listed files by name.',
    '表项已损坏：游戏无法再按名字找到列表里的 {{total}} 个文件。',
    '表格項目已損壞：遊戲無法再依名稱找到清單裡的 {{total}} 個檔案。',
  ],
  impossibleSlots: [
    'The header is damaged: it claims a hash table of {{slots}} slots.',
    '文件头已损坏：它声称哈希表有 {{slots}} 个槽位。',
    '檔頭已損壞：它聲稱雜湊表有 {{slots}} 個槽位。',
  ],
  junkTablePlaces: [
    'The header gives junk places for one pair of tables ({{junk}}), so the other pair was used.',
    '文件头里一组表（{{junk}}）的位置是无效值，已改用另一组。',
    '檔頭裡一組表（{{junk}}）的位置是無效值，已改用另一組。',
  ],
} as const satisfies Words;
