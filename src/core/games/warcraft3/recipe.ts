import type { GameRecipe } from '../../contracts/recipe';

export default {
  title: [
    'Warcraft III: a stronger unit with a new icon',
    '魔兽争霸 III：加强一个单位，再换个图标',
    '魔獸爭霸 III：加強一個單位，再換個圖示',
  ],
  steps: [
    [
      'Open the map, protected or not. Open `war3.mpq` and `war3x.mpq` beside it to see the game’s own icons and textures.',
      '打开地图，加密的也可以。同时打开 `war3.mpq` 和 `war3x.mpq`，就能看到游戏自带的图标和贴图。',
      '開啟地圖，加密的也可以。同時開啟 `war3.mpq` 和 `war3x.mpq`，就能看到遊戲內建的圖示和貼圖。',
    ],
    [
      'Choose **Tools** › **Objects**, find the unit by name, and type over a value. See [map data](data.md#warcraft-iiis-objects) for more.',
      '选择**工具** › **物体**，按名称找到单位，改写数值。详见[地图数据](data.md#warcraft-iiis-objects)。',
      '選擇**工具** › **物件**，依名稱找到單位，改寫數值。詳見[地圖資料](data.md#warcraft-iiis-objects)。',
    ],
    [
      'Select an icon, press **Save as PNG**, repaint it and drop it on its row. For many, [extract them as PNG](art.md#repaint-textures) and import the folder.',
      '选中一个图标，点击**保存为 PNG**，重绘后拖回它的那一行。图标很多时，可以[解压为 PNG](art.md#repaint-textures)，再导入整个文件夹。',
      '選取一個圖示，按下**儲存為 PNG**，重繪後拖回它的那一列。圖示很多時，可以[解壓為 PNG](art.md#repaint-textures)，再匯入整個資料夾。',
    ],
    ['Press **Save archive**.', '点击**保存资源包**。', '按下**儲存資源包**。'],
  ],
  placing: [
    'Put the map into `Maps` in the game’s folder, or from version 1.28 on into `Documents\\Warcraft III\\Maps`.',
    '把地图放进游戏文件夹的 `Maps`；1.28 及以后的版本请放进“文档”下的 `Warcraft III\\Maps`。',
    '把地圖放進遊戲資料夾的 `Maps`；1.28 及以後的版本請放進「文件」下的 `Warcraft III\\Maps`。',
  ],
  notes: [
    [
      'To bring a model from another map, use **Extract with its files**; see [models](art.md#take-a-model-elsewhere).',
      '要从别的地图取模型，请用**连同所需文件解压**，详见[模型](art.md#take-a-model-elsewhere)。',
      '要從別的地圖取模型，請用**連同所需檔案解壓**，詳見[模型](art.md#take-a-model-elsewhere)。',
    ],
  ],
} satisfies GameRecipe;
