import { defineWords } from '../../base/wording';

export const words = defineWords({
  picHidesTga: [
    'The game shows {{other}} in place of {{name}}, so this change will not be seen. Replace {{other}} too.',
    '游戏会用 {{other}} 代替 {{name}}，所以这项改动不会显示。请同时替换 {{other}}。',
    '遊戲會用 {{other}} 取代 {{name}}，所以這項變更不會顯示。請同時取代 {{other}}。',
  ],
  readPatch: [
    'The game uses its archives only when ReadPatch, under [PATCHDATA] in Config\\Setting.ini, is not 0.',
    '只有 Config\\Setting.ini 里 [PATCHDATA] 下的 ReadPatch 不为 0，游戏才会使用资源包。',
    '只有 Config\\Setting.ini 裡 [PATCHDATA] 下的 ReadPatch 不為 0，遊戲才會使用資源包。',
  ],
  gdfPatchName: [
    'The game loads a patch archive only under the name DataEx.gdf.',
    '补丁包只有命名为 DataEx.gdf，游戏才会加载。',
    '補丁包只有命名為 DataEx.gdf，遊戲才會載入。',
  ],
});
