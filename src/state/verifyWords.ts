import { defineWords } from '../core/base/wording';

export const words = defineWords({
  unpacks: [
    'All {{count}} files unpack, but there is no checksum for {{unchecked}} of them.',
    '{{count}} 个文件都能解压，但其中 {{unchecked}} 个没有校验和可供比对。',
    '{{count}} 個檔案都能解壓縮，但其中 {{unchecked}} 個沒有總和檢查碼可供比對。',
    'The file unpacks, but there is no checksum for it.',
  ],
  signatureDiffers: [
    'All {{count}} files unpack, but the archive’s signature does not fit it.',
    '{{count}} 个文件都能解压，但资源包的签名与它不符。',
    '{{count}} 個檔案都能解壓縮，但資源包的簽章與它不符。',
    'The file unpacks, but the archive’s signature does not fit it.',
  ],
  tablesDamaged: [
    'The archive’s own tables are damaged, so files may be missing.',
    '资源包自身的表已损坏，可能缺少文件。',
    '資源包本身的表格已損壞，可能缺少檔案。',
  ],
  compared: [
    '{{count}} files were compared with a CRC-32 or MD5 that the archive records.',
    '{{count}} 个文件已与资源包记录的 CRC-32 或 MD5 比对。',
    '{{count}} 個檔案已與資源包記錄的 CRC-32 或 MD5 比對。',
    'One file was compared with a CRC-32 or MD5 that the archive records.',
  ],
  unchecked: [
    'In the {{count}} without one, damage shows only if it breaks their size, compression or sector checksums.',
    '对于没有记录的 {{count}} 个文件，只有损坏影响到大小、压缩数据或扇区校验和时才能发现。',
    '對於沒有記錄的 {{count}} 個檔案，只有損壞影響到大小、壓縮資料或磁區總和檢查碼時才能發現。',
    'In the one without, damage shows only if it breaks its size, compression or sector checksums.',
  ],
  needNone: [
    'The other {{count}} are empty, changed here, or the archive’s own lists.',
    '其余 {{count}} 个是空文件、在这里修改过的文件或资源包自带的列表。',
    '其餘 {{count}} 個是空檔案、在這裡修改過的檔案或資源包自帶的清單。',
    'One more is empty, changed here, or a list of the archive’s own.',
  ],
  lastCheck: ['Last check, at {{time}}', '上次校验（{{time}}）', '上次驗證（{{time}}）'],
  showFindings: ['Findings of the last check', '上次校验的结果', '上次驗證的結果'],
});
