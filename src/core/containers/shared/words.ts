import { defineWords } from '../../base/wording';

export const words = defineWords({
  deepNames: [
    'Names in (listfile) past the depth limit of {{limit}} folders: {{total}}. Their files are listed without a name.',
    '(listfile) 里有 {{total}} 个文件名超过了 {{limit}} 层文件夹的深度上限。这些文件列为无名文件。',
    '(listfile) 裡有 {{total}} 個檔名超過了 {{limit}} 層資料夾的深度上限。這些檔案列為無名檔案。',
  ],
  notAnArchive: [
    'This is not an MPQ or GDF archive: it has neither header. It may be another format, or encrypted as a whole.',
    '这不是 MPQ 或 GDF 资源包：两种文件头都没有找到。它可能是别的格式，或者整体被加密了。',
    '這不是 MPQ 或 GDF 資源包：兩種檔頭都沒有找到。它可能是別的格式，或者整體被加密了。',
  ],
  cutShort: [
    'The file is cut short: it should have {{expected}} bytes but has only {{found}}. Download or copy it again.',
    '文件不完整：应有 {{expected}} 字节，实际只有 {{found}} 字节。请重新下载或复制。',
    '檔案不完整：應有 {{expected}} 位元組，實際只有 {{found}} 位元組。請重新下載或複製。',
  ],
  tablesOutside: [
    'The header is damaged: its tables lie outside the file.',
    '文件头已损坏：它指向的表在文件之外。',
    '檔頭已損壞：它指向的表在檔案之外。',
  ],
  badTable: ['The {{table}} table is damaged.', '{{table}} 表已损坏。', '{{table}} 表已損壞。'],
  tooManyEntries: [
    'The archive has {{found}} entries, past the limit of {{limit}}.',
    '资源包有 {{found}} 个条目，超过了 {{limit}} 个的上限。',
    '資源包有 {{found}} 個項目，超過了 {{limit}} 個的上限。',
  ],
  unitTooLarge: [
    '{{found}} bytes in one piece are past the one-unit size limit of {{limit}} bytes.',
    '单块数据达到 {{found}} 字节，超过了单块大小上限 {{limit}} 字节。',
    '單塊資料達到 {{found}} 位元組，超過了單塊大小上限 {{limit}} 位元組。',
  ],
  oddArchiveSize: [
    'The header gives the archive size as {{size}} bytes, which does not fit the file.',
    '文件头记录的资源包大小是 {{size}} 字节，与文件不符。',
    '檔頭記錄的資源包大小是 {{size}} 位元組，與檔案不符。',
  ],
  oddJunkSlots: [
    'Hash slots that point at no file: {{total}}.',
    '有 {{total}} 个哈希槽没有指向任何文件。',
    '有 {{total}} 個雜湊槽沒有指向任何檔案。',
  ],
  oddSpecialFile: [
    '{{name}} could not be used. It may be damaged or a decoy.',
    '{{name}} 无法使用，可能已损坏或是假的。',
    '{{name}} 無法使用，可能已損壞或是假的。',
  ],
  oddListedMissing: [
    'Names in (listfile) that are not in the archive: {{total}}.',
    '(listfile) 里有 {{total}} 个文件名不在资源包中。',
    '(listfile) 裡有 {{total}} 個檔名不在資源包中。',
  ],
  oddLongNames: [
    'Names in (listfile) past the name length limit of {{limit}} bytes: {{total}}.',
    '(listfile) 里有 {{total}} 个文件名超过了 {{limit}} 字节的长度上限。',
    '(listfile) 裡有 {{total}} 個檔名超過了 {{limit}} 位元組的長度上限。',
  ],
  patchCannotDelete: [
    'A patch archive cannot remove files in this game. Deleted or renamed files that the game will still find under their old names: {{total}}.',
    '这个游戏的补丁包不能删除文件。有 {{total}} 个已删除或改名的文件，游戏仍会按原名找到。',
    '這個遊戲的補丁包不能刪除檔案。有 {{total}} 個已刪除或改名的檔案，遊戲仍會按原名找到。',
  ],
  patchLacksBase: [
    'It is a patch, and the file that it changes is in none of the archives under it. Open the earlier archives too.',
    '这是个补丁，而它要修改的文件不在下层的任何资源包里。请把较早的资源包也打开。',
    '這是個補丁，而它要修改的檔案不在下層的任何資源包裡。請把較早的資源包也開啟。',
  ],
});
