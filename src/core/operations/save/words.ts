import { defineWords } from '../../base/wording';

export const words = defineWords({
  readOnly: [
    'Reliquary can read {{container}} archives, but not write them. Extract the files instead.',
    'Reliquary 可以读取 {{container}} 资源包，但不能写入。请改为解压文件。',
    'Reliquary 可以讀取 {{container}} 資源包，但無法寫入。請改為解壓縮檔案。',
  ],
  nameTooLong: [
    'The name {{name}} takes {{found}} bytes, and this format allows {{limit}}. Shorten it or its folders.',
    '文件名 {{name}} 占 {{found}} 字节，而这种格式最多允许 {{limit}} 字节。请缩短文件名或文件夹名。',
    '檔名 {{name}} 佔 {{found}} 位元組，而這種格式最多允許 {{limit}} 位元組。請縮短檔名或資料夾名。',
  ],
  nameNotEncodable: [
    'The name {{name}} has the character "{{character}}", which the archive\'s encoding ({{encoding}}) lacks. Rename the file.',
    '文件名 {{name}} 含有字符“{{character}}”，资源包的编码（{{encoding}}）里没有这个字符。请重命名。',
    '檔名 {{name}} 含有字元「{{character}}」，資源包的編碼（{{encoding}}）裡沒有這個字元。請重新命名。',
  ],
  nameClash: [
    'The archive cannot tell the name {{name}} from {{other}}. Rename one of them.',
    '资源包无法区分 {{name}} 和 {{other}} 这两个名字。请重命名其中一个。',
    '資源包無法區分 {{name}} 和 {{other}} 這兩個名字。請重新命名其中一個。',
  ],
  noChangesToSave: [
    'Nothing has been changed, so a patch archive would be empty.',
    '还没有任何修改，补丁包会是空的。',
    '還沒有任何修改，補丁包會是空的。',
  ],
  archiveChanged: [
    'The opened archive was changed, moved or deleted on disk, so its files cannot be copied. Open it again.',
    '打开的资源包在磁盘上被改动、移动或删除了，无法复制其中的文件。请重新打开。',
    '開啟的資源包在磁碟上被改動、移動或刪除了，無法複製其中的檔案。請重新開啟。',
  ],
  stagedChanged: [
    'The file for {{name}} was changed, moved or deleted on disk after it was picked. Import it again.',
    '{{name}} 对应的文件在选取之后被改动、移动或删除了。请重新导入。',
    '{{name}} 對應的檔案在選取之後被改動、移動或刪除了。請重新匯入。',
  ],
  stagedUnreadable: [
    'The new content of {{name}} cannot be read: {{detail}}',
    '无法读取 {{name}} 的新内容：{{detail}}',
    '無法讀取 {{name}} 的新內容：{{detail}}',
  ],
  checkUnopenable: [
    'The new archive failed its check and was not saved. Your changes are kept. Opening it gave: {{detail}}',
    '新资源包未通过检查，没有保存。你的修改都还在。打开它时的错误：{{detail}}',
    '新資源包未通過檢查，沒有儲存。你的修改都還在。開啟它時的錯誤：{{detail}}',
  ],
  checkEntries: [
    'The new archive failed its check and was not saved: it has {{found}} entries instead of {{expected}}. Your changes are kept.',
    '新资源包未通过检查，没有保存：应有 {{expected}} 个条目，实际有 {{found}} 个。你的修改都还在。',
    '新資源包未通過檢查，沒有儲存：應有 {{expected}} 個項目，實際有 {{found}} 個。你的修改都還在。',
  ],
  addReplacedNameless: [
    '{{name}} is the name of {{other}}, so it replaced that entry.',
    '{{name}} 正是 {{other}} 的文件名，因此替换了那个条目。',
    '{{name}} 正是 {{other}} 的檔名，因此替換了那個項目。',
  ],
});
