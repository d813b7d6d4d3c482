import { defineWords } from '../../../base/wording';

export const words = defineWords({
  replayHeader: ['Version, length and chat', '版本、时长和聊天', '版本、長度和聊天'],
  replayAnonymous: [
    'The replay has been made anonymous: it holds no names and no chat.',
    '这个录像已匿名化，不含玩家名称和聊天。',
    '這個重播已匿名化，不含玩家名稱和聊天。',
  ],
});

export const replayLabels = defineWords({
  date: ['Played', '时间', '時間'],
  length: ['Length', '时长', '長度'],
  version: ['Version', '版本', '版本'],
  players: ['Players', '玩家', '玩家'],
  team: ['Team', '队伍', '隊伍'],
  name: ['Name', '名称', '名稱'],
  clan: ['Clan', '战队', '戰隊'],
  race: ['Race', '种族', '種族'],
  hero: ['Hero', '英雄', '英雄'],
  controller: ['Played by', '控制者', '控制者'],
  result: ['Result', '结果', '結果'],
  chat: ['Chat', '聊天', '聊天'],
  time: ['Time', '时间', '時間'],
  from: ['From', '发言者', '發言者'],
  to: ['To', '对象', '對象'],
  text: ['Message', '内容', '內容'],
});

export const replayWords = defineWords({
  won: ['won', '胜利', '勝利'],
  lost: ['lost', '失败', '失敗'],
  observer: ['an observer', '观战者', '觀戰者'],
  unknown: ['not known', '未知', '未知'],
  everyone: ['everyone', '所有人', '所有人'],
  allies: ['allies', '盟友', '盟友'],
  observers: ['observers', '观战者', '觀戰者'],
});
