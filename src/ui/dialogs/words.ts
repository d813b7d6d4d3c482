import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  look: ['Look', '查找', '尋找'],
  pattern: ['Name or pattern', '文件名或模式', '檔名或模式'],
  patternHint: [
    'A whole path. {00000-39999} counts, {a,b} chooses, and ? is any one character.',
    '请写完整路径。{00000-39999} 表示编号范围，{a,b} 表示任选其一，? 表示任意一个字符。',
    '請寫完整路徑。{00000-39999} 表示編號範圍，{a,b} 表示任選其一，? 表示任意一個字元。',
  ],
  estimate: [
    '{{count}} names to try, in about {{time}}.',
    '要尝试 {{count}} 个文件名，大约需要 {{time}}。',
    '要嘗試 {{count}} 個檔名，大約需要 {{time}}。',
  ],
  affects: [
    'This moves {{count}} files.',
    '将移动 {{count}} 个文件。',
    '將移動 {{count}} 個檔案。',
    'This moves 1 file.',
  ],
  affectsShown: [
    'This moves the {{count}} files that the filter shows. Those that it hides stay where they are.',
    '将移动筛选显示的 {{count}} 个文件，被隐藏的文件留在原处。',
    '將移動篩選顯示的 {{count}} 個檔案，被隱藏的檔案留在原處。',
    'This moves the 1 file that the filter shows. Those that it hides stay where they are.',
  ],
  verifyTitle: ['Verify against an extraction', '对照解压结果校验', '對照解壓結果驗證'],
  verifyHint: [
    'Compares which files there are, their sizes and their CRC-32s, and names each difference.',
    '比对有哪些文件，以及它们的大小和 CRC-32，并列出每一处差异。',
    '比對有哪些檔案，以及它們的大小和 CRC-32，並列出每一處差異。',
  ],
  against: ['Against', '对照', '對照'],
  zipOrManifest: ['A zip or a manifest', 'zip 或清单', 'zip 或清單'],
  pickIt: ['Choose…', '选择…', '選擇…'],
  applyChoice: ['Apply', '应用', '套用'],
});
