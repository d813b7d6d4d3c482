import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  showProblems: ['Show problems', '查看问题', '查看問題'],
  row: ['row {{row}}', '第 {{row}} 行', '第 {{row}} 列'],
  line: ['line {{line}}', '第 {{line}} 行', '第 {{line}} 行'],
  andMore: ['And {{count}} more.', '另有 {{count}} 项。', '另有 {{count}} 項。'],
  fixOutdated: [
    'The file has changed since, and this fix no longer applies',
    '文件后来又有改动，这项修复已不适用',
    '檔案後來又有變動，這項修正已不適用',
  ],

  ofTab: ['Archive: {{name}}', '资源包：{{name}}', '資源包：{{name}}'],
  handedOver: [
    '{{name}} ({{size}}) was handed to the browser to download: {{verdict}}.',
    '{{name}}（{{size}}）已交给浏览器下载：{{verdict}}。',
    '{{name}}（{{size}}）已交給瀏覽器下載：{{verdict}}。',
  ],
  smaller: ['{{size}}, {{spared}} smaller', '{{size}}，缩小了 {{spared}}', '{{size}}，縮小了 {{spared}}'],
  noSmaller: ['{{size}}, no smaller than before', '{{size}}，没有变小', '{{size}}，沒有變小'],
  sound: ['the archive is sound', '资源包完好', '資源包完好'],
  stillDamaged: [
    'the archive keeps the damage that it had',
    '资源包原有的损坏依然存在',
    '資源包原有的損壞依然存在',
  ],
  and: ['{{first}}, and {{second}}', '{{first}}，{{second}}', '{{first}}，{{second}}'],
  but: ['{{first}}, but {{second}}', '{{first}}，但{{second}}', '{{first}}，但{{second}}'],
  nothingWrong: ['nothing wrong was found in the mod', '模组里没有发现问题', '模組裡沒有發現問題'],
  nothingWrongSoFar: [
    'nothing wrong was found in as much of the mod as could be checked',
    '模组中能检查的部分没有发现问题',
    '模組中能檢查的部分沒有發現問題',
  ],
  newProblems: [
    'the mod has {{count}} new problems',
    '模组有 {{count}} 个新问题',
    '模組有 {{count}} 個新問題',
    'the mod has 1 new problem',
  ],
  oldErrors: [
    'the mod still has {{count}} errors of the original',
    '模组仍有原版就有的 {{count}} 个错误',
    '模組仍有原版就有的 {{count}} 個錯誤',
    'the mod still has 1 error of the original',
  ],
  reopened: [
    'It was reopened and checked first. Entries compared with the plan: {{count}}; unpacked and compared by checksum: {{decoded}}.',
    '保存前已重新打开并检查：核对了 {{count}} 个条目，其中 {{decoded}} 个已解开并比对校验和。',
    '儲存前已重新開啟並檢查：核對了 {{count}} 個項目，其中 {{decoded}} 個已解開並比對校驗碼。',
  ],
  changesChecked: [
    'Your changes were held against the rules that Reliquary knows, and not run in the game.',
    '你的修改已按 Reliquary 已知的规则检查过，但没有在游戏里实际运行。',
    '你的修改已依 Reliquary 已知的規則檢查過，但沒有在遊戲裡實際執行。',
  ],
  checkDownloads: [
    'A page cannot see whether a download arrives, so look for it among your downloads.',
    '网页无法得知下载是否完成，请到下载列表里确认。',
    '網頁無法得知下載是否完成，請到下載清單裡確認。',
  ],
});
