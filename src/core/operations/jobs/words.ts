import { defineWords } from '../../base/wording';

export const words = defineWords({
  expandsTooMuch: [
    'These files would unpack to {{found}} bytes, past the total output limit of {{limit}} bytes for an archive of this size. Many entries share the same data; choose fewer.',
    '这些文件解开后共有 {{found}} 字节，超过了这种大小的资源包的总输出上限 {{limit}} 字节。许多条目共用同一份数据，请少选一些。',
    '這些檔案解開後共有 {{found}} 位元組，超過了這種大小的資源包的總輸出上限 {{limit}} 位元組。許多項目共用同一份資料，請少選一些。',
  ],
});
