import type { GameRecipe } from '../../contracts/recipe';

export default {
  title: [
    'Diablo II: cheaper armour, under a new name',
    '暗黑破坏神 II：让护甲降价，再改个名字',
    '暗黑破壞神 II：讓護甲降價，再改個名字',
  ],
  steps: [
    [
      'Open `patch_d2.mpq`. It lists no names, so they take a moment to be found.',
      '打开 `patch_d2.mpq`。它没有文件名列表，找回文件名需要片刻。',
      '開啟 `patch_d2.mpq`。它沒有檔名清單，找回檔名需要片刻。',
    ],
    [
      'Select `Armor.txt`, and type over a cell of the column `cost`. For many cells, use **Export as CSV** and **Import CSV**.',
      '选中 `Armor.txt`，改写 `cost` 列的单元格。要改很多格时，请用**导出为 CSV** 和**导入 CSV**。',
      '選取 `Armor.txt`，改寫 `cost` 欄的儲存格。要改很多格時，請用**匯出為 CSV** 和**匯入 CSV**。',
    ],
    [
      'Select `patchstring.tbl`, and change a text or add a row with a new key.',
      '选中 `patchstring.tbl`，修改一条文本，或用新的键添加一行。',
      '選取 `patchstring.tbl`，修改一條文字，或用新的鍵加入一列。',
    ],
    ['Press **Save archive**.', '点击**保存资源包**。', '按下**儲存資源包**。'],
  ],
  placing: [
    'Put it in place of `patch_d2.mpq`, beside `Game.exe`. The game needs no switch: the save holds the [compiled tables](data.md#diablo-iis-compiled-tables).',
    '用它替换 `Game.exe` 旁边的 `patch_d2.mpq`。游戏不需要启动参数：保存的文件里已有[编译好的表格](data.md#diablo-iis-compiled-tables)。',
    '用它取代 `Game.exe` 旁邊的 `patch_d2.mpq`。遊戲不需要啟動參數：儲存的檔案裡已有[編譯好的表格](data.md#diablo-iis-compiled-tables)。',
  ],
  notes: [
    [
      'If the save says that a table cannot be compiled, open the archive that it names. Or press **Download the loose files**, unpack the zip beside `Game.exe`, and start the game with `-direct -txt`. That leaves `.bin` files in `data\\global\\excel`, which win over the archive’s whenever you use `-direct`.',
      '如果保存时提示某个表格无法编译，请打开提示里提到的资源包。也可以点击**下载散装文件**，把 zip 解压到 `Game.exe` 旁边，再用 `-direct -txt` 启动游戏。这会在 `data\\global\\excel` 里留下 `.bin` 文件；只要带着 `-direct` 启动，它们就优先于资源包里的。',
      '如果儲存時提示某個表格無法編譯，請開啟提示裡提到的資源包。也可以按下**下載散裝檔案**，把 zip 解壓縮到 `Game.exe` 旁邊，再用 `-direct -txt` 啟動遊戲。這會在 `data\\global\\excel` 裡留下 `.bin` 檔案；只要帶著 `-direct` 啟動，它們就優先於資源包裡的。',
    ],
    [
      'To repaint an item’s DC6, open `d2data.mpq` too, which has the [palettes](art.md#palettes).',
      '要重绘物品的 DC6，请同时打开 `d2data.mpq`，[调色板](art.md#palettes)在那里。',
      '要重繪物品的 DC6，請同時開啟 `d2data.mpq`，[調色盤](art.md#palettes)在那裡。',
    ],
  ],
} satisfies GameRecipe;
