import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  contents: ['Contents', '内容', '內容'],
  browse: ['Browse the files', '浏览文件', '瀏覽檔案'],
  saveMedia: ['Save pictures and sounds', '保存图片和声音', '儲存圖片和聲音'],
  savePictures: ['Save pictures as PNG', '将图片保存为 PNG', '將圖片儲存為 PNG'],
  saveSounds: ['Save sounds', '保存声音', '儲存聲音'],
  saveMediaHint: [
    'A zip of ordinary files, with pictures and sprites as PNG, and sounds that any player plays',
    '打包为 zip 的普通文件，图片和精灵图转为 PNG，声音转为常见播放器能播放的格式',
    '打包為 zip 的一般檔案，圖片和精靈圖轉為 PNG，聲音轉為常見播放器能播放的格式',
  ],
  showStructure: ['See how it is stored', '查看它是如何存储的', '檢視它是如何儲存的'],
  recovered: [
    '{{count}} names that the archive does not list were recovered. Save with options can write them into it.',
    '找回了 {{count}} 个资源包没有列出的文件名。可以在“保存选项”里把它们写入资源包。',
    '找回了 {{count}} 個資源包沒有列出的檔名。可以在「儲存選項」裡把它們寫入資源包。',
    'One name that the archive does not list was recovered.',
  ],
  namelessHint: [
    'Files without a name can still be viewed, extracted and replaced. To name more, open the game’s other archives or drop a listfile here.',
    '没有文件名的文件照样可以查看、解压和替换。想找回更多文件名，请打开该游戏的其他资源包，或把文件名列表（listfile）拖到这里。',
    '沒有檔名的檔案照樣可以檢視、解壓和替換。想找回更多檔名，請開啟該遊戲的其他資源包，或把檔名清單（listfile）拖到這裡。',
  ],
  asOpened: ['Details, without your changes', '详情（不含你的修改）', '詳情（不含你的修改）'],
  oddities: ['Oddities that were tolerated', '已容忍的异常', '已容忍的異常'],
  encodingAuto: ['Automatic', '自动', '自動'],
  notCompared: [
    '{{count}} unreadable and so not compared',
    '{{count}} 个无法读取，未能比较',
    '{{count}} 個無法讀取，未能比較',
  ],
});
