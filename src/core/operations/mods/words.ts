import { defineWords } from '../../base/wording';

export const words = defineWords({
  modNoManifest: [
    'This is no mod file: it has no {{name}}.',
    '这不是模组文件：其中没有 {{name}}。',
    '這不是模組檔案：其中沒有 {{name}}。',
  ],
  modNoZip: [
    'This is no mod file, which is a zip or a folder. To make one of a modded archive, compare that with its original.',
    '这不是模组文件：模组文件是 zip 或文件夹。要把改过的资源包做成模组文件，请把它与原版比较。',
    '這不是模組檔案：模組檔案是 zip 或資料夾。要把改過的資源包做成模組檔案，請把它與原版比較。',
  ],
  modSeveral: [
    'This holds several mods. Give each by itself.',
    '其中有多个模组，请分别提供。',
    '其中有多個模組，請分別提供。',
  ],
  modTooNew: [
    'This mod is in version {{version}} of the format, which needs a newer Reliquary.',
    '这个模组的格式是第 {{version}} 版，需要更新版本的 Reliquary。',
    '這個模組的格式是第 {{version}} 版，需要更新版本的 Reliquary。',
  ],
  modNotJson: ['{{where}} is not valid JSON.', '{{where}} 不是有效的 JSON。', '{{where}} 不是有效的 JSON。'],
  modNotUtf8: [
    '{{path}} is not in UTF-8. Save it in that encoding.',
    '{{path}} 不是 UTF-8 编码，请用该编码保存。',
    '{{path}} 不是 UTF-8 編碼，請用該編碼儲存。',
  ],
  modBadField: [
    '{{where}}: “{{field}}” is missing, or has a value that it cannot have.',
    '{{where}}：“{{field}}”缺失，或取值不合法。',
    '{{where}}：「{{field}}」缺少，或取值不合法。',
  ],
  modNoAction: [
    '{{where}} needs exactly one of “file”, “copy”, “delete”, “inner”, and “rows” or “texts”.',
    '{{where}} 必须且只能有以下之一：“file”“copy”“delete”“inner”，以及“rows”或“texts”。',
    '{{where}} 必須且只能有以下之一：「file」「copy」「delete」「inner」，以及「rows」或「texts」。',
  ],
  modBadPath: ['The mod names the path {{path}}.', '模组中有路径 {{path}}。', '模組中有路徑 {{path}}。'],
  modPathTwice: ['The mod lists {{path}} twice.', '模组两次列出了 {{path}}。', '模組兩次列出了 {{path}}。'],
  modFileMissing: [
    'The mod lacks its file {{path}}, or uses it twice.',
    '模组缺少文件 {{path}}，或重复使用了它。',
    '模組缺少檔案 {{path}}，或重複使用了它。',
  ],
  modFileUnreadable: [
    'The mod’s file {{path}} cannot be read.',
    '无法读取模组中的文件 {{path}}。',
    '無法讀取模組中的檔案 {{path}}。',
  ],
  modFileIsLink: [
    'It is a link, and a mod’s links are not followed.',
    '它是一个链接，而模组中的链接不会被跟随。',
    '它是一個連結，而模組中的連結不會被跟隨。',
  ],
  modDamaged: [
    'The mod is damaged: {{path}} fails its checksum. Download it again.',
    '模组已损坏：{{path}} 的校验和不符。请重新下载。',
    '模組已損壞：{{path}} 的檢查碼不符。請重新下載。',
  ],
  modTooMuchText: [
    'The mod’s lists of changes are past the limit of {{limit}} bytes.',
    '模组的更改列表超过了 {{limit}} 字节的上限。',
    '模組的變更清單超過了 {{limit}} 位元組的上限。',
  ],
  modTooManyChanges: [
    'The mod is past the limit of {{limit}} changes.',
    '模组超过了 {{limit}} 项更改的上限。',
    '模組超過了 {{limit}} 項變更的上限。',
  ],
  modTooDeep: [
    'The mod is past the limit of {{limit}} archives inside each other.',
    '模组超过了资源包嵌套 {{limit}} 层的上限。',
    '模組超過了資源包巢狀 {{limit}} 層的上限。',
  ],
  modExpands: [
    'The mod would unpack to more than the limit of {{limit}} bytes.',
    '模组解压后会超过 {{limit}} 字节的上限。',
    '模組解壓後會超過 {{limit}} 位元組的上限。',
  ],
  modOtherGame: [
    '{{mod}} is a mod for {{base}} of another game ({{game}}), so it does not fit {{archive}}.',
    '{{mod}} 是另一款游戏（{{game}}）中 {{base}} 的模组，不适用于 {{archive}}。',
    '{{mod}} 是另一款遊戲（{{game}}）中 {{base}} 的模組，不適用於 {{archive}}。',
  ],
  modOtherArchive: [
    '{{mod}} is a mod for {{base}}. {{archive}} is another archive, and no version of that one.',
    '{{mod}} 是 {{base}} 的模组。{{archive}} 是另一个资源包，并非它的某个版本。',
    '{{mod}} 是 {{base}} 的模組。{{archive}} 是另一個資源包，並非它的某個版本。',
  ],
  modGamesDiffer: [
    '{{base}} and {{archive}} are for different games, so one is no mod of the other.',
    '{{base}} 和 {{archive}} 属于不同的游戏，一个不可能是另一个的模组。',
    '{{base}} 和 {{archive}} 屬於不同的遊戲，一個不可能是另一個的模組。',
  ],
  modFileDiffers: [
    'The file is not the one that the mod was made from, and the mod has it whole.',
    '这个文件与制作模组时的不同，而模组带的是整个文件。',
    '這個檔案與製作模組時的不同，而模組帶的是整個檔案。',
  ],
  modFileExists: [
    'The mod adds this file, and there is another at its path.',
    '模组要添加这个文件，但该路径已有另一个文件。',
    '模組要新增這個檔案，但該路徑已有另一個檔案。',
  ],
  modDeletesChanged: [
    'The mod deletes this file, which has been changed since.',
    '模组要删除这个文件，但它后来被改过。',
    '模組要刪除這個檔案，但它後來被改過。',
  ],
  modFileGone: [
    'The mod changes this file, which is not there.',
    '模组要更改这个文件，但它不存在。',
    '模組要變更這個檔案，但它不存在。',
  ],
  modCopyGone: [
    'The mod takes this file from {{path}}, which is not there.',
    '模组要从 {{path}} 取得这个文件，但后者不存在。',
    '模組要從 {{path}} 取得這個檔案，但後者不存在。',
  ],
  modCopyDiffers: [
    'The mod takes this file from {{path}}, which has been changed since. It can take it only as it is now.',
    '模组要从 {{path}} 取得这个文件，但后者已被改过，只能取得它现在的内容。',
    '模組要從 {{path}} 取得這個檔案，但後者已被改過，只能取得它現在的內容。',
  ],
  modCannotEdit: [
    'The mod’s changes cannot be made in this file.',
    '无法在这个文件中做出模组的更改。',
    '無法在這個檔案中做出模組的變更。',
  ],
  modNoTable: ['It is no table.', '它不是表格。', '它不是表格。'],
  modKeyGone: [
    'It lacks the column {{column}}, which tells its rows apart.',
    '它缺少用来区分各行的 {{column}} 列。',
    '它缺少用來區分各列的 {{column}} 欄。',
  ],
  modColumnGone: [
    'The table has no column {{column}}, in which the mod sets {{count}} cells.',
    '表格没有 {{column}} 列，而模组要设置其中 {{count}} 个单元格。',
    '表格沒有 {{column}} 欄，而模組要設定其中 {{count}} 個儲存格。',
    'The table has no column {{column}}, in which the mod sets a cell.',
  ],
  modRowGone: [
    'The mod changes this row, which is not there.',
    '模组要更改这一行，但它不存在。',
    '模組要變更這一列，但它不存在。',
  ],
  modRowUnclear: [
    'Several rows could be the one that the mod means.',
    '有多行都可能是模组所指的那一行。',
    '有多列都可能是模組所指的那一列。',
  ],
  modRowRenamed: [
    'The row has been renamed to {{name}}.',
    '这一行已改名为 {{name}}。',
    '這一列已改名為 {{name}}。',
  ],
  modRowIsWhole: [
    'Both change this row, whose cells belong together.',
    '双方都改了这一行，而它的各个单元格不可拆分。',
    '雙方都改了這一列，而它的各個儲存格不可拆分。',
  ],
  modRowMoved: ['Both move this row.', '双方都移动了这一行。', '雙方都移動了這一列。'],
  modKeyTaken: [
    'The mod brings a row with a name or id that another has.',
    '模组带来的行与另一行的名字或 ID 相同。',
    '模組帶來的列與另一列的名字或 ID 相同。',
  ],
  modRemovesChanged: [
    'The mod removes this row, which has been changed since.',
    '模组要删除这一行，但它后来被改过。',
    '模組要刪除這一列，但它後來被改過。',
  ],
  modRowsFollow: [
    'The mod removes this row, which would give the rows after it other numbers.',
    '模组要删除这一行，而这会改变后面各行的编号。',
    '模組要刪除這一列，而這會改變後面各列的編號。',
  ],
  modRowsDisplaced: [
    '{{count}} new rows lie at other positions than their author gave them. Check whatever refers to them by number.',
    '{{count}} 个新行的位置与作者设定的不同，请检查按编号引用它们的地方。',
    '{{count}} 個新列的位置與作者設定的不同，請檢查按編號參照它們的地方。',
    'A new row lies at another position than its author gave it. Check whatever refers to it by number.',
  ],
  modTextGone: [
    'The archive no longer has this text.',
    '资源包里已经没有这段文本。',
    '資源包裡已經沒有這段文字。',
  ],
  modTextUnclear: [
    'The archive has this text only in other places.',
    '资源包里只有别处才有这段文本。',
    '資源包裡只有別處才有這段文字。',
  ],
  modNeedsName: [
    'This file is new and its name is unknown, so a mod cannot add it. Supply a list of names.',
    '这是新文件且文件名未知，模组无法添加它。请提供文件名列表。',
    '這是新檔案且檔名未知，模組無法新增它。請提供檔名清單。',
  ],
  modNeedsLocale: [
    'This file is new and meant for one language, so a mod cannot add it.',
    '这是仅用于某种语言的新文件，模组无法添加它。',
    '這是僅用於某種語言的新檔案，模組無法新增它。',
  ],
  modConflictsOpen: [
    'There are {{count}} conflicts, so nothing was changed.',
    '有 {{count}} 处冲突，因此未做任何更改。',
    '有 {{count}} 處衝突，因此未做任何變更。',
    'There is a conflict, so nothing was changed.',
  ],
  modIsEmpty: [
    'There are no differences, so there is no mod to write.',
    '没有任何差异，因此没有可写出的模组。',
    '沒有任何差異，因此沒有可寫出的模組。',
  ],
});
