import { defineWords } from '../../../core/base/wording';

export const words = defineWords({
  about: ['About this file', '关于这个文件', '關於這個檔案'],
  inGame: ['About this file in {{game}}', '这个文件在《{{game}}》里的用途', '這個檔案在《{{game}}》裡的用途'],
  unknown: [
    'Reliquary does not know what this kind of file is for.',
    'Reliquary 不知道这种文件的用途。',
    'Reliquary 不知道這種檔案的用途。',
  ],
  noViewer: [
    'There is no viewer for it here, so its bytes are shown.',
    '这里没有它的查看器，所以下面显示的是它的字节。',
    '這裡沒有它的檢視器，所以下面顯示的是它的位元組。',
  ],
});
