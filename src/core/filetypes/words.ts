import { defineWords } from '../base/wording';

export const words = defineWords({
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
  noDecoder: [
    'Reliquary cannot show “{{extension}}” files in this way.',
    'Reliquary 不能以这种方式显示“{{extension}}”文件。',
    'Reliquary 不能以這種方式顯示「{{extension}}」檔案。',
  ],
  notThisFormat: [
    'This is not a {{format}} file: it does not start like one.',
    '这不是 {{format}} 文件：开头不符合这种格式。',
    '這不是 {{format}} 檔案：開頭不符合這種格式。',
  ],
  unsupportedVariant: [
    'This kind of {{format}} file is not supported ({{variant}}).',
    '不支持这种 {{format}} 文件（{{variant}}）。',
    '不支援這種 {{format}} 檔案（{{variant}}）。',
  ],
  damagedAssetHeader: [
    'The {{format}} file is damaged: its header holds impossible values.',
    '{{format}} 文件已损坏：文件头里有不可能的数值。',
    '{{format}} 檔案已損壞：檔頭裡有不可能的數值。',
  ],
  damagedAssetData: [
    'The {{format}} file is damaged: its data does not fit its header.',
    '{{format}} 文件已损坏：数据与文件头对不上。',
    '{{format}} 檔案已損壞：資料與檔頭對不上。',
  ],
  damagedFrame: [
    'The {{format}} file is damaged: a frame’s pixels do not fit the frame.',
    '{{format}} 文件已损坏：某一帧的像素与帧的尺寸对不上。',
    '{{format}} 檔案已損壞：某一幀的像素與幀的尺寸對不上。',
  ],
  browserCannotDecode: [
    'The {{format}} file is damaged, or of a kind that this browser cannot decode.',
    '{{format}} 文件已损坏，或者这个浏览器无法解码。',
    '{{format}} 檔案已損壞，或者這個瀏覽器無法解碼。',
  ],
  pictureBreaksOff: [
    'The picture is damaged: its data breaks off before the last pixel.',
    '图片已损坏：还没到最后一个像素，数据就中断了。',
    '圖片已損壞：還沒到最後一個像素，資料就中斷了。',
  ],
  emptyPicture: ['The picture has no pixels.', '图片没有任何像素。', '圖片沒有任何像素。'],
  soundTooLong: [
    'The sound has {{found}} samples; the limit is {{limit}}.',
    '声音有 {{found}} 个采样，而上限是 {{limit}} 个。',
    '聲音有 {{found}} 個取樣，而上限是 {{limit}} 個。',
  ],
});
