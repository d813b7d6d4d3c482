import { defineWords } from '../../base/wording';

export const words = defineWords({
  diablo2Txt: [
    'Diablo II reads its .bin tables. An edited .txt table counts only when the game is started with -txt.',
    '暗黑破坏神 II 读取的是 .bin 表。只有加上 -txt 参数启动游戏，改过的 .txt 表才会生效。',
    '暗黑破壞神 II 讀取的是 .bin 表。只有加上 -txt 參數啟動遊戲，改過的 .txt 表才會生效。',
  ],
  diablo2Attributes: [
    'Older versions of Diablo II refuse an archive that has (attributes). Delete it if the game does not start.',
    '旧版暗黑破坏神 II 会拒绝带有 (attributes) 的资源包。如果游戏无法启动，请删除它。',
    '舊版暗黑破壞神 II 會拒絕帶有 (attributes) 的資源包。如果遊戲無法啟動，請刪除它。',
  ],
});
