import type { TranslationOf } from '../en';
import type { previews as english } from '../en/previews';

export const previews: TranslationOf<typeof english> = {
  'preview.failed': '無法預覽，下面是它的原始位元組。',
  'picture.zoomIn': '放大',
  'picture.zoomOut': '縮小',
  'picture.fit': '適應窗格',
  'picture.mipLevel': 'Mip 層級',
  'picture.savePng': '儲存為 PNG',
  'gallery.count': '{{count}} 個圖片、精靈圖和模型',
  'gallery.empty': '這裡沒有圖片。',

  'sprite.play': '播放',
  'sprite.pause': '暫停',
  'sprite.frame': '幀',
  'sprite.direction': '方向',
  'sprite.sheet': '顯示所有幀',
  'sprite.saveFrame': '儲存當前幀',
  'sprite.saveSheet': '儲存整張幀圖',
  'sprite.width': '寬度',
  'sprite.widthHint': '檔案裡沒有記錄寬度。畫面歪斜時請調整這個值。',
  'palette.label': '調色盤',
  'palette.grey': '灰階',
  'palette.pick': '使用調色盤檔案…',
  'palette.missing':
    '精靈圖本身不含顏色。請同時開啟遊戲的主資源包，或把調色盤（pal.dat、.pal、.wpe）拖到這裡。',
  'palette.supplied': '精靈圖現在使用調色盤 {{name}}。',

  'sound.channels': '{{count}} 聲道',
  'sound.autoplay': '選取即播放，在目錄樹裡按 ↑ ↓ 就能逐個試聽',

  'text.content': '內容',
  'text.encoding': '編碼',
  'text.editHint': '輸入的內容會加入待儲存的修改。',
  'text.readOnly': '唯讀',
  'text.refused': '這次編輯沒有加入待儲存的修改。',
  'text.discard': '放棄這次編輯',
  'text.find': '尋找',
  'text.next': '下一個',
  'text.previous': '上一個',
  'text.selectAll': '全部選取',
  'text.matchCase': '區分大小寫',
  'text.regexp': '規則運算式',
  'text.byWord': '全字相符',
  'text.replaceWith': '替換為',
  'text.replace': '替換',
  'text.replaceAll': '全部替換',

  'table.asText': '顯示為文字',
  'table.asTable': '顯示為表格',
  'table.export': '匯出為 CSV',
};
