import { defineWords } from '../core/base/wording';

export const words = defineWords({
  blocked: [
    'The browser blocked this file as unsafe. Extract it in a zip instead.',
    '浏览器认为此文件不安全，已将其拦截。请改为解压成 zip。',
    '瀏覽器認為此檔案不安全，已將其封鎖。請改為解壓縮成 zip。',
  ],
  shortWrite: [
    'Only {{found}} of {{expected}} bytes were written. The disk may be full.',
    '应写入 {{expected}} 字节，只写入了 {{found}} 字节。磁盘可能已满。',
    '應寫入 {{expected}} 位元組，只寫入了 {{found}} 位元組。磁碟可能已滿。',
  ],
  downloadCancelled: [
    'The download was cancelled or broke off in the browser, so the file is incomplete.',
    '下载在浏览器里被取消或中断了，文件不完整。',
    '下載在瀏覽器裡被取消或中斷了，檔案不完整。',
  ],
  badUrl: [
    'This is not a web address. It must start with http:// or https://, and hold no password.',
    '这不是有效的网址。网址必须以 http:// 或 https:// 开头，且不能带密码。',
    '這不是有效的網址。網址必須以 http:// 或 https:// 開頭，且不能帶密碼。',
  ],
  corsRefused: [
    'The server does not let other sites read this file (CORS). Ask its owner to allow that, or download the file and open it here.',
    '服务器不允许其他网站读取这个文件（CORS）。请让站长开放权限，或者先下载再到这里打开。',
    '伺服器不允許其他網站讀取這個檔案（CORS）。請讓站長開放權限，或者先下載再到這裡開啟。',
  ],
  insecureUrl: [
    'A page served over https cannot read from an http address. Download the file and open it here.',
    'https 页面不能读取 http 网址。请先下载，再到这里打开。',
    'https 頁面不能讀取 http 網址。請先下載，再到這裡開啟。',
  ],
  serverUnreachable: [
    'The server could not be reached. Check the address and your connection.',
    '连不上服务器。请检查网址和网络。',
    '連不上伺服器。請檢查網址和網路。',
  ],
  downloadTooLarge: [
    'This server cannot send parts of a file, and the whole is past the download limit of {{limit}} bytes. Download it and open it here.',
    '这台服务器不能分段发送文件，而整个文件超过了 {{limit}} 字节的下载上限。请先下载，再到这里打开。',
    '這台伺服器不能分段傳送檔案，而整個檔案超過了 {{limit}} 位元組的下載上限。請先下載，再到這裡開啟。',
  ],
});
