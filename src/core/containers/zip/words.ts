import { defineWords } from '../../base/wording';

export const words = defineWords({
  zipDamaged: [
    'This zip is damaged or cut short. Make it again, or import the folder instead.',
    '这个 zip 已损坏或不完整。请重新压缩，或改为导入文件夹。',
    '這個 zip 已損壞或不完整。請重新壓縮，或改為匯入資料夾。',
  ],
  zipEncrypted: [
    'It is locked with a password in the zip. Unpack the zip and import the folder.',
    '它在 zip 里设有密码。请先解开 zip，再导入文件夹。',
    '它在 zip 裡設有密碼。請先解開 zip，再匯入資料夾。',
  ],
  zipMethod: [
    'The zip packs it with {{method}}, which Reliquary cannot read. Unpack the zip and import the folder.',
    '它在 zip 里用的是 {{method}} 压缩，Reliquary 无法读取。请先解开 zip，再导入文件夹。',
    '它在 zip 裡用的是 {{method}} 壓縮，Reliquary 無法讀取。請先解開 zip，再匯入資料夾。',
  ],
});
