import type { GameRecipe } from '../../contracts/recipe';

export default {
  title: [
    'StarCraft: translate a map and change a sound',
    '星际争霸：翻译地图并更换声音',
    '星海爭霸：翻譯地圖並更換聲音',
  ],
  steps: [
    [
      'Open the `.scm` or `.scx`, and choose **Tools → Translate**.',
      '打开 `.scm` 或 `.scx`，选择**工具 → 翻译**。',
      '開啟 `.scm` 或 `.scx`，選擇**工具 → 翻譯**。',
    ],
    [
      'Type in the column **Translation**. A map whose strings [cannot be changed safely](data.md#starcraft) says so.',
      '在**译文**列里输入。如果地图的文本[无法安全修改](data.md#starcraft)，页面会说明。',
      '在**譯文**欄裡輸入。如果地圖的文字[無法安全修改](data.md#starcraft)，頁面會說明。',
    ],
    [
      'Go back to the files, and drop an MP3 or any other sound on the row of a WAV. Press **Apply**.',
      '回到文件列表，把 MP3 或其他声音拖到某个 WAV 的那一行上，点击**应用**。',
      '回到檔案清單，把 MP3 或其他聲音拖到某個 WAV 的那一列上，按下**套用**。',
    ],
    ['Press **Save archive**.', '点击**保存资源包**。', '按下**儲存資源包**。'],
  ],
  placing: [
    'Put the map into `Maps` in the game’s folder, or for Remastered into `Documents\\StarCraft\\Maps`.',
    '把地图放进游戏文件夹的 `Maps`；重制版请放进“文档”下的 `StarCraft\\Maps`。',
    '把地圖放進遊戲資料夾的 `Maps`；重製版請放進「文件」下的 `StarCraft\\Maps`。',
  ],
  notes: [
    [
      'Units and weapons of the game itself are the tables `arr\\*.dat` in `patch_rt.mpq`, which lies beside `StarCraft.exe`.',
      '游戏本身的单位和武器是 `patch_rt.mpq` 里的 `arr\\*.dat` 表格，这个资源包在 `StarCraft.exe` 旁边。',
      '遊戲本身的單位和武器是 `patch_rt.mpq` 裡的 `arr\\*.dat` 表格，這個資源包在 `StarCraft.exe` 旁邊。',
    ],
  ],
} satisfies GameRecipe;
