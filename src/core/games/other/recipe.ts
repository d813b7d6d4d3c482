import type { GameRecipe } from '../../contracts/recipe';

export default {
  title: [
    'Any game: change files and put them back',
    '任何游戏：修改文件再放回去',
    '任何遊戲：修改檔案再放回去',
  ],
  steps: [
    [
      'Drop an archive, its zip or the game’s folder on the page.',
      '把资源包、装着它的 zip 或整个游戏文件夹拖到页面上。',
      '把資源包、裝著它的 zip 或整個遊戲資料夾拖到頁面上。',
    ],
    [
      'Press **Extract all**, unpack the zip, and change the files with your own programs.',
      '点击**全部解压**，解开得到的 zip，用你自己的程序修改文件。',
      '按下**全部解壓**，解開得到的 zip，用你自己的程式修改檔案。',
    ],
    [
      'Bring them back with **Import changes**, and press **Save archive**.',
      '用**导入修改**把它们放回来，再点击**保存资源包**。',
      '用**匯入修改**把它們放回來，再按下**儲存資源包**。',
    ],
  ],
  placing: [
    'Put it in place of the archive that you opened, under the same name.',
    '用它替换你打开的那个资源包，文件名保持不变。',
    '用它取代你開啟的那個資源包，檔名保持不變。',
  ],
} satisfies GameRecipe;
