import type { GameRecipe } from '../../contracts/recipe';

export default {
  title: ['梦幻古龙: a repainted sprite', '梦幻古龙：重绘一个精灵图', '夢幻古龍：重繪一個精靈圖'],
  steps: [
    [
      'Open the GDF, and find the `.ent` in **Gallery**.',
      '打开 GDF，在**图库**里找到要改的 `.ent`。',
      '開啟 GDF，在**圖庫**裡找到要改的 `.ent`。',
    ],
    [
      'Press **Save sheet**, or **Save frame** if it has only one, and repaint the PNG without changing its size.',
      '点击**保存整张帧图**（只有一帧时点击**保存当前帧**），重绘这张 PNG，不要改变尺寸。',
      '按下**儲存整張幀圖**（只有一幀時按下**儲存當前幀**），重繪這張 PNG，不要改變尺寸。',
    ],
    [
      'Drop it on the sprite’s row, and press **Apply**. Offsets and timing stay.',
      '把它拖到精灵图的那一行上，点击**应用**。偏移和时长保持不变。',
      '把它拖到精靈圖的那一列上，按下**套用**。偏移和時長保持不變。',
    ],
    ['Choose **Save only my changes**.', '选择**只保存我的修改**。', '選擇**只儲存我的修改**。'],
  ],
  placing: [
    'Put `DataEx.gdf` beside `Data.gdf`. `ReadPatch`, under `[PATCHDATA]` in `Config\\Setting.ini`, must not be 0.',
    '把 `DataEx.gdf` 放到 `Data.gdf` 旁边。`Config\\Setting.ini` 里 `[PATCHDATA]` 下的 `ReadPatch` 不能为 0。',
    '把 `DataEx.gdf` 放到 `Data.gdf` 旁邊。`Config\\Setting.ini` 裡 `[PATCHDATA]` 下的 `ReadPatch` 不能為 0。',
  ],
} satisfies GameRecipe;
