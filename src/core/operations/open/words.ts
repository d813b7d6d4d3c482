import { defineWords } from '../../base/wording';

export const words = defineWords({
  emptyFile: ['The file is empty (0 bytes).', '文件是空的（0 字节）。', '檔案是空的（0 位元組）。'],
  otherFormat: [
    'This is not an MPQ or GDF archive. It looks like a {{format}} file.',
    '这不是 MPQ 或 GDF 资源包，看起来是 {{format}} 文件。',
    '這不是 MPQ 或 GDF 資源包，看起來是 {{format}} 檔案。',
  ],
  webPage: [
    'This is a web page, not an archive. The site may have sent it in place of the file: download that again.',
    '这是网页，不是资源包。网站可能发来了网页而不是文件，请重新下载。',
    '這是網頁，不是資源包。網站可能傳來了網頁而不是檔案，請重新下載。',
  ],
  olderReplay: [
    'This is a {{game}} replay, which is no archive. Only the replays of StarCraft II and Heroes of the Storm open here.',
    '这是 {{game}} 的录像，不是资源包。这里只能打开星际争霸 II 和风暴英雄的录像。',
    '這是 {{game}} 的重播檔，不是資源包。這裡只能開啟星海爭霸 II 和暴雪英霸的重播檔。',
  ],
  otherPacker: [
    'This is a {{format}} file, which Reliquary does not open. Unpack it with 7-Zip or WinRAR, and open what was inside.',
    '这是 {{format}} 压缩包，Reliquary 无法打开。请先用 7-Zip 或 WinRAR 解压，再打开里面的文件。',
    '這是 {{format}} 壓縮檔，Reliquary 無法開啟。請先用 7-Zip 或 WinRAR 解壓縮，再開啟裡面的檔案。',
  ],
  cascStorage: [
    'This is part of a CASC storage, which Blizzard’s newer games and remasters have in place of MPQ archives. Open the game’s folder with CascView. The maps that you extract there open here.',
    '这是 CASC 存储的一部分，暴雪较新的游戏和重制版用它取代了 MPQ 资源包。请用 CascView 打开游戏文件夹；从中提取出的地图可以在这里打开。',
    '這是 CASC 儲存區的一部分，暴雪較新的遊戲和重製版用它取代了 MPQ 資源包。請用 CascView 開啟遊戲資料夾；從中擷取出的地圖可以在這裡開啟。',
  ],
  zipPassedOver: [
    'The folder has archives of its own, so this zip was not looked into. Open it by itself.',
    '文件夹里已有资源包，因此没有查看这个 zip。请单独打开它。',
    '資料夾裡已有資源包，因此沒有檢視這個 zip。請單獨開啟它。',
  ],
  zipBomb: [
    'Its archives would unpack to {{found}} bytes, past the limit of {{limit}} for a zip of this size.',
    '其中的资源包解压后将达到 {{found}} 字节，超过了这个大小的 zip 的上限 {{limit}} 字节。',
    '其中的資源包解壓縮後將達到 {{found}} 位元組，超過了這個大小的 zip 的上限 {{limit}} 位元組。',
  ],
  tooManyZips: [
    'It holds more zips than the limit of {{limit}}.',
    '其中的 zip 超过了 {{limit}} 个的上限。',
    '其中的 zip 超過了 {{limit}} 個的上限。',
  ],
  tooLargeToUnzip: [
    'It is past the limit of {{limit}} bytes for an archive in a zip. Unpack the zip, and open it from there.',
    '它超过了 zip 内资源包 {{limit}} 字节的上限。请先解压 zip，再打开它。',
    '它超過了 zip 內資源包 {{limit}} 位元組的上限。請先解壓縮 zip，再開啟它。',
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
