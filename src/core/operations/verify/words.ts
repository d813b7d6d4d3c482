import { defineWords } from '../../base/wording';

export const words = defineWords({
  onlyInArchive: ['Only the archive has it.', '只有资源包里有这个文件。', '只有資源包裡有這個檔案。'],
  notInArchive: ['The archive lacks it.', '资源包里没有这个文件。', '資源包裡沒有這個檔案。'],
  sizeDisagrees: [
    'It has {{found}} bytes in the archive, and {{expected}} in {{name}}.',
    '它在资源包里有 {{found}} 字节，在 {{name}} 里有 {{expected}} 字节。',
    '它在資源包裡有 {{found}} 位元組，在 {{name}} 裡有 {{expected}} 位元組。',
  ],
  otherCrc: [
    'Its CRC-32 is {{found}} in the archive, and {{expected}} in {{name}}.',
    '它的 CRC-32 在资源包里是 {{found}}，在 {{name}} 里是 {{expected}}。',
    '它的 CRC-32 在資源包裡是 {{found}}，在 {{name}} 裡是 {{expected}}。',
  ],
  convertedCopy: [
    'It was converted to {{path}}, so its bytes cannot be compared.',
    '它已转换为 {{path}}，无法按字节比较。',
    '它已轉換為 {{path}}，無法按位元組比較。',
  ],
  noCrcListed: ['The manifest has no CRC-32 for it.', '清单里没有它的 CRC-32。', '清單裡沒有它的 CRC-32。'],
  badManifestRow: [
    'Row {{row}} of the manifest has “{{text}}” where a size or a CRC-32 should be.',
    '清单第 {{row}} 行应为大小或 CRC-32 的地方写的是“{{text}}”。',
    '清單第 {{row}} 列應為大小或 CRC-32 的地方寫的是「{{text}}」。',
  ],
  notAManifest: [
    'This is neither a zip nor a manifest, which has the columns path, size and CRC-32.',
    '这既不是 zip，也不是清单。清单应有路径、大小和 CRC-32 这几列。',
    '這既不是 zip，也不是清單。清單應有路徑、大小和 CRC-32 這幾欄。',
  ],
  manifestNotUtf8: [
    'The manifest is not in UTF-8. Save it as “CSV UTF-8”.',
    '清单不是 UTF-8 编码。请另存为“CSV UTF-8”。',
    '清單不是 UTF-8 編碼。請另存為「CSV UTF-8」。',
  ],
  nothingForArchive: [
    '{{name}} has nothing under this archive’s name.',
    '{{name}} 里没有以这个资源包命名的部分。',
    '{{name}} 裡沒有以這個資源包命名的部分。',
  ],
  noArchiveOfName: ['No archive has this name.', '没有叫这个名字的资源包。', '沒有叫這個名字的資源包。'],
});
