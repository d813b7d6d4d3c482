import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  where: ['Where', '位置', '位置'],
  original: ['Original', '原文', '原文'],
  translation: ['Translation', '译文', '譯文'],
  notes: ['Notes', '提示', '提示'],
  onlyTranslation: ['Type in the Translation column.', '请在“译文”列中输入。', '請在「譯文」欄中輸入。'],
  fixedRows: [
    'The rows are the archive’s texts, so none can be added or deleted.',
    '各行对应资源包中的文本，不能添加或删除。',
    '各列對應資源包中的文字，無法新增或刪除。',
  ],
  progress: [
    '{{done}} of {{total}} translated',
    '已翻译 {{done}} / {{total}}',
    '已翻譯 {{done}} / {{total}}',
  ],
  progressLabel: ['Translation progress', '翻译进度', '翻譯進度'],
  untranslated: ['Only untranslated', '仅未翻译', '僅未翻譯'],
  withWarnings: ['Only with warnings', '仅有警告的', '僅有警告的'],
  repeatsOnce: ['Repeats once', '合并重复文本', '合併重複文字'],
  showUnsure: ['Unsure texts ({{count}})', '不确定的文本（{{count}}）', '不確定的文字（{{count}}）'],
  unsure: [
    'Unsure: this may be logic, not text.',
    '不确定：这可能是逻辑而非显示文本。',
    '不確定：這可能是邏輯而非顯示文字。',
  ],
  notStored: ['Not stored: {{reason}}', '未写入：{{reason}}', '未寫入：{{reason}}'],
  exportCsv: ['Export CSV', '导出 CSV', '匯出 CSV'],
  importCsv: ['Import CSV', '导入 CSV', '匯入 CSV'],
  close: ['Close Translate', '关闭翻译', '關閉翻譯'],
  colorPreview: ['Colour preview', '颜色预览', '顏色預覽'],
  howItIsKept: [
    'Each translation is a pending change at once. Save the archive to get the translated file.',
    '每条译文会立即成为待保存的更改。保存资源包即可得到翻译后的文件。',
    '每則譯文會立即成為待儲存的變更。儲存資源包即可得到翻譯後的檔案。',
  ],
  none: [
    'No texts were found. Translate reads Warcraft III maps and campaigns, StarCraft maps and TBLs, Diablo II’s TBLs, and 梦幻古龙’s tables and layouts.',
    '没有找到文本。“翻译”支持魔兽争霸 III 的地图与战役、星际争霸的地图与 TBL、暗黑破坏神 II 的 TBL，以及梦幻古龙的表格与界面布局。',
    '找不到文字。「翻譯」支援魔獸爭霸 III 的地圖與戰役、星海爭霸的地圖與 TBL、暗黑破壞神 II 的 TBL，以及夢幻古龍的表格與介面配置。',
  ],
  unread: [
    'The texts of {{count}} files could not be read',
    '有 {{count}} 个文件的文本无法读取',
    '有 {{count}} 個檔案的文字無法讀取',
    'The texts of 1 file could not be read',
  ],
});
