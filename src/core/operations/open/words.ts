import { defineWords } from '../../base/wording';

export const words = defineWords({
  emptyFile: ['The file is empty (0 bytes).', '文件是空的（0 字节）。', '檔案是空的（0 位元組）。'],
  otherFormat: [
    'This is not an MPQ or GDF archive. It looks like a {{format}} file.',
    '这不是 MPQ 或 GDF 资源包，看起来是 {{format}} 文件。',
    '這不是 MPQ 或 GDF 資源包，看起來是 {{format}} 檔案。',
  ],
  nestedTooDeep: [
    'Archives inside archives are past the nesting limit of {{limit}} levels.',
    '资源包套资源包的层数超过了 {{limit}} 层的上限。',
    '資源包套資源包的層數超過了 {{limit}} 層的上限。',
  ],
  noHeaderInReach: [
    'This is not an MPQ or GDF archive, or its header lies past the header search limit of {{limit}} bytes.',
    '这不是 MPQ 或 GDF 资源包，或者它的文件头在查找上限 {{limit}} 字节之后。',
    '這不是 MPQ 或 GDF 資源包，或者它的檔頭在尋找上限 {{limit}} 位元組之後。',
  ],
});
