import type { Words } from '../base/wording';

export const words = {
  notEditable: [
    'Reliquary cannot change {{path}} in this way.',
    'Reliquary 无法这样修改 {{path}}。',
    'Reliquary 無法這樣修改 {{path}}。',
  ],
  onlyPatch: [
    'This is a patch to the file, not the file. Open the archive that has the file too, and show them merged.',
    '这是文件的补丁，而不是文件本身。请同时打开含有该文件的资源包，并合并显示。',
    '這是檔案的修補檔，而不是檔案本身。請同時開啟含有該檔案的資源包，並合併顯示。',
  ],
  notWritable: [
    'Reliquary cannot write {{format}} files.',
    'Reliquary 无法写入 {{format}} 文件。',
    'Reliquary 無法寫入 {{format}} 檔案。',
  ],
} as const satisfies Words;
