import { defineWords } from '../../../base/wording';

export const words = defineWords({
  tablesCompiled: [
    'Compiled from your changes, so the game needs no -txt: {{names}}.',
    '已根据你的改动编译，游戏不需要 -txt 参数：{{names}}。',
    '已根據你的變更編譯，遊戲不需要 -txt 參數：{{names}}。',
  ],
  playLoose: [
    'The game reads only its .bin tables, and none was compiled. To play these changes, put the changed files beside Game.exe in their folders (tables in data\\global\\excel), and start the game with -direct -txt.',
    '游戏只读取 .bin 表，而这次没有编译任何表。要让改动生效，请把改过的文件连同文件夹放到 Game.exe 旁边（表放在 data\\global\\excel），再用 -direct -txt 参数启动游戏。',
    '遊戲只讀取 .bin 表，而這次沒有編譯任何表。要讓變更生效，請把改過的檔案連同資料夾放到 Game.exe 旁邊（表放在 data\\global\\excel），再用 -direct -txt 參數啟動遊戲。',
  ],
  stringsUnreadable: [
    'The tables need {{file}}, which cannot be read.',
    '表格需要用到 {{file}}，但它无法读取。',
    '表格需要用到 {{file}}，但它無法讀取。',
  ],
  recordsSpoilt: [
    '{{name}} had the records of Diablo II 1.10 to 1.14, and no longer has. It is damaged, or for another version.',
    '{{name}} 原本是暗黑破坏神 II 1.10 至 1.14 的记录格式，现在不是了。它已损坏，或属于其他版本。',
    '{{name}} 原本是暗黑破壞神 II 1.10 至 1.14 的記錄格式，現在不是了。它已損壞，或屬於其他版本。',
  ],
  olderGame: [
    'This archive’s tables are those of Diablo II 1.09 or older, whose columns Reliquary does not know.',
    '这个资源包的表属于暗黑破坏神 II 1.09 或更早的版本，Reliquary 不认识它们的列。',
    '這個資源包的表屬於暗黑破壞神 II 1.09 或更早的版本，Reliquary 不認得它們的欄。',
  ],
  notATable: [
    'It cannot be compiled: it needs the table’s headings in its first line, separated by tabs, and at least one row.',
    '无法编译：第一行必须是用制表符分隔的表头，并且至少要有一行数据。',
    '無法編譯：第一行必須是用定位字元分隔的表頭，並且至少要有一列資料。',
  ],
  nothingToProveOn: [
    'No open archive has {{name}}, or other compiled tables that show the game’s version. Open the game’s patch_d2.mpq too.',
    '已打开的资源包里没有 {{name}}，也没有其他能表明游戏版本的编译表。请同时打开游戏的 patch_d2.mpq。',
    '已開啟的資源包裡沒有 {{name}}，也沒有其他能表明遊戲版本的編譯表。請同時開啟遊戲的 patch_d2.mpq。',
  ],
  staleCount: [
    '{{name}} was not compiled from this table: it has {{records}} records, and the table had {{rows}} rows before your changes.',
    '{{name}} 不是由这个表编译的：它有 {{records}} 条记录，而你改动之前这个表有 {{rows}} 行。',
    '{{name}} 不是由這個表編譯的：它有 {{records}} 筆記錄，而你變更之前這個表有 {{rows}} 列。',
  ],
  staleTable: [
    '{{name}} was not compiled from this table: the two disagreed before your changes.',
    '{{name}} 不是由这个表编译的：在你改动之前，两者就不一致。',
    '{{name}} 不是由這個表編譯的：在你變更之前，兩者就不一致。',
  ],
  staleRow: [
    'This row must be compiled again, but it disagreed with its record in {{name}} before your changes.',
    '这一行需要重新编译，但在你改动之前，它就与 {{name}} 里的记录不一致。',
    '這一列需要重新編譯，但在你變更之前，它就與 {{name}} 裡的記錄不一致。',
  ],
  staleKept: [
    'This table has earlier edits that {{name}} lacks, so the game will not use them. To compile them, import the table into the game’s own patch_d2.mpq.',
    '此表先前的一些改动不在 {{name}} 里，游戏不会使用它们。要编译这些改动，请把此表导入游戏原版的 patch_d2.mpq。',
    '此表先前的一些變更不在 {{name}} 裡，遊戲不會使用它們。要編譯這些變更，請把此表匯入遊戲原版的 patch_d2.mpq。',
  ],
  targetNotOpen: [
    '“{{name}}” must be looked up in {{file}}, which no open archive has. Open these from the game too: {{archives}}.',
    '“{{name}}”要在 {{file}} 里查找，但已打开的资源包里都没有。请同时打开游戏的 {{archives}}。',
    '「{{name}}」要在 {{file}} 裡查找，但已開啟的資源包裡都沒有。請同時開啟遊戲的 {{archives}}。',
  ],
  addNewKey: [
    'If the key is new, add it to patchstring.tbl instead.',
    '如果这是新的键，只需把它添加到 patchstring.tbl。',
    '如果這是新的鍵，只需把它新增到 patchstring.tbl。',
  ],
  targetStale: [
    '“{{name}}” must be looked up in {{file}}, which does not agree with its .bin.',
    '“{{name}}”要在 {{file}} 里查找，但那个表与它的 .bin 不一致。',
    '「{{name}}」要在 {{file}} 裡查找，但那個表與它的 .bin 不一致。',
  ],
  columnUnchecked: [
    'Some keys of this column must be looked up in {{file}}. Open these from the game too: {{archives}}.',
    '这一列有些键要在 {{file}} 里查找。请同时打开游戏的 {{archives}}。',
    '這一欄有些鍵要在 {{file}} 裡查找。請同時開啟遊戲的 {{archives}}。',
  ],
  dependentNotOpen: [
    'Its rows get other numbers, which cannot be carried through without {{file}}. Open these from the game too: {{archives}}.',
    '它的行号变了，没有 {{file}} 就无法更新引用这些行的地方。请同时打开游戏的 {{archives}}。',
    '它的列號變了，沒有 {{file}} 就無法更新引用這些列的地方。請同時開啟遊戲的 {{archives}}。',
  ],
  formulasNotOpen: [
    'Its formulas go into {{file}}, which no open archive has. Open the game’s patch_d2.mpq too.',
    '它的公式要写入 {{file}}，但已打开的资源包里都没有。请同时打开游戏的 patch_d2.mpq。',
    '它的公式要寫入 {{file}}，但已開啟的資源包裡都沒有。請同時開啟遊戲的 patch_d2.mpq。',
  ],
  formulasReplaced: [
    'Its formulas lie in {{file}}, which you have replaced or deleted. Revert that file.',
    '它的公式位于 {{file}}，而你替换或删除了那个文件。请还原它。',
    '它的公式位於 {{file}}，而你取代或刪除了那個檔案。請還原它。',
  ],
  recordsDeleted: [
    'Without {{name}} the game does not read the .txt, but an older .bin from its other archives.',
    '没有 {{name}} 时，游戏不会改读 .txt，而是读取其他资源包里较旧的 .bin。',
    '沒有 {{name}} 時，遊戲不會改讀 .txt，而是讀取其他資源包裡較舊的 .bin。',
  ],
  ownRecordsWin: [
    'The {{name}} that you put in disagrees with this table, and the game reads only the .bin. Revert it, or leave it out, to have the table compiled.',
    '你放入的 {{name}} 与这个表不一致，而游戏只读取 .bin。还原它或者不放入它，这个表才会被编译。',
    '你放入的 {{name}} 與這個表不一致，而遊戲只讀取 .bin。還原它或者不放入它，這個表才會被編譯。',
  ],
  ownRecordsUnchecked: [
    'The game reads the {{name}} that you put in. It could not be compared with this table.',
    '游戏读取的是你放入的 {{name}}。无法把它与这个表比较。',
    '遊戲讀取的是你放入的 {{name}}。無法把它與這個表比較。',
  ],
  cellNotCompiled: [
    '{{name}} has another value for this cell, and the game reads only the .bin.',
    '{{name}} 里这个单元格的值不同，而游戏只读取 .bin。',
    '{{name}} 裡這個儲存格的值不同，而遊戲只讀取 .bin。',
  ],
  rowsNotCompiled: [
    '{{name}} has another number of rows, and the game reads only the .bin.',
    '{{name}} 的行数不同，而游戏只读取 .bin。',
    '{{name}} 的列數不同，而遊戲只讀取 .bin。',
  ],
  notWholeNumber: [
    '“{{text}}” is not a whole number. The game makes {{stored}} of it.',
    '“{{text}}”不是整数，游戏会把它当成 {{stored}}。',
    '「{{text}}」不是整數，遊戲會把它當成 {{stored}}。',
  ],
  numberWraps: [
    '{{text}} does not fit this column, which holds {{min}} to {{max}}. The game makes {{stored}} of it.',
    '{{text}} 超出了这一列的范围（{{min}} 至 {{max}}），游戏会把它当成 {{stored}}。',
    '{{text}} 超出了這一欄的範圍（{{min}} 至 {{max}}），遊戲會把它當成 {{stored}}。',
  ],
  cellCut: [
    'The game reads only the first {{limit}} bytes of “{{text}}”.',
    '游戏只读取“{{text}}”的前 {{limit}} 个字节。',
    '遊戲只讀取「{{text}}」的前 {{limit}} 個位元組。',
  ],
  deadLink: [
    '“{{name}}” names no row of {{tables}}.',
    '{{tables}} 里没有名为“{{name}}”的行。',
    '{{tables}} 裡沒有名為「{{name}}」的列。',
  ],
  keyInNoTbl: [
    'No string table has the key “{{name}}”, so the game shows a wrong text.',
    '字符串表里都没有“{{name}}”这个键，游戏会显示错误的文本。',
    '字串表裡都沒有「{{name}}」這個鍵，遊戲會顯示錯誤的文字。',
  ],
  unknownWord: [
    'The game does not know the word “{{name}}” here, and reads the cell no further.',
    '游戏不认识这里的“{{name}}”，不会再读这个单元格后面的内容。',
    '遊戲不認得這裡的「{{name}}」，不會再讀這個儲存格後面的內容。',
  ],
  partsLost: [
    'The game does not read “{{name}}”. The list takes up to {{limit}} codes of 1 to 4 characters.',
    '游戏不会读取“{{name}}”。这个列表最多有 {{limit}} 个代码，每个 1 至 4 个字符。',
    '遊戲不會讀取「{{name}}」。這個清單最多有 {{limit}} 個代碼，每個 1 至 4 個字元。',
  ],
  formulaDropped: [
    'The formula {{text}} is malformed, so the game drops it.',
    '公式 {{text}} 有误，游戏会丢弃它。',
    '公式 {{text}} 有誤，遊戲會捨棄它。',
  ],
  formulaMisread: [
    'The formula {{text}} is malformed, so the game may work out only a part of it.',
    '公式 {{text}} 有误，游戏可能只计算其中一部分。',
    '公式 {{text}} 有誤，遊戲可能只計算其中一部分。',
  ],
  unknownInFormula: [
    'The game does not know “{{name}}” in this formula.',
    '游戏不认识这个公式里的“{{name}}”。',
    '遊戲不認得這個公式裡的「{{name}}」。',
  ],
  notPlainText: [
    'With -txt the game needs this file without a byte order mark, and with a Windows line break after every line.',
    '使用 -txt 时，游戏要求这个文件没有字节顺序标记，且每一行都以 Windows 换行符结尾。',
    '使用 -txt 時，遊戲要求這個檔案沒有位元組順序標記，且每一行都以 Windows 換行字元結尾。',
  ],
  raggedRow: [
    'This row does not have one cell for each heading, which the game needs with -txt.',
    '这一行的单元格数与表头不符，而使用 -txt 时游戏要求两者一致。',
    '這一列的儲存格數與表頭不符，而使用 -txt 時遊戲要求兩者一致。',
  ],
  repeatedName: [
    'An earlier row is also named “{{name}}”. Links to the rows below this one then reach the wrong row.',
    '前面已有一行名为“{{name}}”。指向这一行之后各行的引用会因此错位。',
    '前面已有一列名為「{{name}}」。指向這一列之後各列的引用會因此錯位。',
  ],
  repeatedKey: [
    'An earlier row also has “{{name}}”, so no link reaches this one.',
    '前面已有一行使用“{{name}}”，所以没有引用能指向这一行。',
    '前面已有一列使用「{{name}}」，所以沒有引用能指向這一列。',
  ],
  pastRowLimit: [
    'The game takes at most {{limit}} rows in this table.',
    '游戏最多只接受这个表的 {{limit}} 行。',
    '遊戲最多只接受這個表的 {{limit}} 列。',
  ],
  fixedRowCount: [
    'The game needs exactly {{rows}} rows in this table.',
    '游戏要求这个表恰好有 {{rows}} 行。',
    '遊戲要求這個表恰好有 {{rows}} 列。',
  ],
  superUniqueMissing: [
    'No row has the hcIdx {{id}}. The game stops unless each from 0 to {{last}} is there.',
    '没有 hcIdx 为 {{id}} 的行。0 至 {{last}} 缺了任何一个，游戏都会停止。',
    '沒有 hcIdx 為 {{id}} 的列。0 至 {{last}} 缺了任何一個，遊戲都會停止。',
  ],
  hirelingId: [
    'The game stops at a hireling’s Id above {{limit}}.',
    '佣兵的 Id 超过 {{limit}} 时，游戏会停止。',
    '傭兵的 Id 超過 {{limit}} 時，遊戲會停止。',
  ],
  hirelingNames: [
    'The game stops unless the string “{{last}}” comes after “{{first}}” in the string tables.',
    '在字符串表里，“{{last}}”必须排在“{{first}}”之后，否则游戏会停止。',
    '在字串表裡，「{{last}}」必須排在「{{first}}」之後，否則遊戲會停止。',
  ],
  setTooLarge: [
    'The set “{{name}}” already has {{limit}} items, so the game leaves this one out.',
    '套装“{{name}}”已有 {{limit}} 件物品，游戏会忽略这一件。',
    '套裝「{{name}}」已有 {{limit}} 件物品，遊戲會忽略這一件。',
  ],
  classAfterEnd: [
    'The game stops reading at the first row without a name, so it never sees “{{name}}”. Move it above that row.',
    '游戏读到第一个没有名称的行就会停下，所以读不到“{{name}}”。请把它移到那一行之前。',
    '遊戲讀到第一個沒有名稱的列就會停下，所以讀不到「{{name}}」。請把它移到那一列之前。',
  ],
  classNotAbove: [
    'A treasure class can name only the classes above it, and “{{name}}” is not one of them.',
    '掉落类别只能引用排在它前面的类别，而“{{name}}”不在其中。',
    '掉落類別只能引用排在它前面的類別，而「{{name}}」不在其中。',
  ],
  oneWayLevel: [
    'This level leads to level {{level}}, which does not lead back.',
    '这个场景通往场景 {{level}}，但那个场景没有通回来的路。',
    '這個場景通往場景 {{level}}，但那個場景沒有通回來的路。',
  ],
  pastSaveBits: [
    'A saved item holds {{stat}} from {{min}} to {{max}}, so {{value}} changes when the game is saved.',
    '存档里物品的 {{stat}} 只能是 {{min}} 至 {{max}}，所以存档后 {{value}} 会变样。',
    '存檔裡物品的 {{stat}} 只能是 {{min}} 至 {{max}}，所以存檔後 {{value}} 會變樣。',
  ],
  serverTable: [
    'This table belongs on a server. The game stops when it finds it.',
    '这个表只应放在服务器上，游戏发现它就会停止。',
    '這個表只應放在伺服器上，遊戲發現它就會停止。',
  ],
  headingMisspelt: [
    'The game looks for the heading “{{name}}”, so it does not read the column “{{column}}”.',
    '游戏查找的表头是“{{name}}”，所以不会读取“{{column}}”这一列。',
    '遊戲查找的表頭是「{{name}}」，所以不會讀取「{{column}}」這一欄。',
  ],
  readColumnGone: [
    'The column “{{name}}” is gone, so the game takes it as empty in every row.',
    '“{{name}}”这一列不见了，游戏会把每一行的这个值都当成空的。',
    '「{{name}}」這一欄不見了，遊戲會把每一列的這個值都當成空的。',
  ],
  secondColumn: [
    'Two columns are headed “{{column}}”, and the game reads only the first. This change is in the second.',
    '有两列的表头都是“{{column}}”，游戏只读第一列，而这个改动在第二列。',
    '有兩欄的表頭都是「{{column}}」，遊戲只讀第一欄，而這個變更在第二欄。',
  ],
  commentColumn: [
    'The game does not read the column “{{column}}”, so this change does nothing. A row’s number is its position.',
    '游戏不读取“{{column}}”这一列，所以这个改动没有作用。行的编号就是它的位置。',
    '遊戲不讀取「{{column}}」這一欄，所以這個變更沒有作用。列的編號就是它的位置。',
  ],
  rowsMoved: [
    'Rows have moved, starting with “{{name}}”. Saved games and the game itself know them by position, so add rows only at the end.',
    '从“{{name}}”起，有些行的位置变了。存档和游戏本身按位置识别这些行，所以请只在末尾添加行。',
    '從「{{name}}」起，有些列的位置變了。存檔和遊戲本身按位置識別這些列，所以請只在末尾新增列。',
  ],
  rowsRemoved: [
    'The last rows are gone, starting with “{{name}}”. Saved games and the game itself may still ask for them.',
    '从“{{name}}”起，末尾的行被删除了。存档和游戏本身可能仍会用到它们。',
    '從「{{name}}」起，末尾的列被刪除了。存檔和遊戲本身可能仍會用到它們。',
  ],
  blankRecord: [
    'This new row is empty, but the game counts it like any other. Fill it in, or delete it.',
    '这个新行是空的，但游戏仍会把它算作一行。请填写或删除它。',
    '這個新列是空的，但遊戲仍會把它算作一列。請填寫或刪除它。',
  ],
  savesSpoilt: [
    'This changes how the stat is saved, so existing characters that have it may no longer load.',
    '这会改变该属性的存档方式，带有它的现有角色可能无法再载入。',
    '這會改變該屬性的存檔方式，帶有它的現有角色可能無法再載入。',
  ],
});
