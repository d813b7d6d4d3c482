import { defineWords } from '../../base/wording';

export const words = defineWords({
  eud: [
    'This map uses EUD triggers, which may keep code among its strings at fixed addresses. So its strings are read-only.',
    '此地图使用了 EUD 触发器，可能在字符串中的固定地址存放代码，因此其字符串为只读。',
    '此地圖使用了 EUD 觸發器，可能在字串中的固定位址存放程式碼，因此其字串為唯讀。',
  ],
  tangledSections: [
    'This map is protected: its sections have false sizes, so a longer string would change what the game reads. Its strings are read-only.',
    '此地图受保护：各段的大小是伪造的，加长字符串会改变游戏读到的内容，因此其字符串为只读。',
    '此地圖受保護：各區段的大小是偽造的，加長字串會改變遊戲讀到的內容，因此其字串為唯讀。',
  ],
  notOneTable: [
    'This map has {{count}} string tables instead of one, so its strings are read-only.',
    '此地图有 {{count}} 个字符串表而不是一个，因此其字符串为只读。',
    '此地圖有 {{count}} 個字串表而不是一個，因此其字串為唯讀。',
  ],
  tangledStrings: [
    'This map is protected: its strings overlap their own index, so changing one would change others. They are read-only.',
    '此地图受保护：字符串与其索引相互重叠，修改一条会影响其他字符串，因此为只读。',
    '此地圖受保護：字串與其索引互相重疊，修改一則會影響其他字串，因此為唯讀。',
  ],
  noRoom: [
    'The map’s strings no longer fit the 64 KiB that its string table can address. Shorten some of them.',
    '地图的字符串超出了字符串表可寻址的 64 KiB。请缩短部分文本。',
    '地圖的字串超出了字串表可定址的 64 KiB。請縮短部分文字。',
  ],
  needsRemastered: [
    'Text that the map’s code page cannot hold is stored as UTF-8, which only StarCraft: Remastered reads.',
    '地图的代码页无法表示的文本会以 UTF-8 保存，只有《星际争霸：重制版》能正确显示。',
    '地圖的字碼頁無法表示的文字會以 UTF-8 儲存，只有《星海爭霸：高畫質重製版》能正確顯示。',
  ],
  ambiguous: [
    '“{{text}}” cannot be stored in this map so that it reads back the same.',
    '“{{text}}”存入此地图后无法原样读回。',
    '「{{text}}」存入此地圖後無法原樣讀回。',
  ],
  tooManySections: [
    'The scenario has more than {{limit}} sections.',
    '场景文件的段数超过 {{limit}}。',
    '場景檔的區段數超過 {{limit}}。',
  ],
});
