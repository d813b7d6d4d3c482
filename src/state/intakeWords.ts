import { defineWords } from '../core/base/wording';

export const words = defineWords({
  looseFiles: ['Loose files', '零散文件', '零散檔案'],
  openedAlone: [
    '{{name}} is open outside any archive.',
    '{{name}} 已单独打开，不属于任何资源包。',
    '{{name}} 已單獨開啟，不屬於任何資源包。',
  ],
  zipOfFiles: [
    'No archive was opened from {{name}}. These are its files.',
    '没有从 {{name}} 里打开任何资源包。这里显示的是其中的文件。',
    '沒有從 {{name}} 裡開啟任何資源包。這裡顯示的是其中的檔案。',
  ],
  someUnopened: [
    '{{count}} files could not be opened.',
    '有 {{count}} 个文件无法打开。',
    '有 {{count}} 個檔案無法開啟。',
  ],
  openOrAdd: [
    'There are archives in {{files}}. Open them, or add them to {{name}} as files?',
    '{{files}} 里有资源包。要打开它们，还是把它们作为文件添加到 {{name}}？',
    '{{files}} 裡有資源包。要開啟它們，還是把它們當作檔案加入 {{name}}？',
  ],
  saveFiles: ['Save files', '保存文件', '儲存檔案', 'Save file'],
  viewThem: ['View its files', '查看其中的文件', '檢視其中的檔案'],
  unclear: ['What should be done with {{files}}?', '要如何处理 {{files}}？', '要如何處理 {{files}}？'],
  view: ['View it', '查看', '檢視'],
  add: ['Add to {{name}}', '添加到 {{name}}', '加入 {{name}}'],
  palette: ['Use as the palette', '用作调色板', '當作調色盤'],
  listfile: ['Use as a listfile', '用作文件名列表', '當作檔名清單'],
  collection: [
    'Choose among {{count}} archives',
    '从 {{count}} 个资源包中选择',
    '從 {{count}} 個資源包中選擇',
  ],
  narrow: ['Narrow the list', '筛选列表', '篩選清單'],
  chooseShown: ['Choose all that are shown', '全选列出的项目', '全選列出的項目'],
  openChosen: [
    'Open {{count}} archives',
    '打开 {{count}} 个资源包',
    '開啟 {{count}} 個資源包',
    'Open 1 archive',
  ],
  importInto: ['Import into {{name}}', '导入到 {{name}}', '匯入到 {{name}}'],
  addAsFile: ['Add as a file', '作为文件添加', '當作檔案加入'],
});
