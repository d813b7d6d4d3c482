import { defineWords } from '../../base/wording';

export const words = defineWords({
  zipDamaged: [
    'This zip is damaged or cut short. Download it or make it again.',
    '这个 zip 已损坏或不完整。请重新下载或重新压缩。',
    '這個 zip 已損壞或不完整。請重新下載或重新壓縮。',
  ],
  zipEncrypted: [
    'It is locked with a password in the zip. Unpack the zip with 7-Zip, and use the folder instead.',
    '它在 zip 里设有密码。请先用 7-Zip 解压，再改用解压出的文件夹。',
    '它在 zip 裡設有密碼。請先用 7-Zip 解壓縮，再改用解開的資料夾。',
  ],
  zipMethod: [
    'The zip packs it with {{method}}, which Reliquary cannot read. Unpack the zip with 7-Zip, and use the folder instead.',
    '它在 zip 里用的是 {{method}} 压缩，Reliquary 无法读取。请先用 7-Zip 解压，再改用解压出的文件夹。',
    '它在 zip 裡用的是 {{method}} 壓縮，Reliquary 無法讀取。請先用 7-Zip 解壓縮，再改用解開的資料夾。',
  ],
  splitZip: [
    'This is one part of a split zip. Unpack all the parts with 7-Zip or WinRAR, and open what was inside.',
    '这是分卷 zip 的其中一卷。请先用 7-Zip 或 WinRAR 解压全部分卷，再打开里面的文件。',
    '這是分割 zip 的其中一卷。請先用 7-Zip 或 WinRAR 解壓縮全部分卷，再開啟裡面的檔案。',
  ],
  zipTooMany: [
    'The zip has more files than the limit of {{limit}}.',
    '这个 zip 的文件数超过了 {{limit}} 个的上限。',
    '這個 zip 的檔案數超過了 {{limit}} 個的上限。',
  ],
});
