import type { Wording } from '../../base/wording';
import type { FileGuide } from '../../contracts/game';
import { SIGNED_CODE } from './archiveNames';
import { words } from './words';

export default [
  [SIGNED_CODE, ...(words.signedCode as Wording)],
  [
    /\.adt$/,
    'One square of the world, 533 yards wide: its ground, textures and water, and the models that stand on it.',
    '世界的一个方块，边长 533 码：地面、纹理、水体，以及其上的模型。',
    '世界的一個方塊，邊長 533 碼：地面、材質、水體，以及其上的模型。',
  ],
  [
    /\.wdt$/,
    'The index of a continent or dungeon: which of its 64 × 64 squares (.adt) exist, or the one building that it consists of.',
    '大陆或副本的索引：64 × 64 个方块（.adt）里哪些存在，或构成它的那一座建筑。',
    '大陸或副本的索引：64 × 64 個方塊（.adt）裡哪些存在，或構成它的那一座建築。',
  ],
  [
    /\.wdl$/,
    'A continent’s heights in low detail, for drawing distant mountains.',
    '大陆的低精度高度图，用来绘制远山。',
    '大陸的低精度高度圖，用來繪製遠山。',
  ],
  [
    /\.skin$/,
    'The triangles of a model at one level of detail. Open the .m2 of the same name to see it.',
    '模型在某一细节等级下的三角形。打开同名的 .m2 即可查看。',
    '模型在某一細節等級下的三角形。開啟同名的 .m2 即可檢視。',
  ],
  [
    /\.anim$/,
    'One animation of the .m2 model of the same name, loaded when it is first played.',
    '同名 .m2 模型的一段动画，首次播放时才加载。',
    '同名 .m2 模型的一段動畫，首次播放時才載入。',
  ],
  [
    /\.phys$/,
    'Physics of a model’s swinging parts, such as chains and cloth.',
    '模型上摆动部件（如锁链和布料）的物理数据。',
    '模型上擺動部件（如鎖鏈和布料）的物理資料。',
  ],
  [
    /\.(bls|wfx)$/,
    'Shaders: small programs that the graphics card draws the game with.',
    '着色器：显卡用来绘制游戏画面的小程序。',
    '著色器：顯示卡用來繪製遊戲畫面的小程式。',
  ],
  [
    /\.(wlw|wlq|wlm)$/,
    'The outline of a body of water or lava.',
    '一片水域或岩浆的轮廓。',
    '一片水域或岩漿的輪廓。',
  ],
  [
    /\.lit$/,
    'The sky colours and fog of an early world, by time of day.',
    '早期世界在一天中各时刻的天空颜色和雾。',
    '早期世界在一天中各時刻的天空顏色和霧。',
  ],
  [
    /\.tex$/,
    'Small copies of a continent’s textures, for distant ground.',
    '大陆纹理的缩小版，用于远处的地面。',
    '大陸材質的縮小版，用於遠處的地面。',
  ],
  [
    /\.zmp$/,
    'A grid that says which zone lies under the pointer on the world map.',
    '一张网格，记录世界地图上指针所在处属于哪个区域。',
    '一張網格，記錄世界地圖上指標所在處屬於哪個區域。',
  ],
  [/\.sbt$/, 'The subtitles of a cinematic.', '过场动画的字幕。', '過場動畫的字幕。'],
  [
    /\.(toc\.)?sig$/,
    'The signature of Blizzard’s interface code. The game refuses the files that it covers if they are changed.',
    '暴雪界面代码的签名。它所覆盖的文件一旦被修改，游戏就会拒绝使用。',
    '暴雪介面程式碼的簽章。它所涵蓋的檔案一旦被修改，遊戲就會拒絕使用。',
  ],
] satisfies FileGuide;
