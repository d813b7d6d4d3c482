import type { GameRecipe } from '../../contracts/recipe';

export default {
  title: [
    'World of Warcraft: a changed table in a patch',
    '魔兽世界：把改过的表格做成补丁',
    '魔獸世界：把改過的表格做成修補檔',
  ],
  steps: [
    [
      'Drop the `Data` folder on the page. **Tools → Merged view** shows which archive has the copy of a DBC that the game reads.',
      '把 `Data` 文件夹拖到页面上。**工具 → 合并视图**会显示游戏读取的 DBC 来自哪个资源包。',
      '把 `Data` 資料夾拖到頁面上。**工具 → 合併檢視**會顯示遊戲讀取的 DBC 來自哪個資源包。',
    ],
    [
      'Select the DBC in that archive. Fetch its definition from WoWDBDefs with the button, or drop its `.dbd` on it, to name the columns.',
      '在那个资源包里选中 DBC。点按钮从 WoWDBDefs 获取它的定义，或把对应的 `.dbd` 拖到它上面，各列就有了名称。',
      '在那個資源包裡選取 DBC。按按鈕從 WoWDBDefs 取得它的定義，或把對應的 `.dbd` 拖到它上面，各欄就有了名稱。',
    ],
    [
      'Type over cells, or duplicate a row and give it a new id.',
      '改写单元格，或复制一行并给它新的 ID。',
      '改寫儲存格，或複製一列並給它新的 ID。',
    ],
    ['Choose **Save only my changes**.', '选择**只保存我的修改**。', '選擇**只儲存我的修改**。'],
  ],
  placing: [
    'Put `patch-X.MPQ` into `Data`. One whose name has a language, such as `patch-enUS-X.MPQ`, goes into that language’s folder, `Data\\enUS`.',
    '把 `patch-X.MPQ` 放进 `Data`。名称里带语言的，例如 `patch-zhCN-X.MPQ`，请放进该语言的文件夹 `Data\\zhCN`。',
    '把 `patch-X.MPQ` 放進 `Data`。名稱裡帶語言的，例如 `patch-zhTW-X.MPQ`，請放進該語言的資料夾 `Data\\zhTW`。',
  ],
} satisfies GameRecipe;
