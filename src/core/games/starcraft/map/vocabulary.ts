import { defineWords, type Wording } from '../../../base/wording';

/** Wordings by the number that a trigger stores. */
export type Vocabulary = Record<number, Wording | undefined>;

/** The placeholders say which of a record's fields its type uses. */
export const CONDITION_WORDS: Vocabulary = {
  1: [
    'The countdown is {{comparison}} {{amount}} seconds',
    '倒计时{{comparison}} {{amount}} 秒',
    '倒數計時{{comparison}} {{amount}} 秒',
  ],
  2: [
    '{{player}} commands {{comparison}} {{amount}} {{unit}}',
    '{{player}} 拥有{{comparison}} {{amount}} 个 {{unit}}',
    '{{player}} 擁有{{comparison}} {{amount}} 個 {{unit}}',
  ],
  3: [
    '{{player}} brings {{comparison}} {{amount}} {{unit}} to {{location}}',
    '{{player}} 在 {{location}} 有{{comparison}} {{amount}} 个 {{unit}}',
    '{{player}} 在 {{location}} 有{{comparison}} {{amount}} 個 {{unit}}',
  ],
  4: [
    '{{player}} has {{comparison}} {{amount}} {{resource}}',
    '{{player}} 的{{resource}}{{comparison}} {{amount}}',
    '{{player}} 的{{resource}}{{comparison}} {{amount}}',
  ],
  5: [
    '{{player}} has killed {{comparison}} {{amount}} {{unit}}',
    '{{player}} 已消灭{{comparison}} {{amount}} 个 {{unit}}',
    '{{player}} 已消滅{{comparison}} {{amount}} 個 {{unit}}',
  ],
  6: [
    'The current player commands the most {{unit}}',
    '当前玩家拥有的 {{unit}} 最多',
    '目前玩家擁有的 {{unit}} 最多',
  ],
  7: [
    'The current player commands the most {{unit}} at {{location}}',
    '当前玩家在 {{location}} 的 {{unit}} 最多',
    '目前玩家在 {{location}} 的 {{unit}} 最多',
  ],
  8: [
    'The current player has killed the most {{unit}}',
    '当前玩家消灭的 {{unit}} 最多',
    '目前玩家消滅的 {{unit}} 最多',
  ],
  9: [
    'The current player has the highest score ({{score}})',
    '当前玩家的得分（{{score}}）最高',
    '目前玩家的得分（{{score}}）最高',
  ],
  10: [
    'The current player has the most {{resource}}',
    '当前玩家的{{resource}}最多',
    '目前玩家的{{resource}}最多',
  ],
  11: ['{{switch}} is {{comparison}}', '{{switch}} 为{{comparison}}', '{{switch}} 為{{comparison}}'],
  12: [
    'The game has run for {{comparison}} {{amount}} seconds',
    '游戏已进行{{comparison}} {{amount}} 秒',
    '遊戲已進行{{comparison}} {{amount}} 秒',
  ],
  13: ['It is the briefing', '处于任务简报', '處於任務簡報'],
  14: [
    '{{player}} has {{comparison}} {{amount}} opponents left',
    '{{player}} 还有{{comparison}} {{amount}} 个对手',
    '{{player}} 還有{{comparison}} {{amount}} 個對手',
  ],
  15: [
    '{{player}} has lost {{comparison}} {{amount}} {{unit}}',
    '{{player}} 的 {{unit}} 死亡数{{comparison}} {{amount}}',
    '{{player}} 的 {{unit}} 死亡數{{comparison}} {{amount}}',
  ],
  16: [
    'The current player commands the fewest {{unit}}',
    '当前玩家拥有的 {{unit}} 最少',
    '目前玩家擁有的 {{unit}} 最少',
  ],
  17: [
    'The current player commands the fewest {{unit}} at {{location}}',
    '当前玩家在 {{location}} 的 {{unit}} 最少',
    '目前玩家在 {{location}} 的 {{unit}} 最少',
  ],
  18: [
    'The current player has killed the fewest {{unit}}',
    '当前玩家消灭的 {{unit}} 最少',
    '目前玩家消滅的 {{unit}} 最少',
  ],
  19: [
    'The current player has the lowest score ({{score}})',
    '当前玩家的得分（{{score}}）最低',
    '目前玩家的得分（{{score}}）最低',
  ],
  20: [
    'The current player has the least {{resource}}',
    '当前玩家的{{resource}}最少',
    '目前玩家的{{resource}}最少',
  ],
  21: [
    'The score ({{score}}) of {{player}} is {{comparison}} {{amount}}',
    '{{player}} 的得分（{{score}}）{{comparison}} {{amount}}',
    '{{player}} 的得分（{{score}}）{{comparison}} {{amount}}',
  ],
  22: ['Always', '总是', '總是'],
  23: ['Never', '从不', '永不'],
};

