import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  importTitle: [
    'Import into {{count}} archives?',
    '要导入到 {{count}} 个资源包吗？',
    '要匯入到 {{count}} 個資源包嗎？',
    'Import into another archive?',
  ],
  goesInto: [
    '{{folder}}/ ({{count}} files) → {{name}}',
    '{{folder}}/（{{count}} 个文件）→ {{name}}',
    '{{folder}}/（{{count}} 個檔案）→ {{name}}',
    '{{folder}}/ (1 file) → {{name}}',
  ],
  leftOut: [
    'Left out, since no open archive has the name: {{names}}.',
    '以下内容没有同名的已打开资源包，将被略过：{{names}}。',
    '以下內容沒有同名的已開啟資源包，將被略過：{{names}}。',
  ],
  guessedNames: [
    'The zip does not say how its names are encoded. They were read as: {{names}}. If that is wrong, cancel, unzip it and import the folder.',
    '这个 zip 没有注明文件名的编码，读出的结果是：{{names}}。如果不对，请取消，解压后再导入文件夹。',
    '這個 zip 沒有註明檔名的編碼，讀出的結果是：{{names}}。如果不對，請取消，解壓縮後再匯入資料夾。',
  ],
  deletesMissing: [
    'What a folder lacks is deleted from its archive, after a review.',
    '文件夹里没有的文件，经你检查后会从对应的资源包中删除。',
    '資料夾裡沒有的檔案，經你檢查後會從對應的資源包中刪除。',
  ],
  importAll: ['Import', '导入', '匯入'],
  importOnly: ['Import only into {{name}}', '只导入到 {{name}}', '只匯入到 {{name}}'],
  importing: ['Importing into {{name}}', '正在导入到 {{name}}', '正在匯入到 {{name}}'],
  importFailed: [
    'Nothing was imported into {{name}}.',
    '没有向 {{name}} 导入任何内容。',
    '沒有向 {{name}} 匯入任何內容。',
  ],
  goOnTitle: [
    'Go on with the other {{count}} archives?',
    '要继续导入其余 {{count}} 个资源包吗？',
    '要繼續匯入其餘 {{count}} 個資源包嗎？',
    'Go on with the last archive?',
  ],
  goOn: ['Go on', '继续', '繼續'],
  imported: [
    'The import changed {{changed}} of {{count}} archives.',
    '导入改动了 {{count}} 个资源包中的 {{changed}} 个。',
    '匯入改動了 {{count}} 個資源包中的 {{changed}} 個。',
    'The import changed {{changed}} of 1 archive.',
  ],
  notImported: ['Not imported', '未导入', '未匯入'],
  noOpenArchive: [
    'Left out: no open archive has the name',
    '已略过：没有同名的已打开资源包',
    '已略過：沒有同名的已開啟資源包',
  ],
  changed: ['Changed', '有改动', '有改動'],

  handedOver: [
    '{{name}} ({{size}}) was handed to the browser to download. It holds {{count}} archives.',
    '{{name}}（{{size}}）已交给浏览器下载，内含 {{count}} 个资源包。',
    '{{name}}（{{size}}）已交給瀏覽器下載，內含 {{count}} 個資源包。',
    '{{name}} ({{size}}) was handed to the browser to download. It holds 1 archive.',
  ],
  reopened: [
    'Each archive was reopened and checked first.',
    '每个资源包在保存前都已重新打开并检查。',
    '每個資源包在儲存前都已重新開啟並檢查。',
  ],
  saveAll: ['Save all', '全部保存', '全部儲存'],
  inZip: ['In the zip', 'zip 里的内容', 'zip 裡的內容'],
  notSaved: ['Not saved', '未保存', '未儲存'],
  saveFailed: [
    '{{name}} was not saved. Your changes are still here.',
    '{{name}} 没有保存。你的修改都还在。',
    '{{name}} 沒有儲存。你的修改都還在。',
  ],
  noneSaved: [
    'No archive was saved. Your changes are still here.',
    '资源包都没有保存。你的修改都还在。',
    '資源包都沒有儲存。你的修改都還在。',
  ],

  archives: ['Archives', '资源包', '資源包'],
  allSound: [
    'No damage found in {{count}} archives.',
    '{{count}} 个资源包都没有发现损坏。',
    '{{count}} 個資源包都沒有發現損壞。',
  ],
  allUnpack: [
    'All {{count}} archives unpack, but in {{found}} of them there are files without a checksum.',
    '{{count}} 个资源包都能解压，但其中 {{found}} 个含有没有校验和的文件。',
    '{{count}} 個資源包都能解壓縮，但其中 {{found}} 個含有沒有總和檢查碼的檔案。',
  ],
  someMissigned: [
    'All {{count}} archives unpack, but the signature does not fit {{found}} of them.',
    '{{count}} 个资源包都能解压，但其中 {{found}} 个的签名不符。',
    '{{count}} 個資源包都能解壓縮，但其中 {{found}} 個的簽章不符。',
  ],
  someFailed: [
    'Problems found: {{found}} of {{count}} archives failed the check.',
    '发现问题：{{count}} 个资源包中有 {{found}} 个未通过校验。',
    '發現問題：{{count}} 個資源包中有 {{found}} 個未通過驗證。',
  ],
  nArchives: ['{{count}} archives', '{{count}} 个资源包', '{{count}} 個資源包'],
  agrees: [
    'No difference between {{subject}} and {{name}}.',
    '{{subject}} 与 {{name}} 没有差异。',
    '{{subject}} 與 {{name}} 沒有差異。',
  ],
  differs: [
    '{{count}} differences between {{subject}} and {{name}}.',
    '{{subject}} 与 {{name}} 有 {{count}} 处差异。',
    '{{subject}} 與 {{name}} 有 {{count}} 處差異。',
    '1 difference between {{subject}} and {{name}}.',
  ],
  equalFiles: [
    '{{count}} files are equal in size and CRC-32. Pending changes count.',
    '{{count}} 个文件的大小和 CRC-32 一致。待保存的修改也算在内。',
    '{{count}} 個檔案的大小和 CRC-32 一致。待儲存的修改也算在內。',
    '1 file is equal in size and CRC-32. Pending changes count.',
  ],
  differences: ['Differences', '差异', '差異'],
  ownCheck: ['Found in the archive itself', '资源包自身的问题', '資源包本身的問題'],
});
