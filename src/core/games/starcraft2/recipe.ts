import type { GameRecipe } from '../../contracts/recipe';

export default {
  title: [
    'StarCraft II: other texts in a map',
    '星际争霸 II：修改地图里的文本',
    '星海爭霸 II：修改地圖裡的文字',
  ],
  steps: [
    [
      'Open the `.SC2Map`, and select `GameStrings.txt` in your language’s folder, such as `enUS.SC2Data\\LocalizedData`.',
      '打开 `.SC2Map`，在你的语言的文件夹里选中 `GameStrings.txt`，例如 `zhCN.SC2Data\\LocalizedData`。',
      '開啟 `.SC2Map`，在你的語言的資料夾裡選取 `GameStrings.txt`，例如 `zhTW.SC2Data\\LocalizedData`。',
    ],
    ['Type over the text after a line’s `=`.', '改写某一行 `=` 后面的文本。', '改寫某一行 `=` 後面的文字。'],
    ['Press **Save archive**.', '点击**保存资源包**。', '按下**儲存資源包**。'],
  ],
  placing: [
    'Put the map into `Maps` in the game’s folder, and a `.SC2Mod` into `Mods`. Start it from the game’s editor.',
    '把地图放进游戏文件夹的 `Maps`，`.SC2Mod` 放进 `Mods`，再从游戏的编辑器里启动。',
    '把地圖放進遊戲資料夾的 `Maps`，`.SC2Mod` 放進 `Mods`，再從遊戲的編輯器裡啟動。',
  ],
} satisfies GameRecipe;