export const ACTION_WORDS: Vocabulary = {
  1: ['The current player wins', '当前玩家胜利', '目前玩家勝利'],
  2: ['The current player loses', '当前玩家失败', '目前玩家失敗'],
  3: ['Keep this trigger', '保留此触发器', '保留此觸發器'],
  4: ['Wait {{time}} ms', '等待 {{time}} 毫秒', '等待 {{time}} 毫秒'],
  5: ['Pause the game', '暂停游戏', '暫停遊戲'],
  6: ['Resume the game', '继续游戏', '繼續遊戲'],
  7: [
    '{{unit}} at {{location}} says “{{text}}”',
    '{{location}} 的 {{unit}} 说“{{text}}”',
    '{{location}} 的 {{unit}} 說「{{text}}」',
  ],
  8: ['Play {{sound}}', '播放 {{sound}}', '播放 {{sound}}'],
  9: ['Show “{{text}}”', '显示“{{text}}”', '顯示「{{text}}」'],
  10: ['Centre the view on {{location}}', '将视野移到 {{location}}', '將視野移到 {{location}}'],
  11: [
    'Create {{created}} for {{player}} at {{location}}, with properties {{number}}',
    '在 {{location}} 为 {{player}} 创建 {{created}}，使用属性 {{number}}',
    '在 {{location}} 為 {{player}} 建立 {{created}}，使用屬性 {{number}}',
  ],
  12: ['Set the objectives to “{{text}}”', '将任务目标设为“{{text}}”', '將任務目標設為「{{text}}」'],
  13: ['{{switch}}: {{operation}}', '{{switch}}：{{operation}}', '{{switch}}：{{operation}}'],
  14: [
    'Countdown: {{operation}} {{time}} seconds',
    '倒计时：{{operation}} {{time}} 秒',
    '倒數計時：{{operation}} {{time}} 秒',
  ],
  15: ['Run the AI script {{script}}', '运行 AI 脚本 {{script}}', '執行 AI 指令碼 {{script}}'],
  16: [
    'Run the AI script {{script}} at {{location}}',
    '在 {{location}} 运行 AI 脚本 {{script}}',
    '在 {{location}} 執行 AI 指令碼 {{script}}',
  ],
  17: [
    'Leaderboard “{{text}}”: most {{unit}}',
    '排行榜“{{text}}”：{{unit}} 的数量',
    '排行榜「{{text}}」：{{unit}} 的數量',
  ],
  18: [
    'Leaderboard “{{text}}”: most {{unit}} at {{location}}',
    '排行榜“{{text}}”：{{location}} 的 {{unit}} 数量',
    '排行榜「{{text}}」：{{location}} 的 {{unit}} 數量',
  ],
  19: [
    'Leaderboard “{{text}}”: most {{resource}}',
    '排行榜“{{text}}”：{{resource}}',
    '排行榜「{{text}}」：{{resource}}',
  ],
  20: [
    'Leaderboard “{{text}}”: most kills of {{unit}}',
    '排行榜“{{text}}”：消灭 {{unit}} 的数量',
    '排行榜「{{text}}」：消滅 {{unit}} 的數量',
  ],
  21: [
    'Leaderboard “{{text}}”: score ({{score}})',
    '排行榜“{{text}}”：得分（{{score}}）',
    '排行榜「{{text}}」：得分（{{score}}）',
  ],
  22: [
    'Kill all {{unit}} of {{player}}',
    '消灭 {{player}} 的全部 {{unit}}',
    '消滅 {{player}} 的全部 {{unit}}',
  ],
  23: [
    'Kill {{many}} {{unit}} of {{player}} at {{location}}',
    '消灭 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）',
    '消滅 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）',
  ],
  24: [
    'Remove all {{unit}} of {{player}}',
    '移除 {{player}} 的全部 {{unit}}',
    '移除 {{player}} 的全部 {{unit}}',
  ],
  25: [
    'Remove {{many}} {{unit}} of {{player}} at {{location}}',
    '移除 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）',
    '移除 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）',
  ],
  26: [
    'The {{resource}} of {{player}}: {{operation}} {{number}}',
    '{{player}} 的{{resource}}：{{operation}} {{number}}',
    '{{player}} 的{{resource}}：{{operation}} {{number}}',
  ],
  27: [
    'The score ({{score}}) of {{player}}: {{operation}} {{number}}',
    '{{player}} 的得分（{{score}}）：{{operation}} {{number}}',
    '{{player}} 的得分（{{score}}）：{{operation}} {{number}}',
  ],
  28: ['Ping the minimap at {{location}}', '在小地图上标示 {{location}}', '在小地圖上標示 {{location}}'],
  29: [
    'Show the portrait of {{unit}} for {{time}} ms',
    '显示 {{unit}} 的头像 {{time}} 毫秒',
    '顯示 {{unit}} 的頭像 {{time}} 毫秒',
  ],
  30: ['Mute the units', '关闭单位语音', '關閉單位語音'],
  31: ['Let the units speak again', '恢复单位语音', '恢復單位語音'],
  32: [
    'Computer players on the leaderboard: {{operation}}',
    '排行榜显示电脑玩家：{{operation}}',
    '排行榜顯示電腦玩家：{{operation}}',
  ],
  33: [
    'Leaderboard “{{text}}”: closest to {{number}} {{unit}}',
    '排行榜“{{text}}”：最接近 {{number}} 个 {{unit}}',
    '排行榜「{{text}}」：最接近 {{number}} 個 {{unit}}',
  ],
  34: [
    'Leaderboard “{{text}}”: closest to {{number}} {{unit}} at {{location}}',
    '排行榜“{{text}}”：在 {{location}} 最接近 {{number}} 个 {{unit}}',
    '排行榜「{{text}}」：在 {{location}} 最接近 {{number}} 個 {{unit}}',
  ],
  35: [
    'Leaderboard “{{text}}”: closest to {{number}} {{resource}}',
    '排行榜“{{text}}”：{{resource}}最接近 {{number}}',
    '排行榜「{{text}}」：{{resource}}最接近 {{number}}',
  ],
  36: [
    'Leaderboard “{{text}}”: closest to {{number}} kills of {{unit}}',
    '排行榜“{{text}}”：消灭 {{unit}} 最接近 {{number}} 个',
    '排行榜「{{text}}」：消滅 {{unit}} 最接近 {{number}} 個',
  ],
  37: [
    'Leaderboard “{{text}}”: closest to a score ({{score}}) of {{number}}',
    '排行榜“{{text}}”：得分（{{score}}）最接近 {{number}}',
    '排行榜「{{text}}」：得分（{{score}}）最接近 {{number}}',
  ],
  38: [
    'Centre {{target}} on {{unit}} of {{player}} at {{location}}',
    '将 {{target}} 移到 {{player}} 在 {{location}} 的 {{unit}} 上',
    '將 {{target}} 移到 {{player}} 在 {{location}} 的 {{unit}} 上',
  ],
  39: [
    'Move {{many}} {{unit}} of {{player}} from {{location}} to {{target}}',
    '将 {{player}} 的 {{unit}}（{{many}}）从 {{location}} 移到 {{target}}',
    '將 {{player}} 的 {{unit}}（{{many}}）從 {{location}} 移到 {{target}}',
  ],
  40: [
    'Leaderboard: closest to {{number}} minerals and gas',
    '排行榜：晶体矿和气矿最接近 {{number}}',
    '排行榜：晶礦和瓦斯最接近 {{number}}',
  ],
  41: ['Go on to the map “{{text}}”', '下一张地图为“{{text}}”', '下一張地圖為「{{text}}」'],
  42: [
    'The doodad state of {{unit}} of {{player}} at {{location}}: {{operation}}',
    '{{player}} 在 {{location}} 的 {{unit}} 的机关状态：{{operation}}',
    '{{player}} 在 {{location}} 的 {{unit}} 的機關狀態：{{operation}}',
  ],
  43: [
    'The invincibility of {{unit}} of {{player}} at {{location}}: {{operation}}',
    '{{player}} 在 {{location}} 的 {{unit}} 的无敌状态：{{operation}}',
    '{{player}} 在 {{location}} 的 {{unit}} 的無敵狀態：{{operation}}',
  ],
  44: [
    'Create {{created}} for {{player}} at {{location}}',
    '在 {{location}} 为 {{player}} 创建 {{created}}',
    '在 {{location}} 為 {{player}} 建立 {{created}}',
  ],
  45: [
    'The deaths of {{unit}} for {{player}}: {{operation}} {{number}}',
    '{{player}} 的 {{unit}} 死亡数：{{operation}} {{number}}',
    '{{player}} 的 {{unit}} 死亡數：{{operation}} {{number}}',
  ],
  46: [
    'Order {{unit}} of {{player}} at {{location}} to {{order}} {{target}}',
    '命令 {{player}} 在 {{location}} 的 {{unit}} {{order}} {{target}}',
    '命令 {{player}} 在 {{location}} 的 {{unit}} {{order}} {{target}}',
  ],
  47: ['Comment: {{text}}', '注释：{{text}}', '註解：{{text}}'],
  48: [
    'Give {{many}} {{unit}} of {{player}} at {{location}} to {{receiver}}',
    '将 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）交给 {{receiver}}',
    '將 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）交給 {{receiver}}',
  ],
  49: [
    'Set the life of {{many}} {{unit}} of {{player}} at {{location}} to {{number}}%',
    '将 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）的生命设为 {{number}}%',
    '將 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）的生命設為 {{number}}%',
  ],
  50: [
    'Set the energy of {{many}} {{unit}} of {{player}} at {{location}} to {{number}}%',
    '将 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）的能量设为 {{number}}%',
    '將 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）的能量設為 {{number}}%',
  ],
  51: [
    'Set the shields of {{many}} {{unit}} of {{player}} at {{location}} to {{number}}%',
    '将 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）的护盾设为 {{number}}%',
    '將 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）的護盾設為 {{number}}%',
  ],
  52: [
    'Set {{many}} resource sources of {{player}} at {{location}} to {{number}}',
    '将 {{player}} 在 {{location}} 的矿（{{many}}）的储量设为 {{number}}',
    '將 {{player}} 在 {{location}} 的礦（{{many}}）的儲量設為 {{number}}',
  ],
  53: [
    'Add {{number}} to the hangar of {{many}} {{unit}} of {{player}} at {{location}}',
    '给 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）的机库增加 {{number}}',
    '給 {{player}} 在 {{location}} 的 {{unit}}（{{many}}）的機庫增加 {{number}}',
  ],
  54: ['Pause the countdown', '暂停倒计时', '暫停倒數計時'],
  55: ['Resume the countdown', '继续倒计时', '繼續倒數計時'],
  56: ['The game ends in a draw', '游戏以平局结束', '遊戲以平手結束'],
  57: [
    'Treat {{player}} as {{alliance}}',
    '将 {{player}} 视为{{alliance}}',
    '將 {{player}} 視為{{alliance}}',
  ],
  58: ['Turn debugging off', '关闭调试', '關閉偵錯'],
  59: ['Turn debugging on', '开启调试', '開啟偵錯'],
};

