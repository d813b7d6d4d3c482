import { defineWords } from '../../../base/wording';

export const words = defineWords({
  patchDamaged: [
    'The patch is damaged: its {{part}} part does not fit its data.',
    '补丁已损坏：{{part}} 部分与数据对不上。',
    '補丁已損壞：{{part}} 部分與資料對不上。',
  ],
  patchUnknownKind: [
    'It is a patch of an unknown kind ({{kind}}). Only COPY and BSD0 can be applied.',
    '这是未知种类的补丁（{{kind}}）。只能应用 COPY 和 BSD0 补丁。',
    '這是未知種類的補丁（{{kind}}）。只能應用 COPY 和 BSD0 補丁。',
  ],
  patchWrongBase: [
    'It is a patch for another version of the file: it needs the MD5 {{expected}}, and the file under it has {{found}}. An archive may be missing or out of order.',
    '这个补丁针对的是该文件的另一个版本：它需要的 MD5 是 {{expected}}，下层文件的却是 {{found}}。可能缺了资源包，或者顺序不对。',
    '這個補丁針對的是該檔案的另一個版本：它需要的 MD5 是 {{expected}}，下層檔案的卻是 {{found}}。可能缺了資源包，或者順序不對。',
  ],
  patchWrongResult: [
    'The patch is damaged: the patched file has the MD5 {{found}} instead of {{expected}}.',
    '补丁已损坏：打完补丁后的 MD5 是 {{found}}，应为 {{expected}}。',
    '補丁已損壞：打完補丁後的 MD5 是 {{found}}，應為 {{expected}}。',
  ],
});
