import { defineWords } from '../../../base/wording';

export const words = defineWords({
  editorFilesRemoved: [
    'The map lacks the editor’s list of units and its triggers, as protected maps do.',
    '地图里没有编辑器的单位列表和触发器，受保护的地图通常如此。',
    '地圖裡沒有編輯器的單位清單和觸發器，受保護的地圖通常如此。',
  ],
  editorFileRemoved: [
    'The map has no {{name}}, which only the editor needs.',
    '地图里没有 {{name}}，只有编辑器才需要它。',
    '地圖裡沒有 {{name}}，只有編輯器才需要它。',
  ],
  scriptsOutOfStep: [
    'There are {{scripts}} scripts for {{triggers}} triggers, so they cannot be paired.',
    '有 {{scripts}} 段脚本和 {{triggers}} 个触发器，无法一一对应。',
    '有 {{scripts}} 段指令碼和 {{triggers}} 個觸發器，無法一一對應。',
  ],
  stringsMissing: [
    '“TRIGSTR_” and a number stands for a text that should be in {{name}}, but is not there.',
    '“TRIGSTR_”加数字代表一段应在 {{name}} 里的文本，但那里没有。',
    '「TRIGSTR_」加數字代表一段應在 {{name}} 裡的文字，但那裡沒有。',
  ],
  minimapIcons: ['Marks of the minimap', '小地图标记', '小地圖標記'],
  mapStrings: ['Texts', '文本', '文字'],
  mapScript: ['The map’s own script', '地图的自定义脚本', '地圖的自訂指令碼'],
  thenBranch: ['Then', '则', '則'],
  elseBranch: ['Else', '否则', '否則'],
});
