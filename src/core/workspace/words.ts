import { defineWords } from '../base/wording';

export const words = defineWords({
  nothingToExtract: [
    'No file matches, so there is nothing to extract.',
    '没有符合条件的文件，因此没有可解压的内容。',
    '沒有符合條件的檔案，因此沒有可解壓縮的內容。',
  ],
  gameLacksObjects: [
    'Reliquary knows no objects of this archive’s game.',
    'Reliquary 不认识此资源包所属游戏的物体。',
    'Reliquary 不認識此資源包所屬遊戲的物件。',
  ],
  fileGone: [
    'The file was deleted before this change could be made.',
    '这项修改还没来得及进行，文件就被删除了。',
    '這項修改還沒來得及進行，檔案就被刪除了。',
  ],
  otherArchive: [
    'These changes were made to another file, even if its name was the same. Open that one to restore them.',
    '这些修改属于另一个文件，即使名字相同也不能用。请打开那个文件再恢复。',
    '這些修改屬於另一個檔案，即使名稱相同也不能用。請開啟那個檔案再還原。',
  ],
  journalDamaged: [
    'The stored changes are incomplete. The browser may have cleared a part of its storage.',
    '存下的修改不完整。浏览器可能清理了一部分存储。',
    '存下的修改不完整。瀏覽器可能清理了一部分儲存空間。',
  ],
  originalGone: [
    'Its content was only in the file that has been overwritten, so this change could not be carried over.',
    '它的内容只存在于已被覆盖的文件里，所以这项修改无法带过来。',
    '它的內容只存在於已被覆寫的檔案裡，所以這項修改無法帶過來。',
  ],
  fileChanged: [
    'The file was changed from elsewhere before this edit could be made.',
    '这项修改还没来得及进行，文件就被其他操作更改了。',
    '這項修改還沒來得及進行，檔案就被其他操作變更了。',
  ],
  isDerived: [
    'It follows from your other changes, and goes when they do.',
    '它是随你的其他修改生成的，撤销那些修改后就会复原。',
    '它是隨你的其他修改產生的，復原那些修改後就會還原。',
  ],
  recordGone: [
    'They have been forgotten since, perhaps in another tab.',
    '它们已经被清除了，可能是在另一个标签页里。',
    '它們已經被清除了，可能是在另一個分頁裡。',
  ],
  copiedDamaged: [
    '{{count}} files were damaged already, and are copied as they are: {{paths}}',
    '有 {{count}} 个文件本来就已损坏，已按原样复制：{{paths}}',
    '有 {{count}} 個檔案本來就已損壞，已依原樣複製：{{paths}}',
    '1 file was damaged already, and is copied as it is: {{paths}}',
  ],
});
