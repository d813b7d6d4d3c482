import { defineWords } from '../../../core/base/wording';

export const words = defineWords({
  action: ['Action', '动作', '動作'],
  mirrored: ['{{name}} (mirrored)', '{{name}}（镜像）', '{{name}}（鏡像）'],
  layer: ['Layer', '图层', '圖層'],
  allLayers: ['All', '全部', '全部'],
  layerNumber: ['Layer {{number}}', '图层 {{number}}', '圖層 {{number}}'],
  shadowOf: ['Shadow of layer {{number}}', '图层 {{number}} 的阴影', '圖層 {{number}} 的陰影'],
  shadows: ['Shadows', '阴影', '陰影'],
  milliseconds: ['{{count}} ms', '{{count}} 毫秒', '{{count}} 毫秒'],
  ownPalette: ['Its own', '自带', '內建'],
  saveAnimation: ['Save animation', '保存动画', '儲存動畫'],
  asGif: ['GIF, which plays anywhere', 'GIF（到处都能播放）', 'GIF（到處都能播放）'],
  asApng: ['APNG, which keeps soft edges', 'APNG（保留半透明）', 'APNG（保留半透明）'],
  replaceFrame: ['Replace frame…', '替换当前帧…', '取代當前幀…'],
  replaceSheet: ['Replace sheet…', '替换整张帧图…', '取代整張幀圖…'],
});
