import { defineWords } from '../../base/wording';

export const words = defineWords({
  unseenCharacter: [
    'This line has {{character}}, a wide or invisible space. Only a plain one can stand here.',
    '这一行含有全角空格或不可见字符 {{character}}，这里只能用半角空格。',
    '這一行含有全形空格或不可見字元 {{character}}，這裡只能用半形空格。',
  ],
  wideScript: [
    'This script is in UTF-16, which the game cannot read. Save it as UTF-8.',
    '这个脚本的编码是 UTF-16，游戏无法读取。请另存为 UTF-8。',
    '這個腳本的編碼是 UTF-16，遊戲無法讀取。請另存為 UTF-8。',
  ],
  strayCharacter: [
    '“{{found}}” can stand only in a string or a comment.',
    '“{{found}}”只能出现在字符串或注释中。',
    '「{{found}}」只能出現在字串或註解中。',
  ],
  underscoreName: [
    'The name “{{name}}” cannot start or end with “_”.',
    '名称“{{name}}”不能以“_”开头或结尾。',
    '名稱「{{name}}」不能以「_」開頭或結尾。',
  ],
  badNumber: [
    '“{{found}}” is no number. One that starts with 0 is octal, and has no 8 or 9.',
    '“{{found}}”不是有效的数字。以 0 开头的是八进制数，不能含 8 或 9。',
    '「{{found}}」不是有效的數字。以 0 開頭的是八進位數，不能含 8 或 9。',
  ],
  badEscape: [
    'A backslash in a string must be doubled, unless b, f, n, r, t or a quote follows it.',
    '字符串中的反斜杠必须写成两个，除非后面是 b、f、n、r、t 或引号。',
    '字串中的反斜線必須寫成兩個，除非後面是 b、f、n、r、t 或引號。',
  ],
  badRawCode: [
    'The id {{found}} must have four characters, or one.',
    'ID {{found}} 必须是四个字符或一个字符。',
    'ID {{found}} 必須是四個字元或一個字元。',
  ],
  unclosedQuote: [
    'A quote that opens in this line is not closed.',
    '此行的引号没有闭合。',
    '此行的引號沒有閉合。',
  ],
  lineLacks: [
    'The line ends without its “{{wanted}}”.',
    '此行缺少“{{wanted}}”。',
    '此行缺少「{{wanted}}」。',
  ],
  lineUnfinished: [
    'The line ends where a name or a value should follow.',
    '此行不完整，后面应有名称或值。',
    '此行不完整，後面應有名稱或值。',
  ],
  scriptLacks: [
    'The script ends without its “{{wanted}}”.',
    '脚本到结尾仍缺少“{{wanted}}”。',
    '腳本到結尾仍缺少「{{wanted}}」。',
  ],
  expectedOther: [
    '“{{wanted}}” is expected where “{{found}}” stands.',
    '“{{found}}”处应为“{{wanted}}”。',
    '「{{found}}」處應為「{{wanted}}」。',
  ],
  outOfPlace: [
    '“{{found}}” cannot stand here.',
    '“{{found}}”不能出现在这里。',
    '「{{found}}」不能出現在這裡。',
  ],
  noStatement: [
    'A statement cannot start with “{{found}}”. It may lack its “set”, “call” or “local”.',
    '语句不能以“{{found}}”开头，可能缺少“set”“call”或“local”。',
    '敘述不能以「{{found}}」開頭，可能缺少「set」「call」或「local」。',
  ],
  outsideFunction: [
    '“{{found}}” stands outside any function or block of globals.',
    '“{{found}}”不在任何函数或 globals 块之内。',
    '「{{found}}」不在任何函式或 globals 區塊之內。',
  ],
  lateDeclaration: [
    '“{{found}}” comes too late. A script has its types, one block of globals and its natives before any function.',
    '“{{found}}”的位置太靠后。类型、唯一的 globals 块和 native 必须写在所有函数之前。',
    '「{{found}}」的位置太靠後。型別、唯一的 globals 區塊和 native 必須寫在所有函式之前。',
  ],
  lateLocal: [
    'Locals must be declared before a function’s first statement.',
    '局部变量必须在函数的第一条语句之前声明。',
    '區域變數必須在函式的第一個敘述之前宣告。',
  ],
  vJass: [
    '“{{found}}” is vJass, which the game cannot run. Save the map in an editor that compiles it.',
    '“{{found}}”是 vJass 语法，游戏无法运行。请用能编译 vJass 的编辑器保存地图。',
    '「{{found}}」是 vJass 語法，遊戲無法執行。請用能編譯 vJass 的編輯器儲存地圖。',
  ],
  lacksEntry: [
    'The script has no function “{{name}}”, which the game calls to start the map.',
    '脚本缺少函数“{{name}}”，游戏靠它启动地图。',
    '腳本缺少函式「{{name}}」，遊戲靠它啟動地圖。',
  ],
  undeclared: ['“{{name}}” is not declared.', '“{{name}}”没有声明。', '「{{name}}」沒有宣告。'],
  usedTooEarly: [
    '“{{name}}” is used before it is declared.',
    '“{{name}}”在声明之前就被使用。',
    '「{{name}}」在宣告之前就被使用。',
  ],
  declaredTwice: ['“{{name}}” is declared twice.', '“{{name}}”重复声明。', '「{{name}}」重複宣告。'],
  nameOfTheGame: [
    'The open scripts of the game declare “{{name}}” too, so the map does not compile with that patch.',
    '已打开的游戏脚本也声明了“{{name}}”，地图在该版本下无法编译。',
    '已開啟的遊戲腳本也宣告了「{{name}}」，地圖在該版本下無法編譯。',
  ],
  needsLaterPatch: [
    'Neither the map nor the open scripts of the game declare “{{name}}”. It compiles only with a patch that has it.',
    '地图和已打开的游戏脚本都没有声明“{{name}}”，只有含此名称的游戏版本才能编译。',
    '地圖和已開啟的遊戲腳本都沒有宣告「{{name}}」，只有含此名稱的遊戲版本才能編譯。',
  ],
  nameNotChecked: [
    '“{{name}}” was not checked: that needs {{script}}, from War3Patch.mpq or as a loose file.',
    '未检查“{{name}}”：需要 {{script}}（打开 War3Patch.mpq，或直接打开该文件）。',
    '未檢查「{{name}}」：需要 {{script}}（開啟 War3Patch.mpq，或直接開啟該檔案）。',
  ],
  executesNothing: [
    'ExecuteFunc is given “{{name}}”, but there is no such function.',
    'ExecuteFunc 要执行的函数“{{name}}”不存在。',
    'ExecuteFunc 要執行的函式「{{name}}」不存在。',
  ],
  wrongType: [
    'This gives {{found}} where {{wanted}} is needed.',
    '此处需要 {{wanted}}，得到的却是 {{found}}。',
    '此處需要 {{wanted}}，得到的卻是 {{found}}。',
  ],
  wrongOperands: [
    '“{{sign}}” does not work on {{left}} and {{right}}.',
    '“{{sign}}”不能用于 {{left}} 和 {{right}}。',
    '「{{sign}}」不能用於 {{left}} 和 {{right}}。',
  ],
  argumentCount: [
    'The number of arguments that {{name}} takes is {{wanted}}, not {{found}}.',
    '{{name}} 需要 {{wanted}} 个参数，而不是 {{found}} 个。',
    '{{name}} 需要 {{wanted}} 個引數，而不是 {{found}} 個。',
  ],
  argumentType: [
    'Argument {{place}} of {{name}} must be {{wanted}}, not {{found}}.',
    '{{name}} 的第 {{place}} 个参数应为 {{wanted}}，而不是 {{found}}。',
    '{{name}} 的第 {{place}} 個引數應為 {{wanted}}，而不是 {{found}}。',
  ],
  tooManyArguments: [
    'This call of {{name}} has more than the {{limit}} arguments that the game can pass.',
    '对 {{name}} 的调用超过了游戏最多 {{limit}} 个参数的限制。',
    '對 {{name}} 的呼叫超過了遊戲最多 {{limit}} 個引數的限制。',
  ],
  notAnArray: ['“{{name}}” is no array.', '“{{name}}”不是数组。', '「{{name}}」不是陣列。'],
  lacksIndex: [
    'The array “{{name}}” needs an index.',
    '数组“{{name}}”缺少下标。',
    '陣列「{{name}}」缺少索引。',
  ],
  codeArray: ['There can be no array of code.', '不能声明 code 数组。', '不能宣告 code 陣列。'],
  notCode: [
    '{{name}} cannot be used as code, since it is a native or takes arguments.',
    '{{name}} 是 native 或带有参数，不能用作 code。',
    '{{name}} 是 native 或帶有參數，不能用作 code。',
  ],
  setsConstant: [
    '“{{name}}” is a constant, and cannot be set.',
    '“{{name}}”是常量，不能赋值。',
    '「{{name}}」是常數，不能指定值。',
  ],
  setsInConstant: [
    'A constant function should not set the global “{{name}}”.',
    '常量函数不应给全局变量“{{name}}”赋值。',
    '常數函式不應為全域變數「{{name}}」指定值。',
  ],
  callsInConstant: [
    'A constant function should not call {{name}}, which is not constant.',
    '常量函数不应调用非常量函数 {{name}}。',
    '常數函式不應呼叫非常數函式 {{name}}。',
  ],
  recursesInLocal: [
    '{{name}} cannot call itself while it declares its locals.',
    '{{name}} 不能在声明局部变量时调用自身。',
    '{{name}} 不能在宣告區域變數時呼叫自身。',
  ],
  readsUnset: [
    '“{{name}}” is read before it has a value, which ends the running trigger.',
    '“{{name}}”尚未赋值就被读取，这会中止正在运行的触发器。',
    '「{{name}}」尚未指定值就被讀取，這會中止正在執行的觸發器。',
  ],
  lacksReturn: [
    'The function can end without returning its {{wanted}}.',
    '函数可能没有返回 {{wanted}} 就结束。',
    '函式可能沒有傳回 {{wanted}} 就結束。',
  ],
  returnBug: [
    'This returns {{found}} as {{wanted}}, which the game refuses from patch 1.24 on.',
    '此处把 {{found}} 当作 {{wanted}} 返回，1.24 及以后的版本会拒绝运行。',
    '此處把 {{found}} 當作 {{wanted}} 傳回，1.24 及以後的版本會拒絕執行。',
  ],
  returnNotConverted: [
    'This returns {{found}} as {{wanted}}, and a return converts nothing.',
    '此处把 {{found}} 当作 {{wanted}} 返回，而 return 不会转换类型。',
    '此處把 {{found}} 當作 {{wanted}} 傳回，而 return 不會轉換型別。',
  ],
  earlyCrash: [
    '{{name}} crashes the game when it gives a global its first value. Call it in a function.',
    '用 {{name}} 初始化全局变量会使游戏崩溃，请在函数中调用。',
    '用 {{name}} 初始化全域變數會使遊戲當機，請在函式中呼叫。',
  ],
  earlySaveCrash: [
    'When {{name}} gives a global its first value, saving the game crashes it. Call it in a function.',
    '用 {{name}} 初始化全局变量，存档时游戏会崩溃，请在函数中调用。',
    '用 {{name}} 初始化全域變數，存檔時遊戲會當機，請在函式中呼叫。',
  ],
  earlyNull: [
    '{{name}} gives null as a global’s first value. Call it in a function.',
    '用 {{name}} 初始化全局变量只会得到 null，请在函数中调用。',
    '用 {{name}} 初始化全域變數只會得到 null，請在函式中呼叫。',
  ],
  longLiteral: [
    'The string “{{start}}” has more than {{limit}} bytes, which crashes the loading of a saved game.',
    '字符串“{{start}}”超过 {{limit}} 字节，读取存档时游戏会崩溃。',
    '字串「{{start}}」超過 {{limit}} 位元組，讀取存檔時遊戲會當機。',
  ],
  notLua: [
    'This is not valid Lua: {{detail}}',
    '这不是有效的 Lua：{{detail}}',
    '這不是有效的 Lua：{{detail}}',
  ],
  scriptNestedTooDeep: [
    'This is nested too deeply to be checked.',
    '嵌套层数过多，无法检查。',
    '巢狀層數過多，無法檢查。',
  ],
  scriptTooLarge: [
    'The script was not checked, since it has more than {{limit}} bytes.',
    '脚本超过 {{limit}} 字节，未作检查。',
    '腳本超過 {{limit}} 位元組，未作檢查。',
  ],
  tooManyFindings: [
    'There is too much to list. Whatever else of this kind follows was left out.',
    '问题太多，其后的同类问题未列出。',
    '問題太多，其後的同類問題未列出。',
  ],
});
