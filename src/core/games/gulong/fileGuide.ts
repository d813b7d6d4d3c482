import type { FileGuide } from '../../contracts/game';

export default [
  [
    /_instance\.dat$/,
    'The NPCs, objects and exits that are placed on one map.',
    '一张地图上放置的 NPC、物件和出口。',
    '一張地圖上放置的 NPC、物件和出口。',
  ],
  [
    /_zonedata\.dat$/,
    'The walk grid of one map: which cells are blocked, shaded or water.',
    '一张地图的行走网格：哪些格子有阻挡、阴影或水。',
    '一張地圖的行走網格：哪些格子有阻擋、陰影或水。',
  ],
  [
    /_pathfind\.dat$/,
    'The waypoints of one map and the distances between them, for finding routes.',
    '一张地图的路点及其间的距离，用于寻路。',
    '一張地圖的路點及其間的距離，用於尋路。',
  ],
  [
    /mapinfo\.dat$/,
    'The list of maps: each one’s name, .map file, minimap, music and weather.',
    '地图列表：每张地图的名称、.map 文件、小地图、音乐和天气。',
    '地圖清單：每張地圖的名稱、.map 檔案、小地圖、音樂和天氣。',
  ],
  [
    /(^|\/)server_[^/]+\.dat$/,
    'A record for the game’s server. The client does not read it.',
    '供游戏服务器使用的记录，客户端不会读取。',
    '供遊戲伺服器使用的記錄，用戶端不會讀取。',
  ],
  [
    /\.blk$/,
    'The cells that one map object blocks. Later clients no longer read these files.',
    '一个地图物件所阻挡的格子。较新的客户端已不再读取这类文件。',
    '一個地圖物件所阻擋的格子。較新的用戶端已不再讀取這類檔案。',
  ],
  [
    /colorpalette\.pak$/,
    'The palettes that recolour characters, pets and monsters.',
    '用来给角色、宠物和怪物换色的调色板。',
    '用來替角色、寵物和怪物換色的調色盤。',
  ],
  [
    /(^|\/)palette\.dat$/,
    'The palette of the quiz pictures (.czip).',
    '验证题图片（.czip）的调色板。',
    '驗證題圖片（.czip）的調色盤。',
  ],
  [
    /\.czip$/,
    'A picture of the quiz that checks whether a player is human, from an early version.',
    '早期版本里用来验证玩家是否为真人的题目图片。',
    '早期版本裡用來驗證玩家是否為真人的題目圖片。',
  ],
  [
    /\.(out|lua)$/,
    'A Lua script of the interface, a skill or a dialogue. The game takes compiled code or plain Lua 5.1 text under either extension.',
    '界面、技能或对话的 Lua 脚本。两种扩展名下，游戏都既接受编译后的代码，也接受 Lua 5.1 源代码。',
    '介面、技能或對話的 Lua 腳本。兩種副檔名下，遊戲都既接受編譯後的程式碼，也接受 Lua 5.1 原始碼。',
  ],
  [
    /^\(patchstep\)$/,
    'The patcher’s record of the files that each version added and deleted. It is updated on saving.',
    '更新程序的记录：每个版本添加和删除了哪些文件。保存时会自动更新。',
    '更新程式的記錄：每個版本新增和刪除了哪些檔案。儲存時會自動更新。',
  ],
] satisfies FileGuide;
