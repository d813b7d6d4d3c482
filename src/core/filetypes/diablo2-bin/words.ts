import { defineWords } from '../../base/wording';

export const words = defineWords({
  otherRecords: [
    '{{name}} does not have the records of Diablo II 1.10 to 1.14. It is from an older version, or the mod has a layout of its own.',
    '{{name}} 的记录不是暗黑破坏神 II 1.10 至 1.14 的格式。它来自更早的版本，或者模组使用了自己的布局。',
    '{{name}} 的記錄不是暗黑破壞神 II 1.10 至 1.14 的格式。它來自更早的版本，或者模組使用了自己的配置。',
  ],
  compiledTable: [
    'This table is compiled from {{name}}. Edit that one.',
    '这个表由 {{name}} 编译而成，请编辑那个文件。',
    '這個表由 {{name}} 編譯而成，請編輯那個檔案。',
  ],
});
