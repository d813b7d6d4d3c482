import { defineWords } from '../../core/base/wording';

export const words = defineWords({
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
  restoringSetsAside: [
    'Restoring sets your present changes aside, and offers them here instead.',
    '恢复后，当前的修改会先放到一边，之后可以在这里换回来。',
    '還原後，目前的修改會先放到一邊，之後可以在這裡換回來。',
  ],
  restore: ['Restore changes', '恢复修改', '還原修改'],
  forgetThem: ['Forget them', '清除', '清除'],
  notNow: ['Not now', '暂不', '暫不'],
  goesIntoOuter: [
    'These changes go into {{name}} too. Save it to keep them there.',
    '这些修改也会写入 {{name}}。保存它即可保留。',
    '這些修改也會寫入 {{name}}。儲存它即可保留。',
  ],
  toOuter: ['Go to it', '转到那里', '前往那裡'],
  translate: ['Translate', '翻译', '翻譯'],
});
