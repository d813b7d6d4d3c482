import { defineWords } from '../../base/wording';

export const words = defineWords({
  diablo2Attributes: [
    'Older versions of Diablo II refuse an archive that has (attributes). Delete it if the game does not start.',
    '旧版暗黑破坏神 II 会拒绝带有 (attributes) 的资源包。如果游戏无法启动，请删除它。',
    '舊版暗黑破壞神 II 會拒絕帶有 (attributes) 的資源包。如果遊戲無法啟動，請刪除它。',
  ],
});