export const COMPARISONS: Vocabulary = {
  0: ['at least', '至少', '至少'],
  1: ['at most', '至多', '至多'],
  2: ['on', '开', '開'],
  3: ['off', '关', '關'],
  10: ['exactly', '正好', '正好'],
};

export const OPERATIONS: Vocabulary = {
  4: ['turn on', '开启', '開啟'],
  5: ['turn off', '关闭', '關閉'],
  6: ['toggle', '切换', '切換'],
  7: ['set to', '设为', '設為'],
  8: ['add', '增加', '增加'],
  9: ['subtract', '减少', '減少'],
  11: ['randomise', '随机', '隨機'],
};

export const ORDERS: Vocabulary = {
  0: ['move to', '移动到', '移動到'],
  1: ['patrol to', '巡逻到', '巡邏到'],
  2: ['attack', '攻击', '攻擊'],
};

export const ALLIANCES: Vocabulary = {
  0: ['an enemy', '敌人', '敵人'],
  1: ['an ally', '盟友', '盟友'],
  2: ['an ally who shares the victory', '共同胜利的盟友', '共同勝利的盟友'],
};

export const RESOURCES: Vocabulary = {
  0: ['minerals', '晶体矿', '晶礦'],
  1: ['gas', '气矿', '瓦斯'],
  2: ['minerals and gas', '晶体矿和气矿', '晶礦和瓦斯'],
};

