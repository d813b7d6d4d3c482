import { defineWords } from '../core/base/wording';

export const words = defineWords({
  tryAgain: ['Try again', '重试', '重試'],
  notStored: [
    'The changes to {{name}} could not be stored in this browser',
    '无法把对 {{name}} 的修改存到浏览器里',
    '無法把對 {{name}} 的修改存到瀏覽器裡',
  ],
  notStoredHint: [
    'Its storage is full or switched off. You can go on editing, but save before you close or reload this page.',
    '浏览器的存储已满或被关闭。你可以继续修改，但请在关闭或刷新页面之前保存。',
    '瀏覽器的儲存空間已滿或被關閉。你可以繼續修改，但請在關閉或重新整理頁面之前儲存。',
  ],
  restoring: ['Restoring changes', '正在恢复修改', '正在還原修改'],
  restoreFailed: ['The changes could not be restored', '无法恢复修改', '無法還原修改'],
  forgetAll: ['Forget stored changes', '清除存下的修改', '清除存下的修改'],
  forgetAllBody: [
    'This browser will no longer offer to restore changes to any archive. Archives that are open keep theirs, and store them again with their next edit.',
    '浏览器将不再为任何资源包提供恢复。已打开的资源包会保留修改，并在下次修改时重新存下。',
    '瀏覽器將不再為任何資源包提供還原。已開啟的資源包會保留修改，並在下次修改時重新存下。',
  ],
  forgetOneBody: [
    'The changes to {{name}} that this browser has stored will be deleted.',
    '浏览器存下的对 {{name}} 的修改将被删除。',
    '瀏覽器存下的對 {{name}} 的修改將被刪除。',
  ],
  forgetRecent: ['Forget recent archives', '清除最近打开的记录', '清除最近開啟的記錄'],
  keptCopy: [
    'This is the copy of {{name}} that this browser kept ({{time}}). If your file has changed since, open that instead.',
    '这是浏览器保留的 {{name}} 副本（{{time}}）。如果你的文件之后改过，请改为打开那个文件。',
    '這是瀏覽器保留的 {{name}} 副本（{{time}}）。如果你的檔案之後改過，請改為開啟那個檔案。',
  ],
  forget: ['Forget', '清除', '清除'],
  forgotten: ['The stored changes are forgotten', '已清除存下的修改', '已清除存下的修改'],
  downloadLoose: ['Download the loose files (zip)', '下载散装文件（zip）', '下載散裝檔案（zip）'],
  goOn: ['Go on from the saved file…', '从保存的文件继续…', '從儲存的檔案繼續…'],
  carriedOver: ['Your changes go on in {{name}}', '你的修改已转到 {{name}}', '你的修改已轉到 {{name}}'],
  savedAs: [
    'Converted to {{path}} ({{format}}).',
    '已转换为 {{path}}（{{format}}）。',
    '已轉換為 {{path}}（{{format}}）。',
  ],
  mayBeCleared: [
    'This browser may clear stored changes when it runs short of space, so save your work before you leave.',
    '浏览器空间不足时可能会清除存下的修改，离开前请先保存。',
    '瀏覽器空間不足時可能會清除存下的修改，離開前請先儲存。',
  ],
  bothChanged: ['Replace what you changed here?', '要替换你在这里做的修改吗？', '要取代你在這裡做的修改嗎？'],
  bothChangedBody: [
    'These are changed both here and in the stored changes: {{paths}}. Cancel keeps both, each where it is. The other changes are restored either way.',
    '这些内容在这里和存下的修改中都改过：{{paths}}。取消则两边各自保留；其余修改都会照常恢复。',
    '這些內容在這裡和存下的修改中都改過：{{paths}}。取消則兩邊各自保留；其餘修改都會照常還原。',
  ],
  useStored: ['Use the stored versions', '使用存下的版本', '使用存下的版本'],
  notAllRestored: ['Not every change could be restored', '部分修改无法恢复', '部分修改無法還原'],
  inFile: ['{{path}}: {{text}}', '{{path}}：{{text}}', '{{path}}：{{text}}'],
  dropsRefusedTyping: [
    'What you typed here and was refused will be discarded. Its other changes stay with the archive around it.',
    '在这里输入但被拒绝的内容将被丢弃。其他修改仍保留在外层资源包中。',
    '在這裡輸入但遭到拒絕的內容將被捨棄。其他修改仍保留在外層資源包中。',
  ],
});
