import type { FileGuide } from '../../contracts/game';

export default [
  [
    /\.chk$/,
    'The map itself: its terrain, units, triggers and texts.',
    '地图本体：地形、单位、触发器和文本。',
    '地圖本體：地形、單位、觸發器和文字。',
  ],
  [
    /iscript\.bin$/,
    'Animation scripts: which frames and sounds every unit, weapon and effect plays, and when an attack strikes.',
    '动画脚本：每个单位、武器和特效播放哪些帧和声音，以及攻击何时命中。',
    '動畫腳本：每個單位、武器和特效播放哪些影格和音效，以及攻擊何時命中。',
  ],
  [
    /(ai|bw)script\.bin$/,
    'AI scripts: what computer players build, and when they attack.',
    'AI 脚本：电脑玩家建造什么、何时进攻。',
    'AI 腳本：電腦玩家建造什麼、何時進攻。',
  ],
  [
    /^(rez|glue)\/.*\.bin$/,
    'A screen’s layout: the place and label of each of its buttons and lists.',
    '界面布局：每个按钮和列表的位置与文字。',
    '介面配置：每個按鈕和清單的位置與文字。',
  ],
  [
    /^arr\/.*\.dat$/,
    'Game rules: the figures of every unit, weapon, upgrade or other thing that the file is named after.',
    '游戏规则：文件名所指的单位、武器、升级等的各项数值。',
    '遊戲規則：檔名所指的單位、武器、升級等的各項數值。',
  ],
  [
    /\.cv5$/,
    'Tile groups of a tile set: which tiles belong together, and whether one can build on them.',
    '图块集的图块组：哪些图块属于一组，以及能否在其上建造。',
    '圖塊集的圖塊組：哪些圖塊屬於一組，以及能否在其上建造。',
  ],
  [
    /\.vx4(ex)?$/,
    'Tiles of a tile set: which 16 small pictures of the .vr4 file make up each.',
    '图块集的图块：每块由 .vr4 里的哪 16 张小图组成。',
    '圖塊集的圖塊：每塊由 .vr4 裡的哪 16 張小圖組成。',
  ],
  [
    /\.vr4$/,
    'The pixels of a tile set, as pictures of 8 × 8.',
    '图块集的像素数据，每张小图为 8 × 8。',
    '圖塊集的像素資料，每張小圖為 8 × 8。',
  ],
  [
    /\.vf4$/,
    'Walkability of a tile set: which parts of each tile are walkable, high or block the view.',
    '图块集的通行数据：每个图块的哪些部分可行走、属于高地或遮挡视线。',
    '圖塊集的通行資料：每個圖塊的哪些部分可行走、屬於高地或遮擋視線。',
  ],
  [
    /dddata\.bin$/,
    'Doodad placement: which terrain each doodad needs under it.',
    '装饰物放置规则：每个装饰物下方需要什么地形。',
    '裝飾物放置規則：每個裝飾物下方需要什麼地形。',
  ],
  [
    /\.lo[abdfglosux]$/,
    'Overlay positions: where flames, shields or turrets are drawn on each frame of a sprite.',
    '叠加位置：火焰、护盾或炮塔画在精灵每一帧的什么位置。',
    '疊加位置：火焰、護盾或砲塔畫在精靈每個影格的什麼位置。',
  ],
  [
    /\.got$/,
    'A game type, such as Melee or Use Map Settings: its rules for victory, teams and starting units.',
    '游戏类型（如对战或使用地图设置）：胜利条件、队伍和初始单位的规则。',
    '遊戲類型（如對戰或使用地圖設定）：勝利條件、隊伍和初始單位的規則。',
  ],
  [
    /\.trg$/,
    'Triggers outside a map, such as the victory conditions of a game type.',
    '地图之外的触发器，例如某种游戏类型的胜利条件。',
    '地圖之外的觸發器，例如某種遊戲類型的勝利條件。',
  ],
  [
    /\.spk$/,
    'The layers of stars behind space platforms.',
    '太空平台背后的多层星空。',
    '太空平台背後的多層星空。',
  ],
  [
    /\.fnt$/,
    'A bitmap font of the game’s interface.',
    '游戏界面使用的点阵字体。',
    '遊戲介面使用的點陣字型。',
  ],
] satisfies FileGuide;
