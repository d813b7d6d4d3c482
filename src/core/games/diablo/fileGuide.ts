import type { FileGuide } from '../../contracts/game';

export default [
  [
    /\.dun$/,
    'A prepared piece of a dungeon, such as a quest room: its tiles, monsters and objects.',
    '预设的地牢片段（如任务房间）：图块、怪物和物件。',
    '預設的地城片段（如任務房間）：圖塊、怪物和物件。',
  ],
  [
    /\.til$/,
    'Tiles of a level: which four pieces of the .min file make up each square.',
    '关卡图块：每个方格由 .min 文件里的哪四块组成。',
    '關卡圖塊：每個方格由 .min 檔案裡的哪四塊組成。',
  ],
  [
    /\.min$/,
    'Pieces of a level: how the frames of its .cel file are stacked into floors and walls.',
    '关卡部件：同名 .cel 里的帧如何拼成地面和墙壁。',
    '關卡部件：同名 .cel 裡的影格如何拼成地面和牆壁。',
  ],
  [
    /\.sol$/,
    'Properties of a level’s pieces: which of them block walking, light or missiles.',
    '关卡部件的属性：哪些会阻挡行走、光线或飞行物。',
    '關卡部件的屬性：哪些會阻擋行走、光線或飛行物。',
  ],
  [
    /\.amp$/,
    'Automap shapes: what the map draws for each tile of a level.',
    '自动地图形状：关卡的每个图块在地图上画成什么样。',
    '自動地圖形狀：關卡的每個圖塊在地圖上畫成什麼樣。',
  ],
  [
    /\.trn$/,
    'A colour translation: 256 bytes that swap palette colours, to make variants of a monster.',
    '颜色转换表：用 256 个字节替换调色板颜色，以生成怪物的变种。',
    '顏色轉換表：用 256 個位元組替換調色盤顏色，以產生怪物的變種。',
  ],
  [
    /^ui_art\/.*\.bin$/,
    'Font widths: how wide each character is in the menu font of the same name.',
    '字体宽度：同名菜单字体里每个字符的宽度。',
    '字型寬度：同名選單字型裡每個字元的寬度。',
  ],
  [
    /^(hero|heroitems|hotkeys)$/,
    'Part of a saved character. The game encrypts it.',
    '角色存档的一部分，由游戏加密。',
    '角色存檔的一部分，由遊戲加密。',
  ],
  [
    /^(game|additionalmissiles|(perm|temp)[ls]\d\d)$/,
    'Part of a saved game: the state of the game, or of one visited level. The game encrypts it.',
    '游戏存档的一部分：整局游戏或某个到过的关卡的状态，由游戏加密。',
    '遊戲存檔的一部分：整場遊戲或某個到過的關卡的狀態，由遊戲加密。',
  ],
] satisfies FileGuide;
