import { defineWords } from '../../base/wording';

export const words = defineWords({
  patternEmpty: ['Type a name or a pattern first.', '请先输入文件名或模式。', '請先輸入檔名或模式。'],
  patternTooLong: [
    'The text has {{found}} characters, past the name length limit of {{limit}}.',
    '输入了 {{found}} 个字符，超过了文件名长度上限 {{limit}}。',
    '輸入了 {{found}} 個字元，超過了檔名長度上限 {{limit}}。',
  ],
  patternUnclosed: [
    'The brace at position {{position}} is never closed.',
    '第 {{position}} 个字符处的花括号没有闭合。',
    '第 {{position}} 個字元處的大括號沒有閉合。',
  ],
  patternUnopened: [
    'The brace at position {{position}} closes a group that was never opened.',
    '第 {{position}} 个字符处的花括号没有对应的左括号。',
    '第 {{position}} 個字元處的大括號沒有對應的左括號。',
  ],
  patternBadGroup: [
    '{{group}} is neither a list such as {a,b} nor a range such as {00-99} or {a-z}.',
    '{{group}} 既不是 {a,b} 这样的列表，也不是 {00-99}、{a-z} 这样的范围。',
    '{{group}} 既不是 {a,b} 這樣的清單，也不是 {00-99}、{a-z} 這樣的範圍。',
  ],
  patternBackwards: [
    'The range {{group}} runs backwards. Put the lower end first.',
    '范围 {{group}} 写反了。请把小的一端写在前面。',
    '範圍 {{group}} 寫反了。請把小的一端寫在前面。',
  ],
  patternStar: [
    'An archive keeps only hashes of its names, so * would have endless candidates. Use one ? for each unknown character.',
    '资源包只保存文件名的哈希，用 * 会有无穷多种可能。请用一个 ? 代表一个未知字符。',
    '資源包只儲存檔名的雜湊，用 * 會有無窮多種可能。請用一個 ? 代表一個未知字元。',
  ],
  patternTooLarge: [
    'The pattern has more candidates than the limit of {{limit}}. Use fewer ? or narrower ranges.',
    '这个模式的候选名超过了 {{limit}} 个的上限。请少用 ?，或缩小范围。',
    '這個模式的候選名超過了 {{limit}} 個的上限。請少用 ?，或縮小範圍。',
  ],
});