export const SCORES: Vocabulary = {
  0: ['total', '总分', '總分'],
  1: ['units', '单位', '單位'],
  2: ['buildings', '建筑', '建築'],
  3: ['units and buildings', '单位和建筑', '單位和建築'],
  4: ['kills', '消灭', '消滅'],
  5: ['razings', '摧毁', '摧毀'],
  6: ['kills and razings', '消灭和摧毁', '消滅和摧毀'],
  7: ['custom', '自定义', '自訂'],
};

export const PLAYER_GROUPS: Vocabulary = {
  13: ['Current player', '当前玩家', '目前玩家'],
  14: ['Foes', '敌方', '敵方'],
  15: ['Allies', '盟友', '盟友'],
  16: ['Neutral players', '中立玩家', '中立玩家'],
  17: ['All players', '所有玩家', '所有玩家'],
  18: ['Force 1', '队伍 1', '隊伍 1'],
  19: ['Force 2', '队伍 2', '隊伍 2'],
  20: ['Force 3', '队伍 3', '隊伍 3'],
  21: ['Force 4', '队伍 4', '隊伍 4'],
  26: ['Players who share no victory', '不共同胜利的玩家', '不共同勝利的玩家'],
};

export const UNIT_GROUPS: Vocabulary = {
  229: ['units of any kind', '任意单位', '任意單位'],
  230: ['troops', '部队', '部隊'],
  231: ['buildings', '建筑', '建築'],
  232: ['factories', '生产建筑', '生產建築'],
};

