import { defineWords } from './wording';

export const words = defineWords({
  unexpected: [
    'Reliquary hit a fault of its own: {{detail}}',
    'Reliquary 自身出错了：{{detail}}',
    'Reliquary 自身出錯了：{{detail}}',
  ],
  workerDied: [
    'A background worker stopped, perhaps for lack of memory. Your changes are kept. Try again.',
    '后台任务意外停止，可能是内存不足。你的修改都还在，请重试。',
    '背景任務意外停止，可能是記憶體不足。你的修改都還在，請重試。',
  ],
  archiveClosed: [
    'The archive was closed before the job finished.',
    '任务还没完成，资源包就被关闭了。',
    '任務還沒完成，資源包就被關閉了。',
  ],
  sourceChanged: [
    'The file was changed, moved or deleted after it was opened. Open it again.',
    '文件在打开之后被改动、移动或删除了。请重新打开。',
    '檔案在開啟之後被改動、移動或刪除了。請重新開啟。',
  ],
  storageFull: [
    'There is not enough storage space. Free some and try again.',
    '存储空间不足。请腾出空间后重试。',
    '儲存空間不足。請騰出空間後重試。',
  ],
  writeFailed: [
    'The output could not be written: {{detail}}',
    '无法写出结果：{{detail}}',
    '無法寫出結果：{{detail}}',
  ],
  endsEarly: [
    'The data ends too early: {{needed}} bytes are needed and only {{found}} are there.',
    '数据提前结束：需要 {{needed}} 字节，只有 {{found}} 字节。',
    '資料提前結束：需要 {{needed}} 位元組，只有 {{found}} 位元組。',
  ],
  entryOutside: [
    'Its data lies outside the file. The archive is cut short, or this entry is a decoy.',
    '它的数据在文件之外。资源包不完整，或者这个条目是用来迷惑工具的假条目。',
    '它的資料在檔案之外。資源包不完整，或者這個項目是用來迷惑工具的假項目。',
  ],
  badStream: [
    'Its compressed data is damaged or cut short.',
    '它的压缩数据已损坏或不完整。',
    '它的壓縮資料已損壞或不完整。',
  ],
  streamSizeMismatch: [
    'It unpacks to {{found}} bytes, but {{expected}} are recorded.',
    '它解开后有 {{found}} 字节，记录的却是 {{expected}} 字节。',
    '它解開後有 {{found}} 位元組，記錄的卻是 {{expected}} 位元組。',
  ],
  urlNotFound: [
    'The server has no file at this address (404).',
    '服务器在这个网址下没有文件（404）。',
    '伺服器在這個網址下沒有檔案（404）。',
  ],
  httpStatus: [
    'The server refused the request with status {{status}}.',
    '服务器拒绝了请求，状态码 {{status}}。',
    '伺服器拒絕了請求，狀態碼 {{status}}。',
  ],
  connectionDropped: [
    'The connection dropped before all the data had arrived. Try again.',
    '数据还没传完，连接就断了。请重试。',
    '資料還沒傳完，連線就斷了。請重試。',
  ],
  remoteChanged: [
    'The file on the server changed while it was being read. Open it again.',
    '读取过程中，服务器上的文件变了。请重新打开。',
    '讀取過程中，伺服器上的檔案變了。請重新開啟。',
  ],
  wrongRange: [
    'The server sent another part of the file than the one asked for.',
    '服务器发来的不是所请求的那一段。',
    '伺服器發來的不是所請求的那一段。',
  ],
  checkMismatch: [
    'The new archive failed its check and was not saved: {{name}} does not read back as it should. Your changes are kept.',
    '新资源包未通过检查，没有保存：{{name}} 读回来的内容不对。你的修改都还在。',
    '新資源包未通過檢查，沒有儲存：{{name}} 讀回來的內容不對。你的修改都還在。',
  ],
});
