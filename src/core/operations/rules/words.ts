import { defineWords } from '../../base/wording';

export const words = defineWords({
  undecodable: ['This file does not decode.', '这个文件无法解码。', '這個檔案無法解碼。'],
  notDecoded: ['Its content was not checked.', '未检查它的内容。', '未檢查它的內容。'],
  notUnpacked: ['This file does not unpack.', '这个文件无法解压。', '這個檔案無法解壓縮。'],
  holdsOtherType: [
    'It is a {{type}} under another name.',
    '它其实是改了名的 {{type}} 文件。',
    '它其實是改了名的 {{type}} 檔案。',
  ],
  namedFileGone: [
    '{{name}} is named here, but has been deleted or renamed.',
    '这里用到了 {{name}}，但它已被删除或重命名。',
    '這裡用到了 {{name}}，但它已被刪除或重新命名。',
  ],
  namedFileMissing: [
    '{{name}} is named here, but is missing.',
    '这里用到了 {{name}}，但缺少这个文件。',
    '這裡用到了 {{name}}，但缺少這個檔案。',
  ],
  namedFileUnchecked: [
    'Whether the game has {{name}} was not checked: that needs {{archives}}.',
    '未检查游戏里有没有 {{name}}：需要打开 {{archives}}。',
    '未檢查遊戲裡有沒有 {{name}}：需要開啟 {{archives}}。',
  ],
  namedFileElsewhere: [
    'Whether {{name}} exists was not checked: that needs the archive that should have it.',
    '未检查 {{name}} 是否存在：需要打开应当含有它的资源包。',
    '未檢查 {{name}} 是否存在：需要開啟應當含有它的資源包。',
  ],
  mapUnopenable: [
    'This map does not open as an archive.',
    '这张地图无法作为资源包打开。',
    '這張地圖無法當作資源包開啟。',
  ],
  bringBack: ['Bring the file back', '恢复这个文件', '還原這個檔案'],
  moreAlike: [
    'The same goes for {{count}} more.',
    '另有 {{count}} 处也是如此。',
    '另有 {{count}} 處也是如此。',
  ],
  filesPassedOver: [
    '{{count}} files were not looked into, to keep the save quick. Problems, or “reliquary check”, reads them all.',
    '为了不拖慢保存，有 {{count}} 个文件没有细查。“问题”面板或“reliquary check”会全部检查。',
    '為了不拖慢儲存，有 {{count}} 個檔案沒有細查。「問題」面板或「reliquary check」會全部檢查。',
    '1 file was not looked into, to keep the save quick. Problems, or “reliquary check”, reads it.',
  ],
  usersPassedOver: [
    'Whether other files name the deleted or renamed ones was not checked, since the archive is large. A check of the whole archive reads them all.',
    '资源包太大，未检查其他文件是否用到已删除或重命名的文件。检查整个资源包时会全部读取。',
    '資源包太大，未檢查其他檔案是否用到已刪除或重新命名的檔案。檢查整個資源包時會全部讀取。',
  ],
});
