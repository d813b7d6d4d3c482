import type { Wording } from '../../base/wording';

/** By number, as a character uses them. */
export const ACTION_NAMES: Wording[] = [
  ['Stand', '站立', '站立'],
  ['Run', '奔跑', '奔跑'],
  ['Sit', '坐下', '坐下'],
  ['First weapon: ready', '武器一：备战', '武器一：備戰'],
  ['First weapon: attack 1', '武器一：攻击 1', '武器一：攻擊 1'],
  ['First weapon: attack 2', '武器一：攻击 2', '武器一：攻擊 2'],
  ['Second weapon: ready', '武器二：备战', '武器二：備戰'],
  ['Second weapon: attack 1', '武器二：攻击 1', '武器二：攻擊 1'],
  ['Second weapon: attack 2', '武器二：攻击 2', '武器二：攻擊 2'],
  ['Cast a skill', '施展技能', '施展技能'],
  ['Hurt', '受伤', '受傷'],
  ['Die', '死亡', '死亡'],
  ['Defend', '防御', '防禦'],
  ['Use an item', '使用物品', '使用物品'],
  ['Jump: take off', '跳跃：起跳', '跳躍：起跳'],
  ['Jump: in the air', '跳跃：腾空', '跳躍：騰空'],
  ['Jump: land', '跳跃：落地', '跳躍：落地'],
  ['Second idle', '待机二', '待機二'],
  ['Walk', '行走', '行走'],
  ['Mounted: stand', '骑乘：站立', '騎乘：站立'],
  ['Mounted: run', '骑乘：奔跑', '騎乘：奔跑'],
  ['Mounted: second idle', '骑乘：待机二', '騎乘：待機二'],
];

export const DIRECTION_NAMES: Wording[] = [
  ['South', '南', '南'],
  ['South-east', '东南', '東南'],
  ['East', '东', '東'],
  ['North-east', '东北', '東北'],
  ['North', '北', '北'],
  ['North-west', '西北', '西北'],
  ['West', '西', '西'],
  ['South-west', '西南', '西南'],
];
