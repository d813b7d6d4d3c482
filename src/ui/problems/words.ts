import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  problems: ['Problems', '问题', '問題'],
  error: ['Error', '错误', '錯誤'],
  warning: ['Warning', '警告', '警告'],
  note: ['Note', '提示', '提示'],
  notChecked: ['Not checked', '未检查', '未檢查'],
  counts: [
    'errors: {{error}}, warnings: {{warning}}, not checked: {{notChecked}}',
    '错误 {{error}}，警告 {{warning}}，未检查 {{notChecked}}',
    '錯誤 {{error}}，警告 {{warning}}，未檢查 {{notChecked}}',
  ],
  showOld: ['Show what the original already had', '显示原版就有的问题', '顯示原版就有的問題'],
  old: ['in the original', '原版就有', '原版就有'],
  checking: ['Checking…', '正在检查…', '正在檢查…'],
  checkFailed: ['The check could not be finished.', '检查未能完成。', '檢查未能完成。'],
  noChanges: [
    'Nothing has been changed yet. To check the archive as it is, show what the original already had.',
    '还没有任何修改。要检查资源包的现状，请勾选“显示原版就有的问题”。',
    '還沒有任何修改。要檢查資源包的現狀，請勾選「顯示原版就有的問題」。',
  ],
  noneNew: [
    'Nothing wrong was found in your changes.',
    '你的修改里没有发现问题。',
    '你的修改裡沒有發現問題。',
  ],
  noneAtAll: ['Nothing wrong was found.', '没有发现问题。', '沒有發現問題。'],
  showMore: ['Show more ({{count}} left)', '显示更多（还有 {{count}} 项）', '顯示更多（還有 {{count}} 項）'],

  makeSmaller: ['Make it smaller', '缩小体积', '縮小體積'],
  makeSmallerCommand: ['Make it smaller…', '缩小体积…', '縮小體積…'],
  shrinkAndSave: ['Shrink and save', '瘦身并保存', '瘦身並儲存'],
  shrinkOption: [
    'Shrink: also compress harder, which loses nothing',
    '瘦身：同时加大压缩力度，不丢失任何内容',
    '瘦身：同時加強壓縮，不遺失任何內容',
  ],
  shrinkHint: [
    'Shrinking drops dead space and compresses harder. It deletes no file, and each reads as before.',
    '瘦身会去掉无用空间并加大压缩力度。它不删除任何文件，每个文件的内容都和原来一样。',
    '瘦身會去掉無用空間並加強壓縮。它不刪除任何檔案，每個檔案的內容都和原來一樣。',
  ],
  weighing: ['Reading the archive…', '正在读取资源包…', '正在讀取資源包…'],
  whereBytesGo: ['Where the {{size}} go', '{{size}} 用在了哪里', '{{size}} 用在了哪裡'],
  rest: ['Tables and dead space', '索引表和无用空间', '索引表和無用空間'],
  unpacked: [
    'Your changes are not packed yet: a changed file’s size is an estimate, and an added one counts in full.',
    '你的修改还没有压缩：改过的文件是估计值，添加的文件按原始大小计算。',
    '你的修改還沒有壓縮：改過的檔案是估計值，新增的檔案依原始大小計算。',
  ],
  largest: ['The largest files', '最大的文件', '最大的檔案'],
  unused: ['Files that nothing seems to use', '似乎没有用到的文件', '似乎沒有用到的檔案'],
  allUsed: [
    'No picture, model or sound was found to be unused.',
    '没有发现未使用的图片、模型或声音。',
    '沒有發現未使用的圖片、模型或聲音。',
  ],
  unusedHint: [
    'A script can put a path together while it runs, so try the map after deleting any.',
    '脚本可能在运行时才拼出路径，所以删除后请试玩一下地图。',
    '指令碼可能在執行時才組出路徑，所以刪除後請試玩一下地圖。',
  ],
  mayReplace: ['may replace a file of the game', '可能替换了游戏的文件', '可能取代了遊戲的檔案'],
  usersUnread: [
    'These could not be read, and may use some of them: {{paths}}',
    '这些文件无法读取，可能用到了其中一些：{{paths}}',
    '這些檔案無法讀取，可能用到了其中一些：{{paths}}',
  ],
  namelessUnjudged: [
    '{{count}} files have no known name, so nothing can be said of them.',
    '有 {{count}} 个文件名字未知，无法判断。',
    '有 {{count}} 個檔案名稱未知，無法判斷。',
    '1 file has no known name, so nothing can be said of it.',
  ],
  onlyInMaps: [
    'The game asks this archive for files by itself, so there is no telling which are unused.',
    '游戏会自行从这个资源包里读取文件，所以无法判断哪些没有用到。',
    '遊戲會自行從這個資源包裡讀取檔案，所以無法判斷哪些沒有用到。',
  ],
  deleteTicked: [
    'Delete the ticked files ({{size}})',
    '删除勾选的文件（{{size}}）',
    '刪除勾選的檔案（{{size}}）',
  ],
  tickLikely: ['Tick those that replace nothing', '勾选不替换游戏文件的', '勾選不取代遊戲檔案的'],
});
