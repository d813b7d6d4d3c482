import type { FileGuide } from '../../contracts/game';

export default [
  [
    /(items|miss|skills|skilldesc)code\.bin$/,
    'Compiled formulas from the tables of skills, missiles or items. It follows when you edit those.',
    '由技能、飞行物或物品表里的公式编译而成。编辑那些表时，它会随之更新。',
    '由技能、飛行物或物品表裡的公式編譯而成。編輯那些表時，它會隨之更新。',
  ],
  [
    /excel\/[^/]+\.bin$/,
    'A compiled table, which is what the game reads. Edit the .txt of the same name, and this file is compiled from it.',
    '编译后的数据表，游戏实际读取的是它。请编辑同名的 .txt，这个文件会由它编译。',
    '編譯後的資料表，遊戲實際讀取的是它。請編輯同名的 .txt，這個檔案會由它編譯。',
  ],
  [
    /\.cof$/,
    'Animation layers: which body parts (.dcc) make up one action of a character or monster, and the order in which they are drawn.',
    '动画图层：角色或怪物的一个动作由哪些部件（.dcc）组成，以及绘制顺序。',
    '動畫圖層：角色或怪物的一個動作由哪些部件（.dcc）組成，以及繪製順序。',
  ],
  [
    /\.ds1$/,
    'A prepared piece of a level: its floor and wall tiles, and the monsters and objects on them. LvlPrest.txt says where it is used.',
    '预设的场景片段：地面和墙壁图块，以及其上的怪物和物件。LvlPrest.txt 指定它用在哪里。',
    '預設的場景片段：地面和牆壁圖塊，以及其上的怪物和物件。LvlPrest.txt 指定它用在哪裡。',
  ],
  [
    /\.dt1$/,
    'A tile set: the floor, wall and roof pictures of an area, and where they block the way. LvlTypes.txt says which levels use it.',
    '图块集：一个区域的地面、墙壁和屋顶图像及其阻挡信息。LvlTypes.txt 指定哪些场景使用它。',
    '圖塊集：一個區域的地面、牆壁和屋頂圖像及其阻擋資訊。LvlTypes.txt 指定哪些場景使用它。',
  ],
  [
    /animdata\.d2$/,
    'Animation timing: the frame count, speed and striking frame of each .cof. Attack and casting speeds depend on it.',
    '动画时序：每个 .cof 的帧数、速度和命中帧。攻击和施法速度取决于它。',
    '動畫時序：每個 .cof 的影格數、速度和命中影格。攻擊和施法速度取決於它。',
  ],
  [
    /cof(_a\d)?\.d2$/,
    'A bundle of .cof files, which say how animations are layered.',
    '多个 .cof 的合集，它们规定动画的图层组成。',
    '多個 .cof 的合集，它們規定動畫的圖層組成。',
  ],
  [
    /(items\/palette\/[^/]+|palshift)\.dat$/,
    'Colour shifts: tables that swap a sprite’s palette colours, to tint items or make variants of a monster.',
    '变色表：替换精灵的调色板颜色，用于给物品染色或生成怪物的变种。',
    '變色表：替換精靈的調色盤顏色，用於替物品染色或產生怪物的變種。',
  ],
  [
    /font\/.*\.tbl$/,
    'Font metrics: the width of each character, and its frame in the .dc6 of the same name.',
    '字体度量：每个字符的宽度，以及它在同名 .dc6 里的帧。',
    '字型度量：每個字元的寬度，以及它在同名 .dc6 裡的影格。',
  ],
  [
    /local\/use$/,
    'The language switch: a number that says which language’s texts and speech the game loads.',
    '语言开关：一个数字，决定游戏加载哪种语言的文本和语音。',
    '語言開關：一個數字，決定遊戲載入哪種語言的文字和語音。',
  ],
  [/(^|\/)default\.key$/, 'The default key bindings.', '默认的按键设置。', '預設的按鍵設定。'],
  [/\.d2s$/, 'A saved character.', '角色存档。', '角色存檔。'],
] satisfies FileGuide;
