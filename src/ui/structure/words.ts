import { defineWords, type Wording } from '../../core/base/wording';
import type { Oddity } from '../../core/contracts/structure';

export const words = defineWords({
  structure: ['Structure', '结构', '結構'],
  overview: ['Overview', '概览', '概覽'],
  bytes: ['Bytes', '字节', '位元組'],
  asOpened: [
    'As the file was opened, without your changes.',
    '这是文件打开时的样子，不含你的修改。',
    '這是檔案開啟時的樣子，不含你的修改。',
  ],
  whichRows: ['Which rows', '显示哪些行', '顯示哪些列'],
  all: ['All rows', '所有行', '所有列'],
  used: ['Rows in use', '使用中的行', '使用中的列'],
  odd: ['Marked rows', '有标记的行', '有標記的列'],
  rows: ['{{count}} rows', '{{count}} 行', '{{count}} 列', '1 row'],
  file: ['Marks and file', '标记和文件', '標記和檔案'],
  data: ['Data', '数据', '資料'],
  showData: ['Show', '查看', '檢視'],
  showRecord: ['Show the bytes of row {{index}}', '查看第 {{index}} 行的字节', '檢視第 {{index}} 列的位元組'],

  home: [
    'Of the table’s {{slots}} slots, the first hash picks slot {{home}}. That is the home slot, where the search starts.',
    '表有 {{slots}} 个槽位，第一个哈希选中槽位 {{home}}。这就是起始槽位，查找从这里开始。',
    '表有 {{slots}} 個槽位，第一個雜湊選中槽位 {{home}}。這就是起始槽位，搜尋從這裡開始。',
  ],
  homePastEnd: [
    'The file ends before that slot, so the search goes on from slot 0.',
    '文件在这个槽位之前就结束了，所以从槽位 0 继续查找。',
    '檔案在這個槽位之前就結束了，所以從槽位 0 繼續搜尋。',
  ],
  work: ['How the game looks for it', '游戏如何查找它', '遊戲如何搜尋它'],
  nameBytes: ['The name’s bytes', '名称的字节', '名稱的位元組'],
  slot: ['Slot', '槽位', '槽位'],
  slotHolds: ['Holds', '内容', '內容'],
  finding: ['Finding', '结果', '結果'],
  free: ['never used', '从未使用', '從未使用'],
  deleted: ['deleted: go on', '已删除：继续', '已刪除：繼續'],
  other: ['another name: go on', '别的名称：继续', '別的名稱：繼續'],
  match: [
    'this name, but the game takes another entry',
    '是这个名称，但游戏使用另一项',
    '是這個名稱，但遊戲使用另一項',
  ],
  taken: ['this name', '就是这个名称', '就是這個名稱'],
  deadEnd: [
    'this name, but it leads to no file',
    '是这个名称，但没有对应的文件',
    '是這個名稱，但沒有對應的檔案',
  ],
  moreProbes: [
    '{{count}} more slots were probed, and are not listed.',
    '另外还探查了 {{count}} 个槽位，未列出。',
    '另外還探查了 {{count}} 個槽位，未列出。',
  ],
  goesOn: [
    'The search goes on past the name, since a table can hold it more than once, as for several languages.',
    '找到名称后仍会继续查找，因为表里可以有多个同名项，例如每种语言各一项。',
    '找到名稱後仍會繼續搜尋，因為表裡可以有多個同名項目，例如每種語言各一項。',
  ],
  stopsAtFree: [
    'The search stops at a slot that was never used: no entry of this name would have been put past it.',
    '查找在从未使用的槽位停止：这个名称的条目不会被放在它之后。',
    '搜尋在從未使用的槽位停止：這個名稱的項目不會被放在它之後。',
  ],
  stopsAfterAll: [
    'The table has no slot that was never used, so the search stops when it has been once round.',
    '表中没有从未使用的槽位，因此查找绕表一圈后停止。',
    '表中沒有從未使用的槽位，因此搜尋繞表一圈後停止。',
  ],
  outOfReach: [
    'The archive has the name, but not where this search looks, so the game will not find it.',
    '资源包里有这个名称，但不在这次查找经过的位置，因此游戏找不到它。',
    '資源包裡有這個名稱，但不在這次搜尋經過的位置，因此遊戲找不到它。',
  ],
});

/** Each is a name, and what it means. */
export const ODDITY_WORDS: Record<Oddity, [Wording, Wording]> = {
  gap: [
    ['gap', '空隙', '空隙'],
    ['No table accounts for these bytes.', '没有任何表记录这些字节。', '沒有任何表記錄這些位元組。'],
  ],
  overlap: [
    ['overlap', '重叠', '重疊'],
    ['Two things claim the same bytes.', '有两项占用了相同的字节。', '有兩項佔用了相同的位元組。'],
  ],
  pastEnd: [
    ['past the end', '超出末尾', '超出結尾'],
    [
      'It claims more bytes than the file has.',
      '它声称的字节超出了文件末尾。',
      '它聲稱的位元組超出了檔案結尾。',
    ],
  ],
  unused: [
    ['unused', '未使用', '未使用'],
    ['No name leads to this block.', '没有名称指向这个块。', '沒有名稱指向這個區塊。'],
  ],
  decoy: [
    ['decoy', '诱饵', '誘餌'],
    [
      'It leads to no data: a protector’s decoy, or damage.',
      '它不指向任何数据：是保护工具的诱饵，或是损坏。',
      '它不指向任何資料：是保護工具的誘餌，或是損壞。',
    ],
  ],
  unreadable: [
    ['unreadable', '无法读取', '無法讀取'],
    ['Its file cannot be unpacked.', '它的文件无法解压。', '它的檔案無法解壓縮。'],
  ],
  shared: [
    ['shared', '共用', '共用'],
    ['Several slots lead to this block.', '有多个槽位指向这个块。', '有多個槽位指向這個區塊。'],
  ],
  shadowed: [
    ['hidden', '被遮盖', '被遮蓋'],
    [
      'The game gets another entry for this name.',
      '游戏用这个名称得到的是另一项。',
      '遊戲用這個名稱得到的是另一項。',
    ],
  ],
  unreachable: [
    ['out of reach', '无法到达', '無法到達'],
    [
      'A search for its name stops before this slot.',
      '查找它的名称时，到不了这个槽位。',
      '搜尋它的名稱時，到不了這個槽位。',
    ],
  ],
};
