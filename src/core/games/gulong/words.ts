import { defineWords } from '../../base/wording';

export const words = defineWords({
  picHidesTga: [
    'The game shows {{other}} in place of {{name}}, so this change will not be seen. Replace {{other}} too.',
    '游戏会用 {{other}} 代替 {{name}}，所以这项改动不会显示。请同时替换 {{other}}。',
    '遊戲會用 {{other}} 取代 {{name}}，所以這項變更不會顯示。請同時取代 {{other}}。',
  ],
  readPatch: [
    'The game uses its archives only when ReadPatch, under [PATCHDATA] in Config\\Setting.ini, is not 0.',
    '只有 Config\\Setting.ini 里 [PATCHDATA] 下的 ReadPatch 不为 0，游戏才会使用资源包。',
    '只有 Config\\Setting.ini 裡 [PATCHDATA] 下的 ReadPatch 不為 0，遊戲才會使用資源包。',
  ],
  gdfPatchName: [
    'The game loads a patch archive only under the name DataEx.gdf.',
    '补丁包只有命名为 DataEx.gdf，游戏才会加载。',
    '補丁包只有命名為 DataEx.gdf，遊戲才會載入。',
  ],
  tableNotUtf8: [
    'The game reads tables only in UTF-8. In Excel, save it as “CSV UTF-8”.',
    '游戏只能读取 UTF-8 编码的表格。在 Excel 中请另存为“CSV UTF-8”。',
    '遊戲只能讀取 UTF-8 編碼的表格。在 Excel 中請另存為「CSV UTF-8」。',
  ],
  tableNeedsCommas: [
    'The game needs commas between the cells, and this table has semicolons or tabs.',
    '游戏要求单元格之间用逗号分隔，而此表格用的是分号或制表符。',
    '遊戲要求儲存格之間用逗號分隔，而此表格用的是分號或定位字元。',
  ],
  tableIncomplete: [
    'The game refuses a table without a byte order mark, and loses the last cell of one that does not end in a line break.',
    '没有字节顺序标记（BOM）的表格会被游戏拒绝；末尾没有换行的表格会丢失最后一个单元格。',
    '沒有位元組順序記號（BOM）的表格會被遊戲拒絕；結尾沒有換行的表格會遺失最後一個儲存格。',
  ],
  completeTable: ['Add what it lacks', '补上缺少的部分', '補上缺少的部分'],
  tableCompleted: [
    'It gets the byte order mark or the last line break that it lacked. The game needs both.',
    '已补上缺少的字节顺序标记（BOM）或末尾换行。游戏两者都需要。',
    '已補上缺少的位元組順序記號（BOM）或結尾換行。遊戲兩者都需要。',
  ],
  tableEndsEarly: [
    'An empty first cell ends the table, so the game loses the row “{{name}}” and all after it.',
    '第一个单元格为空的行会被当作表格结尾，因此游戏会丢失“{{name}}”这一行及其后的所有行。',
    '第一個儲存格為空的列會被當作表格結尾，因此遊戲會遺失「{{name}}」這一列及其後的所有列。',
  ],
  headingLost: [
    'No column is headed “{{name}}” any more, and the game finds its columns by their headings.',
    '表头“{{name}}”不见了，而游戏是按表头查找各列的。',
    '表頭「{{name}}」不見了，而遊戲是按表頭查找各欄的。',
  ],
  removeBlankRows: ['Delete the empty rows', '删除空行', '刪除空白列'],
  quoteSwallowsRows: [
    'A stray quote (") makes the game take the rows after it for one cell. Use “ and ” instead.',
    '多余的半角引号（"）会让游戏把后面的行都当作同一个单元格。请改用全角引号（“”）。',
    '多餘的半形引號（"）會讓遊戲把後面的列都當作同一個儲存格。請改用全形引號（“”）。',
  ],
  curlQuotes: ['Use “ and ”', '改用全角引号', '改用全形引號'],
  cellOverruns: [
    'The cell has more than {{limit}} characters with its quotes, which overruns the game’s buffer.',
    '此单元格连同引号超过 {{limit}} 个字符，会使游戏的缓冲区溢出。',
    '此儲存格連同引號超過 {{limit}} 個字元，會使遊戲的緩衝區溢位。',
  ],
  cellIsComment: [
    'The game takes a cell that starts with # for a comment, and loses its row. It needs quotes around it.',
    '以 # 开头的单元格会被游戏当作注释，整行都会丢失。需要给它加上引号。',
    '以 # 開頭的儲存格會被遊戲當作註解，整列都會遺失。需要替它加上引號。',
  ],
  quoteCell: ['Put it in quotes', '加上引号', '加上引號'],
  picFollows: [
    'The game shows {{other}} in place of {{name}}, so that gets the new picture too.',
    '游戏会用 {{other}} 代替 {{name}}，因此新图片也写入了前者。',
    '遊戲會用 {{other}} 取代 {{name}}，因此新圖片也寫入了前者。',
  ],
  writePic: ['Write the picture to it', '把图片写入该文件', '把圖片寫入該檔案'],
});
