import { defineWords } from '../../base/wording';

export const words = defineWords({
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
  badHeaderSize: [
    'The header is damaged: it gives its own size as {{size}} bytes.',
    '文件头已损坏：它记录的自身大小是 {{size}} 字节。',
    '檔頭已損壞：它記錄的自身大小是 {{size}} 位元組。',
  ],
  badSectorSize: [
    'The header is damaged: a sector shift of {{shift}} is impossible.',
    '文件头已损坏：扇区位移不可能是 {{shift}}。',
    '檔頭已損壞：磁區位移不可能是 {{shift}}。',
  ],
  tableTooLarge: [
    'A table of {{found}} bytes is past the table size limit of {{limit}} bytes.',
    '有一张表达到 {{found}} 字节，超过了表大小上限 {{limit}} 字节。',
    '有一張表達到 {{found}} 位元組，超過了表大小上限 {{limit}} 位元組。',
  ],
  blockRecordLost: [
    'The record of where its data lies was in the part of the archive that is missing.',
    '记录它数据位置的那部分资源包已经缺失。',
    '記錄它資料位置的那部分資源包已經缺失。',
  ],
  keyUnknown: [
    'It is encrypted, and cannot be read until its name is known.',
    '它已加密，知道文件名之后才能读取。',
    '它已加密，知道檔名之後才能讀取。',
  ],
  badSectorTable: [
    'Its sector table is damaged, or this entry is a decoy.',
    '它的扇区表已损坏，或者这是个假条目。',
    '它的磁區表已損壞，或者這是個假項目。',
  ],
  sectorShort: [
    'Sector {{sector}} gives {{found}} bytes instead of {{expected}}.',
    '第 {{sector}} 个扇区解出 {{found}} 字节，应为 {{expected}} 字节。',
    '第 {{sector}} 個磁區解出 {{found}} 位元組，應為 {{expected}} 位元組。',
  ],
  sectorZeroFilled: [
    'Sector {{sector}} gives {{found}} of {{expected}} bytes. The rest is zeros, as in the game.',
    '第 {{sector}} 个扇区只解出 {{expected}} 字节中的 {{found}} 字节。其余部分和游戏一样用零补齐。',
    '第 {{sector}} 個磁區只解出 {{expected}} 位元組中的 {{found}} 位元組。其餘部分和遊戲一樣用零補齊。',
  ],
  sectorChecksum: [
    'Sector {{sector}} does not match its checksum.',
    '第 {{sector}} 个扇区与它的校验和不符。',
    '第 {{sector}} 個磁區與它的校驗碼不符。',
  ],
  badPatchHeader: ['Its patch header is damaged.', '它的补丁头已损坏。', '它的補丁頭已損壞。'],
  oddHeaderSize: [
    'The header size is {{size}}, which the games ignore.',
    '文件头大小写的是 {{size}}，游戏会忽略这个值。',
    '檔頭大小寫的是 {{size}}，遊戲會忽略這個值。',
  ],
  oddVersion: [
    'The header claims version {{version}}; it was read as version 1, as the games do.',
    '文件头自称版本 {{version}}；已和游戏一样按版本 1 读取。',
    '檔頭自稱版本 {{version}}；已和遊戲一樣按版本 1 讀取。',
  ],
  oddShift: [
    'The sector shift has junk high bits.',
    '扇区位移的高位是无效数据。',
    '磁區位移的高位是無效資料。',
  ],
  oddDecoyHeaders: [
    'Decoy headers skipped: {{total}}.',
    '跳过了 {{total}} 个假文件头。',
    '跳過了 {{total}} 個假檔頭。',
  ],
  oddTableCounts: [
    'The table sizes have junk high bits.',
    '表大小的高位是无效数据。',
    '表大小的高位是無效資料。',
  ],
  oddTableBeforeHeader: [
    'A table lies before the header.',
    '有一张表位于文件头之前。',
    '有一張表位於檔頭之前。',
  ],
  oddTablePastEnd: [
    'A table runs past the end of the file; the part that is there was used.',
    '有一张表超出了文件末尾；已使用现存的部分。',
    '有一張表超出了檔案末尾；已使用現存的部分。',
  ],
  oddTablesOverlap: [
    'The tables overlap each other or the header.',
    '各表互相重叠，或与文件头重叠。',
    '各表互相重疊，或與檔頭重疊。',
  ],
  oddSlotCount: [
    'The hash table has {{slots}} slots, which is not a power of two.',
    '哈希表有 {{slots}} 个槽，不是 2 的幂。',
    '雜湊表有 {{slots}} 個槽，不是 2 的冪。',
  ],
  oddSharedBlocks: [
    'Extra hash slots that point at the data of another file: {{total}}. They are listed only once they have a name.',
    '有 {{total}} 个多余的哈希槽指向其他文件的数据。它们有了文件名之后才会列出。',
    '有 {{total}} 個多餘的雜湊槽指向其他檔案的資料。它們有了檔名之後才會列出。',
  ],
  oddShortAttributes: [
    '(attributes) is shorter than the block table needs.',
    '(attributes) 比块表所需的要短。',
    '(attributes) 比塊表所需的要短。',
  ],
  tableDigest: [
    'The MD5 of the {{table}} does not match the one in the header.',
    '{{table}} 的 MD5 与文件头记录的不符。',
    '{{table}} 的 MD5 與檔頭記錄的不符。',
  ],
});
