import { defineWords } from './wording';

export const words = defineWords({
  workbook: [
    'This is a workbook or another binary file, not CSV. In the spreadsheet, save it as “CSV UTF-8”.',
    '这是工作簿或其他二进制文件，不是 CSV。请在电子表格软件中另存为“CSV UTF-8”。',
    '這是活頁簿或其他二進位檔案，不是 CSV。請在試算表軟體中另存為「CSV UTF-8」。',
  ],
  lostCharacters: [
    'Row {{row}} of the CSV has “?” in place of characters that its encoding could not hold. In the spreadsheet, save it as “CSV UTF-8”.',
    'CSV 第 {{row}} 行中，其编码无法表示的字符变成了“?”。请在电子表格软件中另存为“CSV UTF-8”。',
    'CSV 第 {{row}} 列中，其編碼無法表示的字元變成了「?」。請在試算表軟體中另存為「CSV UTF-8」。',
  ],
  noHeader: [
    'The CSV has no header row with the columns {{names}}.',
    'CSV 中找不到含有这些列的表头：{{names}}。',
    'CSV 中找不到含有這些欄的標題列：{{names}}。',
  ],
  missingColumn: [
    'The CSV’s header, in row {{row}}, lacks the column {{names}}.',
    'CSV 第 {{row}} 行的表头缺少这些列：{{names}}。',
    'CSV 第 {{row}} 列的標題缺少這些欄：{{names}}。',
  ],
  repeatedColumn: [
    'The CSV has the column “{{name}}” more than once. Delete or rename the extra one.',
    'CSV 中“{{name}}”列出现了不止一次。请删除或重命名多余的列。',
    'CSV 中「{{name}}」欄出現了不只一次。請刪除或重新命名多餘的欄。',
  ],
  brokenQuote: [
    'Row {{row}} of the CSV has a quote that is not closed properly. Inside a quoted cell, write a quote twice.',
    'CSV 第 {{row}} 行的引号没有正确闭合。在带引号的单元格内，引号需要连写两次。',
    'CSV 第 {{row}} 列的引號沒有正確結束。在加了引號的儲存格內，引號需要連寫兩次。',
  ],
  extraCells: [
    'Row {{row}} of the CSV has more cells than the header. Put quotes around a text that holds “{{separator}}”.',
    'CSV 第 {{row}} 行的单元格比表头多。含有“{{separator}}”的文本需要加上引号。',
    'CSV 第 {{row}} 列的儲存格比標題列多。含有「{{separator}}」的文字需要加上引號。',
  ],
  notUtf8: [
    'The CSV is not in UTF-8. Save it as “CSV UTF-8”, or name its encoding with --encoding (in the library, encoding), such as {{known}}.',
    'CSV 不是 UTF-8 编码。请另存为“CSV UTF-8”，或用 --encoding（在库中为 encoding）指明其编码，例如 {{known}}。',
    'CSV 不是 UTF-8 編碼。請另存為「CSV UTF-8」，或用 --encoding（在程式庫中為 encoding）指明其編碼，例如 {{known}}。',
  ],
  notInEncoding: [
    'The CSV holds bytes that are not {{encoding}}. In the spreadsheet, save it again as “CSV UTF-8”.',
    'CSV 中含有不属于 {{encoding}} 的字节。请在电子表格软件中重新另存为“CSV UTF-8”。',
    'CSV 中含有不屬於 {{encoding}} 的位元組。請在試算表軟體中重新另存為「CSV UTF-8」。',
  ],
  noSuchEncoding: [
    'There is no encoding “{{encoding}}”. Name one such as {{known}}.',
    '没有“{{encoding}}”这种编码。可用的有 {{known}} 等。',
    '沒有「{{encoding}}」這種編碼。可用的有 {{known}} 等。',
  ],
  sheetError: [
    '{{text}} is a spreadsheet’s error. Type the text again there, with an apostrophe before a leading =, + or -.',
    '{{text}} 是电子表格软件的错误值。请在其中重新输入，并在开头的 =、+ 或 - 之前加上单引号。',
    '{{text}} 是試算表軟體的錯誤值。請在其中重新輸入，並在開頭的 =、+ 或 - 之前加上單引號。',
  ],
  isExport: [
    'It has a (row id) column, so it was exported for a spreadsheet and is not the game’s table. Open the table and use Import CSV.',
    '它带有 (row id) 列，是为电子表格导出的文件，并非游戏的表格。请打开该表格并使用“导入 CSV”。',
    '它帶有 (row id) 欄，是為試算表匯出的檔案，並非遊戲的表格。請開啟該表格並使用「匯入 CSV」。',
  ],
});
