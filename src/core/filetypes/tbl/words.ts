import { defineWords } from '../../base/wording';

export const words = defineWords({
  numbered: [
    'The game finds these strings by their numbers, so rows can be added and deleted only at the end.',
    '游戏按编号查找这些字符串，因此只能在末尾添加或删除行。',
    '遊戲依編號尋找這些字串，因此只能在末尾新增或刪除列。',
  ],
  keyNotAscii: [
    'A key can hold only ASCII letters, digits, spaces and signs.',
    '键只能包含 ASCII 字母、数字、空格和符号。',
    '鍵只能包含 ASCII 字母、數字、空格和符號。',
  ],
  noKey: [
    'This text has no key, so no table can name it. Fill in the column Key.',
    '这段文本没有键，任何表格都无法引用它。请填写“键”这一列。',
    '這段文字沒有鍵，任何表格都無法引用它。請填寫「鍵」這一欄。',
  ],
  beyondPlane: [
    'Diablo II cannot show characters above U+FFFF, such as emoji.',
    '《暗黑破坏神 II》无法显示 U+FFFF 以上的字符，例如表情符号。',
    '《暗黑破壞神 II》無法顯示 U+FFFF 以上的字元，例如表情符號。',
  ],
  tooManyStrings: [
    'A TBL file can hold {{limit}} strings at most.',
    'TBL 文件最多只能容纳 {{limit}} 个字符串。',
    'TBL 檔案最多只能容納 {{limit}} 個字串。',
  ],
  full: [
    'Every string must start within the file’s first 65,536 bytes. Shorten the texts by {{count}} bytes.',
    '每个字符串都必须从文件的前 65,536 字节内开始。请将文本缩短 {{count}} 字节。',
    '每個字串都必須從檔案的前 65,536 位元組內開始。請將文字縮短 {{count}} 位元組。',
    'Every string must start within the file’s first 65,536 bytes. Shorten the texts by one byte.',
  ],
  countedFromOne: [
    'The dat files count from 1, so they refer to a string by this number plus one.',
    'dat 文件从 1 开始计数，引用字符串时要用此编号加一。',
    'dat 檔案從 1 開始計數，引用字串時要用此編號加一。',
  ],
  controls: [
    'A number in angle brackets, such as <3>, is one byte: a colour, a hot key’s type or the end of a part.',
    '尖括号中的数字（如 <3>）表示一个字节：颜色、快捷键类型或分段符。',
    '角括號中的數字（如 <3>）代表一個位元組：顏色、快速鍵類型或分段符號。',
  ],
  otherEncoding: [
    'Text outside this file’s code page is stored as UTF-8, which only StarCraft: Remastered reads, or in an English file as Korean, which needs the Korean game or Remastered.',
    '此文件的代码页无法表示的文本会以 UTF-8 保存（只有《星际争霸：重制版》能显示）；英文文件中的韩文则以韩文代码页保存（需要韩文版或重制版）。',
    '此檔案的字碼頁無法表示的文字會以 UTF-8 儲存（只有《星海爭霸：高畫質重製版》能顯示）；英文檔案中的韓文則以韓文字碼頁儲存（需要韓文版或重製版）。',
  ],
});
