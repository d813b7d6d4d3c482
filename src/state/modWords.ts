import { defineWords } from '../core/base/wording';

export const words = defineWords({
  applying: ['Applying {{mods}}', '正在应用 {{mods}}', '正在套用 {{mods}}'],
  notApplied: ['Could not apply {{mods}}', '无法应用 {{mods}}', '無法套用 {{mods}}'],
  applied: [
    'Made {{count}} changes of {{mods}} in {{name}}. Save the archive to keep them.',
    '已在 {{name}} 中做出 {{mods}} 的 {{count}} 项更改。保存资源包后生效。',
    '已在 {{name}} 中做出 {{mods}} 的 {{count}} 項變更。儲存資源包後生效。',
    'Made 1 change of {{mods}} in {{name}}. Save the archive to keep it.',
  ],
  nothingApplied: [
    '{{mods}} changed nothing in {{name}}.',
    '{{mods}} 没有更改 {{name}} 的任何内容。',
    '{{mods}} 沒有變更 {{name}} 的任何內容。',
  ],
  untranslatedCount: [
    '{{count}} texts of this version are not translated.',
    '此版本有 {{count}} 段文本尚未翻译。',
    '此版本有 {{count}} 段文字尚未翻譯。',
    '1 text of this version is not translated.',
  ],
  translateRest: ['Translate the rest', '翻译其余部分', '翻譯其餘部分'],
  leftOut: ['Left out', '未包含', '未包含'],
  checkCancelled: ['The check of the result was cancelled.', '对结果的检查已取消。', '對結果的檢查已取消。'],
  toCheck: ['To check', '请检查', '請檢查'],
  making: ['Making {{name}}', '正在生成 {{name}}', '正在產生 {{name}}'],
  notMade: ['Could not make {{name}}', '无法生成 {{name}}', '無法產生 {{name}}'],
  made: ['Saved {{name}}', '已保存 {{name}}', '已儲存 {{name}}'],
  holds: [
    'Changes in tables and texts: {{lines}}. Whole files: {{files}}. A player drops it on their own {{base}}.',
    '表格和文本中的更改：{{lines}} 项；整个文件：{{files}} 个。玩家把它拖到自己的 {{base}} 上即可。',
    '表格和文字中的變更：{{lines}} 項；整個檔案：{{files}} 個。玩家把它拖到自己的 {{base}} 上即可。',
  ],
  partly: ['Not all of {{name}} can be merged', '{{name}} 有部分内容无法合并', '{{name}} 有部分內容無法合併'],
  refusedTyping: [
    'What was typed in {{label}} could not be stored. Correct or discard it first.',
    '在 {{label}} 中输入的内容未能存入，请先改正或放弃。',
    '在 {{label}} 中輸入的內容未能存入，請先改正或放棄。',
  ],
});
