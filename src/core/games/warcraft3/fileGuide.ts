import type { FileGuide } from '../../contracts/game';

export default [
  [
    /\.wpm$/,
    'Pathing map: where units can walk, fly and build, in cells a quarter of a tile wide. The World Editor makes it from the terrain.',
    '路径图：记录单位在哪里能行走、飞行和建造，每格边长为地块的四分之一。由地图编辑器根据地形生成。',
    '路徑圖：記錄單位在哪裡能行走、飛行和建造，每格邊長為地塊的四分之一。由地圖編輯器依地形產生。',
  ],
  [
    /\.shd$/,
    'Shadow map: the fixed shadows that cliffs and doodads cast on the ground. The World Editor calculates it.',
    '阴影图：悬崖和装饰物投在地面上的固定阴影，由地图编辑器计算得出。',
    '陰影圖：懸崖和裝飾物投在地面上的固定陰影，由地圖編輯器計算而得。',
  ],
  [
    /units\.doo$/,
    'Placed units and items, as the World Editor shows them. The game creates them from the map’s script instead.',
    '放置好的单位和物品，供地图编辑器显示。游戏中的单位由地图脚本创建。',
    '放置好的單位和物品，供地圖編輯器顯示。遊戲中的單位由地圖腳本建立。',
  ],
  [
    /\.doo$/,
    'Placed doodads: every tree, rock and gate, with its position, angle and scale.',
    '放置好的装饰物：每棵树、每块岩石和每扇门的位置、角度与大小。',
    '放置好的裝飾物：每棵樹、每塊岩石和每扇門的位置、角度與大小。',
  ],
  [
    /\.mmp$/,
    'Minimap icons: the start locations, gold mines and shops that the lobby draws over the map’s picture.',
    '小地图图标：游戏大厅画在地图缩略图上的出生点、金矿和商店。',
    '小地圖圖示：遊戲大廳畫在地圖縮圖上的起始點、金礦和商店。',
  ],
  [
    /\.wtg$/,
    'Triggers, as the World Editor shows them. The game runs the map’s script (war3map.j or .lua) instead, so protectors delete this file.',
    '触发器，供地图编辑器显示。游戏实际运行的是地图脚本（war3map.j 或 .lua），所以加密工具会删除这个文件。',
    '觸發器，供地圖編輯器顯示。遊戲實際執行的是地圖腳本（war3map.j 或 .lua），所以保護工具會刪除這個檔案。',
  ],
  [
    /\.wct$/,
    'The code of triggers that were written as text, for the World Editor only. The game runs the map’s script.',
    '以文本编写的触发器代码，只供地图编辑器使用。游戏运行的是地图脚本。',
    '以文字撰寫的觸發器程式碼，只供地圖編輯器使用。遊戲執行的是地圖腳本。',
  ],
  [
    /\.w3r$/,
    'Regions: the named rectangles that triggers refer to, with their weather and ambient sound.',
    '区域：触发器引用的具名矩形，以及各自的天气和环境音效。',
    '區域：觸發器引用的具名矩形，以及各自的天氣和環境音效。',
  ],
  [
    /\.w3c$/,
    'Cameras: the views that were set up in the World Editor for cinematics.',
    '镜头：在地图编辑器里为过场动画设置的视角。',
    '鏡頭：在地圖編輯器裡為過場動畫設定的視角。',
  ],
  [
    /\.w3s$/,
    'Sound definitions: the path, volume and range of each sound that triggers play.',
    '声音定义：触发器播放的每个声音的路径、音量和范围。',
    '音效定義：觸發器播放的每個音效的路徑、音量和範圍。',
  ],
  [
    /\.w3e$/,
    'Terrain: the height, ground texture, cliffs and water at each corner of the map’s tiles.',
    '地形：每个地块顶点的高度、地表纹理、悬崖和水面。',
    '地形：每個地塊頂點的高度、地表材質、懸崖和水面。',
  ],
  [
    /\.w3i$/,
    'Map details: the name, description, loading screen, players and teams.',
    '地图信息：名称、描述、载入画面、玩家和队伍。',
    '地圖資訊：名稱、描述、載入畫面、玩家和隊伍。',
  ],
  [
    /\.w3f$/,
    'Campaign details: the name, description and order of its maps.',
    '战役信息：名称、描述和各张地图的顺序。',
    '戰役資訊：名稱、描述和各張地圖的順序。',
  ],
  [
    /\.w3[utabdhq]$/,
    'Object data: how this map’s units, items, abilities or other objects differ from the game’s own.',
    '物体数据：这张地图的单位、物品、技能等与游戏原版的不同之处。',
    '物件資料：這張地圖的單位、物品、技能等與遊戲原版的不同之處。',
  ],
  [
    /\.imp$/,
    'Import list: the files that were imported into the map. The World Editor drops unlisted ones when it saves.',
    '导入列表：导入到地图里的文件。地图编辑器保存时会丢弃不在列表里的文件。',
    '匯入清單：匯入到地圖裡的檔案。地圖編輯器儲存時會捨棄不在清單裡的檔案。',
  ],
  [
    /\.wai$/,
    'A computer player’s settings, for the AI Editor. The game runs the .ai script that is exported from it.',
    '电脑玩家的设置，供 AI 编辑器使用。游戏运行的是由它导出的 .ai 脚本。',
    '電腦玩家的設定，供 AI 編輯器使用。遊戲執行的是由它匯出的 .ai 腳本。',
  ],
  [
    /\.dls$/,
    'Instrument samples for the game’s MIDI ambience.',
    '游戏 MIDI 环境音所用的乐器采样。',
    '遊戲 MIDI 環境音所用的樂器取樣。',
  ],
  [
    /\.w3g$/,
    'A replay: the players’ commands in one game.',
    '录像：一局游戏里各玩家的指令。',
    '重播檔：一場遊戲裡各玩家的指令。',
  ],
] satisfies FileGuide;
