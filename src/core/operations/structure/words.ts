import { defineWords } from '../../base/wording';

export const words = defineWords({
  noStructure: [
    'These files belong to no archive.',
    '这些文件不属于任何资源包。',
    '這些檔案不屬於任何資源包。',
  ],
});

export const structureLabels = defineWords({
  layout: ['Layout', '布局', '配置'],
  fields: ['Header', '文件头', '檔頭'],
  offset: ['Offset', '偏移', '位移'],
  length: ['Bytes', '字节数', '位元組數'],
  holds: ['Holds', '内容', '內容'],
  part: ['Part', '部分', '部分'],
  field: ['Field', '字段', '欄位'],
  value: ['Value', '值', '值'],
  block: ['Block {{index}}', '块 {{index}}', '區塊 {{index}}'],
  gap: ['Nothing that the tables know of', '表中没有记录的内容', '表中沒有記錄的內容'],
  padding: ['Padding', '填充', '填補'],
  both: ['{{owner}}, over {{rival}}', '{{owner}}（与{{rival}}重叠）', '{{owner}}（與{{rival}}重疊）'],
  inPart: ['{{part}} › {{field}}', '{{part}} › {{field}}', '{{part}} › {{field}}'],
  inRecord: [
    '{{table}} › row {{index}} › {{field}}',
    '{{table}} › 第 {{index}} 行 › {{field}}',
    '{{table}} › 第 {{index}} 列 › {{field}}',
  ],
});
