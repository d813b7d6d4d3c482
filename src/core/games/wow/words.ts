import { defineWords } from '../../base/wording';

export const words = defineWords({
  wowPatchName: [
    'World of Warcraft does not load an archive named {{name}}. Name it "patch-" and one letter or digit, such as patch-X.MPQ.',
    '魔兽世界不会加载名为 {{name}} 的资源包。请用“patch-”加一个字母或数字来命名，例如 patch-X.MPQ。',
    '魔獸世界不會載入名為 {{name}} 的資源包。請用「patch-」加一個字母或數字來命名，例如 patch-X.MPQ。',
  ],
  wowUnread: [
    'World of Warcraft does not read {{format}} pictures. It takes BLP2 and TGA.',
    '魔兽世界无法读取 {{format}} 图片。它支持 BLP2 和 TGA。',
    '魔獸世界無法讀取 {{format}} 圖片。它支援 BLP2 和 TGA。',
  ],
});