export const lineWords = defineWords({
  trigger: [
    'Trigger {{number}} ({{owners}})',
    '触发器 {{number}}（{{owners}}）',
    '觸發器 {{number}}（{{owners}}）',
  ],
  commented: [
    'Trigger {{number}}: {{comment}} ({{owners}})',
    '触发器 {{number}}：{{comment}}（{{owners}}）',
    '觸發器 {{number}}：{{comment}}（{{owners}}）',
  ],
  list: ['{{first}}, {{rest}}', '{{first}}、{{rest}}', '{{first}}、{{rest}}'],
  nobody: ['nobody', '无人', '無人'],
  condition: ['If: {{line}}', '条件：{{line}}', '條件：{{line}}'],
  action: ['Do: {{line}}', '动作：{{line}}', '動作：{{line}}'],
  player: ['Player {{number}}', '玩家 {{number}}', '玩家 {{number}}'],
  unit: ['unit #{{number}}', '单位 #{{number}}', '單位 #{{number}}'],
  location: ['location {{number}}', '位置 {{number}}', '位置 {{number}}'],
  switch: ['Switch {{number}}', '开关 {{number}}', '開關 {{number}}'],
  all: ['all', '全部', '全部'],
  some: ['{{many}} {{unit}}', '{{many}} 个 {{unit}}', '{{many}} 個 {{unit}}'],
  unknown: ['Unknown type {{number}}', '未知类型 {{number}}', '未知類型 {{number}}'],
  readsMemory: [
    'The memory at {{address}} is {{comparison}} {{amount}} (EUD)',
    '内存 {{address}} 的值{{comparison}} {{amount}}（EUD）',
    '記憶體 {{address}} 的值{{comparison}} {{amount}}（EUD）',
  ],
  writesMemory: [
    'The memory at {{address}}: {{operation}} {{number}} (EUD)',
    '内存 {{address}}：{{operation}} {{number}}（EUD）',
    '記憶體 {{address}}：{{operation}} {{number}}（EUD）',
  ],
});
