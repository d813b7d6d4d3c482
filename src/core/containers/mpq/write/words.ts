import { defineWords } from '../../../base/wording';

export const words = defineWords({
  tooManyForGame: [
    'The archive would have {{found}} entries, and this game loads at most {{limit}}. Split the files over several archives.',
    '资源包将有 {{found}} 个条目，而这个游戏最多加载 {{limit}} 个。请把文件分到几个资源包里。',
    '資源包將有 {{found}} 個項目，而這個遊戲最多載入 {{limit}} 個。請把檔案分到幾個資源包裡。',
  ],
  titleTooLong: [
    'The map title does not fit: it can take {{limit}} bytes of plain text. Shorten it.',
    '地图的标题放不下：最多可用 {{limit}} 字节的纯文本。请缩短。',
    '地圖的標題放不下：最多可用 {{limit}} 位元組的純文字。請縮短。',
  ],
  renameUnreadable: [
    '{{name}} is encrypted with its name and cannot be read, so it cannot be given a new one. Revert its rename.',
    '{{name}} 用自己的文件名加密，又无法读取，所以不能改名。请还原这次重命名。',
    '{{name}} 用自己的檔名加密，又無法讀取，所以不能改名。請還原這次重新命名。',
  ],
  versionNotForGame: [
    'This archive is MPQ version {{version}}, which the game may refuse; it is known to read {{versions}}. Extract the files and make a new archive for the game.',
    '这个资源包是 MPQ 版本 {{version}}，游戏可能拒绝读取；已知它能读取的版本是 {{versions}}。请解压后为这个游戏新建资源包。',
    '這個資源包是 MPQ 版本 {{version}}，遊戲可能拒絕讀取；已知它能讀取的版本是 {{versions}}。請解壓後為這個遊戲新建資源包。',
  ],
  replacedDuplicate: [
    '{{name}} is in the archive twice, and the game reads the copy that you did not replace.',
    '{{name}} 在资源包里有两份，游戏读取的是你没有替换的那一份。',
    '{{name}} 在資源包裡有兩份，遊戲讀取的是你沒有替換的那一份。',
  ],
  savingCutShort: [
    'The opened archive is cut short. The files that are missing from it will stay unreadable in the new one.',
    '打开的资源包不完整。其中缺失的文件在新资源包里仍然无法读取。',
    '開啟的資源包不完整。其中缺失的檔案在新資源包裡仍然無法讀取。',
  ],
  sectorsKept: [
    'Larger sectors would pack better, but {{name}} cannot be read without fault, and so cannot be moved into them.',
    '更大的扇区压缩效果更好，但 {{name}} 无法完好读出，所以不能改用。',
    '更大的磁區壓縮效果更好，但 {{name}} 無法完好讀出，所以不能改用。',
  ],
  signatureDropped: [
    'The digital signature was removed, because any change makes it invalid.',
    '已去掉数字签名，因为任何修改都会让它失效。',
    '已去掉數位簽章，因為任何修改都會讓它失效。',
  ],
  otherLocalesKept: [
    '{{name}} also exists in other languages, which were left as they are.',
    '{{name}} 还有其他语言的版本，那些版本保持原样。',
    '{{name}} 還有其他語言的版本，那些版本保持原樣。',
  ],
  patchBecomesFile: [
    '{{name}} was a patch to an earlier archive, and is now a whole file.',
    '{{name}} 原本是针对较早资源包的补丁，现在成了完整的文件。',
    '{{name}} 原本是針對較早資源包的補丁，現在成了完整的檔案。',
  ],
});
