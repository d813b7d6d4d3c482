import type { GameRecipe } from '../../contracts/recipe';

export default {
  title: ['Diablo: a new title picture', '暗黑破坏神：换一张标题画面', '暗黑破壞神：換一張標題畫面'],
  steps: [
    [
      'Open `DIABDAT.MPQ` and select `ui_art\\title.pcx`.',
      '打开 `DIABDAT.MPQ`，选中 `ui_art\\title.pcx`。',
      '開啟 `DIABDAT.MPQ`，選取 `ui_art\\title.pcx`。',
    ],
    [
      'Press **Save as PNG**, and repaint the picture.',
      '点击**保存为 PNG**，然后重绘这张图。',
      '按下**儲存為 PNG**，然後重繪這張圖。',
    ],
    [
      'Drop it on that row. It is mapped to the original’s palette; check before and after, and press **Apply**.',
      '把它拖到那一行上。颜色会对应到原图的调色板；对比前后效果，再点击**应用**。',
      '把它拖到那一列上。顏色會對應到原圖的調色盤；比對前後效果，再按下**套用**。',
    ],
    [
      'Choose **Save only my changes**, under the arrow beside **Save archive**.',
      '点开**保存资源包**旁边的箭头，选择**只保存我的修改**。',
      '點開**儲存資源包**旁邊的箭頭，選擇**只儲存我的修改**。',
    ],
  ],
  placing: [
    'Put `patch_rt.mpq` beside `Diablo.exe`. The save is named `hfopt2.mpq` for Hellfire, and `patch_sh.mpq` for the shareware game. If you have that file already, open it and add the picture there instead.',
    '把 `patch_rt.mpq` 放到 `Diablo.exe` 旁边。地狱火的文件名是 `hfopt2.mpq`，试玩版是 `patch_sh.mpq`。如果已经有这个文件，请改为打开它，把图片添加进去。',
    '把 `patch_rt.mpq` 放到 `Diablo.exe` 旁邊。地獄火的檔名是 `hfopt2.mpq`，試玩版是 `patch_sh.mpq`。如果已經有這個檔案，請改為開啟它，把圖片加進去。',
  ],
} satisfies GameRecipe;
