import { defineWords } from '../../base/wording';

export const words = defineWords({
  leavesArchive: [
    'A path in an archive cannot hold ".." or start with a drive letter.',
    '资源包里的路径不能含有“..”，也不能以盘符开头。',
    '資源包裡的路徑不能含有「..」，也不能以磁碟機代號開頭。',
  ],
  tooDeep: [
    'The path is past the depth limit of {{limit}} folders.',
    '路径超过了 {{limit}} 层文件夹的深度上限。',
    '路徑超過了 {{limit}} 層資料夾的深度上限。',
  ],
  pathTooLong: [
    'The path is past the length limit of {{limit}} characters.',
    '路径超过了 {{limit}} 个字符的长度上限。',
    '路徑超過了 {{limit}} 個字元的長度上限。',
  ],
  nameEmpty: ['A file needs a name.', '文件必须有名字。', '檔案必須有名字。'],
  nameHasControl: [
    'A name cannot hold line breaks or other control characters.',
    '文件名不能含有换行或其他控制字符。',
    '檔名不能含有換行或其他控制字元。',
  ],
  nameReserved: [
    'The archive uses this name for its own records. Choose another.',
    '这个名字是资源包留给自身记录用的，请换一个。',
    '這個名字是資源包留給自身記錄用的，請換一個。',
  ],
  namelessFolder: [
    '(unnamed) is not a real folder, and this file matches none of the entries in it. Keep the 16-character name that it was extracted with, or give it its true path.',
    '(unnamed) 不是真正的文件夹，而这个文件与其中的条目都对不上。请保留解压时那个 16 个字符的名字，或者改用它真正的路径。',
    '(unnamed) 不是真正的資料夾，而這個檔案與其中的項目都對不上。請保留解壓時那個 16 個字元的名字，或者改用它真正的路徑。',
  ],
  namelessCannotMove: [
    'Its name is unknown, and the game finds it by that name. Renaming or moving it would make the game lose it.',
    '它的文件名未知，而游戏要靠这个名字找它。重命名或移动之后，游戏就找不到它了。',
    '它的檔名未知，而遊戲要靠這個名字找它。重新命名或移動之後，遊戲就找不到它了。',
  ],
  specialCannotMove: [
    'The archive keeps its own records in this file, so it cannot be renamed or moved.',
    '资源包用这个文件保存自身的记录，因此不能重命名或移动。',
    '資源包用這個檔案儲存自身的記錄，因此不能重新命名或移動。',
  ],
  pathTaken: [
    'There already is a file at {{path}}. Rename or delete that one first.',
    '{{path}} 已经有文件了。请先重命名或删除那个文件。',
    '{{path}} 已經有檔案了。請先重新命名或刪除那個檔案。',
  ],
  folderInTheWay: [
    '{{path}} is a folder. Inside it, the path would be {{inside}}.',
    '{{path}} 是文件夹。要放进其中，路径应为 {{inside}}。',
    '{{path}} 是資料夾。要放進其中，路徑應為 {{inside}}。',
  ],
  fileInTheWay: [
    '{{path}} is a file, so no folder can have that name.',
    '{{path}} 是文件，文件夹不能与它同名。',
    '{{path}} 是檔案，資料夾不能與它同名。',
  ],
  revertBlocked: [
    'Another file has taken its place at {{path}}. Rename or revert that one first.',
    '{{path}} 已被另一个文件占用。请先重命名或还原那个文件。',
    '{{path}} 已被另一個檔案佔用。請先重新命名或還原那個檔案。',
  ],
  sameFileTwice: [
    'It stands for the same file as {{other}}, which was used instead.',
    '它和 {{other}} 指的是同一个文件，已采用后者。',
    '它和 {{other}} 指的是同一個檔案，已採用後者。',
  ],
});
