import { defineWords } from '../../base/wording';

export const words = defineWords({
  dependency: [
    'The game loads this archive only for a map that lists it among its dependencies.',
    '只有地图把这个资源包列为依赖项，游戏才会加载它。',
    '只有地圖把這個資源包列為相依項目，遊戲才會載入它。',
  ],
});
