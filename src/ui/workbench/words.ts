import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  allTabs: ['All {{count}} tabs', '全部 {{count}} 个标签页', '全部 {{count}} 個分頁'],
  onShow: ['On show', '当前', '目前'],
  closeAll: ['Close all tabs', '关闭全部标签页', '關閉全部分頁'],
  saveAll: [
    'Save all ({{count}} changed)',
    '全部保存（{{count}} 个有修改）',
    '全部儲存（{{count}} 個有修改）',
  ],
  verifyAll: ['Verify all open archives', '校验所有已打开的资源包', '驗證所有已開啟的資源包'],
  verifyAgainst: [
    'Verify against a folder, zip or manifest…',
    '对照文件夹、zip 或清单校验…',
    '對照資料夾、zip 或清單驗證…',
  ],
  manifestOfAll: [
    'Export one manifest of all open archives',
    '导出所有已打开资源包的清单',
    '匯出所有已開啟資源包的清單',
  ],
  editObjects: ['Edit units, items and abilities', '编辑单位、物品和技能', '編輯單位、物品和技能'],
  objects: ['Objects', '物体', '物件'],
  saveMod: ['Save as a mod file', '保存为模组文件', '儲存為模組檔案'],
  back: ['Back', '返回', '返回'],
  showInspector: ['Show the other pane', '显示另一栏', '顯示另一欄'],
  storedUnsaved: [
    'You made {{count}} changes to this archive that were not saved ({{time}}).',
    '你对这个资源包做过 {{count}} 项修改，还没有保存（{{time}}）。',
    '你對這個資源包做過 {{count}} 項修改，還沒有儲存（{{time}}）。',
    'You made a change to this archive that was not saved ({{time}}).',
  ],
  storedSaved: [
    'You made {{count}} changes to this archive, and downloaded the result ({{time}}).',
    '你对这个资源包做过 {{count}} 项修改，并下载了结果（{{time}}）。',
    '你對這個資源包做過 {{count}} 項修改，並下載了結果（{{time}}）。',
    'You made a change to this archive, and downloaded the result ({{time}}).',
  ],
  restore: ['Restore changes', '恢复修改', '還原修改'],
  restoreAll: [
    'Restore in {{count}} archives',
    '恢复 {{count}} 个资源包的修改',
    '還原 {{count}} 個資源包的修改',
    'Restore in that archive',
  ],
  storedElsewhere: [
    'Your earlier changes to {{names}} are stored.',
    '浏览器里还存着你对 {{names}} 的修改。',
    '瀏覽器裡還存著你對 {{names}} 的修改。',
  ],
  forgetThem: ['Forget them', '清除', '清除'],
  notNow: ['Not now', '暂不', '暫不'],
  toOuter: ['Go to it', '转到那里', '前往那裡'],
  extractShown: ['Extract {{count}} shown', '解压显示的 {{count}} 个', '解壓顯示的 {{count}} 個'],
  structure: ['Structure', '结构', '結構'],
  translate: ['Translate', '翻译', '翻譯'],
  inOtherTab: [
    'This archive is also being changed in another browser tab ({{time}}). A save here lacks those changes until you restore them here.',
    '这个资源包也正在另一个浏览器标签页里修改（{{time}}）。在这里恢复那些修改后，保存时才会包含它们。',
    '這個資源包也正在另一個瀏覽器分頁裡修改（{{time}}）。在這裡還原那些修改後，儲存時才會包含它們。',
  ],
  storedLater: [
    'You made more changes after you saved this file ({{time}}).',
    '保存这个文件之后，你还做过别的修改（{{time}}）。',
    '儲存這個檔案之後，你還做過別的修改（{{time}}）。',
  ],
  restoringAdds: [
    'They are added to your present changes.',
    '它们会加到当前的修改中。',
    '它們會加到目前的修改中。',
  ],
  goesIntoOuter: [
    'These changes are part of {{name}}. Save that to keep them.',
    '这些修改属于 {{name}}。保存它即可保留。',
    '這些修改屬於 {{name}}。儲存它即可保留。',
  ],
  addPictures: ['Add pictures as a game format…', '以游戏格式添加图片…', '以遊戲格式加入圖片…'],
});
