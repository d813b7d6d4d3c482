import { defineWords } from '../../../base/wording';

export const words = defineWords({
  noSuchFrame: [
    'The sprite has no frame {{frame}} in row {{row}}.',
    '精灵图的第 {{row}} 行没有第 {{frame}} 帧。',
    '精靈圖的第 {{row}} 列沒有第 {{frame}} 幀。',
  ],
  leftGrey: [
    'It is grey, since no palette was found for it. The game keeps one in {{archive}}.',
    '没有找到它的调色板，因此是灰色的。游戏的调色板在 {{archive}} 里。',
    '找不到它的調色盤，因此是灰色的。遊戲的調色盤在 {{archive}} 裡。',
  ],
  greyByChoice: [
    'It is grey, since that is the chosen palette.',
    '所选调色板为灰度，因此是灰色的。',
    '所選的調色盤為灰階，因此是灰色的。',
  ],
  unreadablePalette: [
    'No palette can be read from {{name}}, so it is not used.',
    '无法从 {{name}} 读出调色板，因此没有使用它。',
    '無法從 {{name}} 讀出調色盤，因此沒有使用它。',
  ],
  needsPalette: [
    'The picture has colours, but the sprite has no palette to match them to. Open the game’s main archive too, or supply its palette file.',
    '图片是彩色的，但精灵图没有可用来匹配颜色的调色板。请同时打开游戏的主资源包，或提供它的调色板文件。',
    '圖片是彩色的，但精靈圖沒有可用來比對顏色的調色盤。請同時開啟遊戲的主資源包，或提供它的調色盤檔案。',
  ],
  greyAsIndexes: [
    'The sprite has no palette, so each level of grey is stored as that palette index.',
    '精灵图没有调色板，因此每个灰度值会直接存为调色板索引。',
    '精靈圖沒有調色盤，因此每個灰階值會直接存為調色盤索引。',
  ],
  matchedTo: [
    '{{count}} pixels get the nearest colour of the palette {{name}}.',
    '{{count}} 个像素改用调色板 {{name}} 中最接近的颜色。',
    '{{count}} 個像素改用調色盤 {{name}} 中最接近的顏色。',
    'One pixel gets the nearest colour of the palette {{name}}.',
  ],
  matchedToOwn: [
    '{{count}} pixels get the nearest colour of the sprite’s own palette.',
    '{{count}} 个像素改用精灵图自带调色板中最接近的颜色。',
    '{{count}} 個像素改用精靈圖內建調色盤中最接近的顏色。',
    'One pixel gets the nearest colour of the sprite’s own palette.',
  ],
  notTheSheet: [
    'The picture is {{width}} × {{height}}, but this sprite’s sheet is {{sheetWidth}} × {{sheetHeight}}. Paint over the saved sheet, or replace one frame in the preview.',
    '图片为 {{width}} × {{height}}，而此精灵图的整张帧图为 {{sheetWidth}} × {{sheetHeight}}。请在保存下来的整张帧图上修改，或在预览中替换单帧。',
    '圖片為 {{width}} × {{height}}，而此精靈圖的整張幀圖為 {{sheetWidth}} × {{sheetHeight}}。請在儲存下來的整張幀圖上修改，或在預覽中取代單幀。',
  ],
  outsideFrames: [
    'What is painted where the sheet has no frame cannot be stored. A sprite keeps its number of frames.',
    '画在整张帧图中没有帧的位置上的内容无法存入。精灵图的帧数不会改变。',
    '畫在整張幀圖中沒有幀的位置上的內容無法存入。精靈圖的幀數不會改變。',
  ],
  frameResized: [
    'A frame changes from {{oldWidth}} × {{oldHeight}} to {{width}} × {{height}}. It keeps its offset.',
    '有一帧从 {{oldWidth}} × {{oldHeight}} 变为 {{width}} × {{height}}，偏移保持不变。',
    '有一幀從 {{oldWidth}} × {{oldHeight}} 變為 {{width}} × {{height}}，位移保持不變。',
  ],
  backgroundCleared: [
    'The picture has no transparency. Its plain background stays transparent where the sprite was.',
    '图片没有透明度。精灵图原本透明处的纯色背景仍保持透明。',
    '圖片沒有透明度。精靈圖原本透明處的純色背景仍保持透明。',
  ],
  allOpaque: [
    'The picture has no transparency, so its background will show in the game.',
    '图片没有透明度，因此它的背景会显示在游戏中。',
    '圖片沒有透明度，因此它的背景會顯示在遊戲中。',
  ],
  outlineKept: [
    'The picture has no transparency, so the old one’s is kept. What lies outside the old outline is left out.',
    '图片没有透明度，因此保留原图的透明度。原轮廓之外的内容不会保留。',
    '圖片沒有透明度，因此保留原圖的透明度。原輪廓之外的內容不會保留。',
  ],
});
