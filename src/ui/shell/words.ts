import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  finder: ['Go to a file or command', '查找文件或命令', '尋找檔案或指令'],
  pastNotices: ['Past notices', '以往的通知', '以往的通知'],
  noPastNotices: ['There are none yet.', '还没有通知。', '還沒有通知。'],
});
