import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  field: ['Type part of a name or a command', '输入文件名或命令的一部分', '輸入檔名或指令的一部分'],
  // Without the archive's name, where a search for one of its files would find it first.
  close: ['Close this tab', '关闭当前标签页', '關閉目前的分頁'],
  more: [
    '{{count}} more files. Type more to narrow it down.',
    '还有 {{count}} 个文件，多输入几个字可以缩小范围。',
    '還有 {{count}} 個檔案，多輸入幾個字可以縮小範圍。',
    '1 more file. Type more to narrow it down.',
  ],
  switchTo: ['Switch to {{name}}', '切换到 {{name}}', '切換到 {{name}}'],
  language: ['Language: {{name}}', '语言 (Language)：{{name}}', '語言 (Language)：{{name}}'],
  finalTitle: ['{{command}}?', '{{command}}？', '{{command}}？'],
  finalBody: ['This cannot be undone.', '此操作无法撤销。', '此操作無法復原。'],
});
