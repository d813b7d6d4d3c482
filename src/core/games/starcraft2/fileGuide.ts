import type { FileGuide } from '../../contracts/game';

export default [
  [
    /\.m3$/,
    'A model: its mesh, bones, materials and animations.',
    '模型：网格、骨骼、材质和动画。',
    '模型：網格、骨骼、材質和動畫。',
  ],
  [/\.m3a$/, 'More animations for an .m3 model.', '.m3 模型的附加动画。', '.m3 模型的附加動畫。'],
  [
    /^replay\.(details|initdata)(\.backup)?$/,
    'Who played this replay, on which map, and with which lobby settings.',
    '这段录像的玩家、地图和大厅设置。',
    '這段重播的玩家、地圖和大廳設定。',
  ],
  [
    /^replay\.game\.events$/,
    'Every command and camera move of the players. The game plays the match again from them.',
    '玩家的每条指令和每次镜头移动。游戏据此重演整场比赛。',
    '玩家的每道指令和每次鏡頭移動。遊戲據此重演整場比賽。',
  ],
  [
    /^replay\.tracker\.events$/,
    'Statistics of the match over time: units made and lost, upgrades and resources.',
    '比赛过程的统计：生产和损失的单位、升级与资源。',
    '比賽過程的統計：生產和損失的單位、升級與資源。',
  ],
  [
    /^replay\.message\.events$/,
    'The chat and pings of the match.',
    '比赛中的聊天和地图信号。',
    '比賽中的聊天和地圖信號。',
  ],
  [
    /^replay\./,
    'Part of a replay’s record of the lobby and of the game’s progress.',
    '录像的一部分，记录大厅或游戏进程。',
    '重播檔的一部分，記錄大廳或遊戲進程。',
  ],
  [
    /^mapinfo$/,
    'Map details: its size, tile set, loading screen and player slots.',
    '地图信息：尺寸、地形集、载入画面和玩家位置。',
    '地圖資訊：尺寸、地形集、載入畫面和玩家位置。',
  ],
  [
    /^documentheader$/,
    'The name and description in each language, and the mods that this map or mod depends on.',
    '各语言的名称和描述，以及这张地图或模组依赖的模组。',
    '各語言的名稱和描述，以及這張地圖或模組相依的模組。',
  ],
  [
    /^t3(sync)?heightmap$/,
    'The height of the ground at each point of the map.',
    '地图上每个点的地面高度。',
    '地圖上每個點的地面高度。',
  ],
  [
    /^t3texturemasks$/,
    'How the ground textures are blended across the map.',
    '各地表纹理在地图上的混合方式。',
    '各地表材質在地圖上的混合方式。',
  ],
  [
    /^(t3cellflags|t3syncpathinginfo|paintedpathinglayer|cellattribute_\w+)$/,
    'Where units can walk and build, cell by cell.',
    '逐格记录单位在哪里能行走和建造。',
    '逐格記錄單位在哪裡能行走和建造。',
  ],
  [
    /^t3\w+$/,
    'A layer of the map’s terrain, such as its cliffs, water or colours. The editor’s terrain module writes it.',
    '地图地形的一层，如悬崖、水面或颜色，由编辑器的地形模块写入。',
    '地圖地形的一層，如懸崖、水面或顏色，由編輯器的地形模組寫入。',
  ],
  [
    /\.version$/,
    'Says which build of the editor last saved the part of the same name.',
    '记录同名部分最后由哪个版本的编辑器保存。',
    '記錄同名部分最後由哪個版本的編輯器儲存。',
  ],
  [/\.fx[ae]$/, 'Facial animation for spoken lines.', '配音台词的面部动画。', '配音台詞的臉部動畫。'],
  [
    /\.(swf|gfx)$/,
    'A Flash screen of the game’s interface.',
    '游戏界面中的 Flash 画面。',
    '遊戲介面中的 Flash 畫面。',
  ],
] satisfies FileGuide;
