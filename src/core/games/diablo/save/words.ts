import { defineWords, type Wording } from '../../../base/wording';

export const words = defineWords({
  noPasswordFits: [
    'None of the game’s passwords deciphers it. It is damaged, or is locked with the name of the computer that made it, as multiplayer saves can be.',
    '游戏的各个密码都无法解密它。它已损坏，或者是用保存它的电脑名加密的（多人游戏的存档可能如此）。',
    '遊戲的各個密碼都無法解密它。它已損壞，或是以儲存它的電腦名稱加密（多人遊戲的存檔可能如此）。',
  ],
});

export const heroLabels = defineWords({
  hero: ['Hero', '英雄', '英雄'],
  class: ['Class', '职业', '職業'],
  level: ['Level', '等级', '等級'],
  experience: ['Experience', '经验', '經驗'],
  gold: ['Gold', '金币', '金幣'],
  strength: ['Strength', '力量', '力量'],
  magic: ['Magic', '魔法', '魔法'],
  dexterity: ['Dexterity', '敏捷', '敏捷'],
  vitality: ['Vitality', '体力', '體力'],
  baseLife: ['Life without items', '基础生命', '基礎生命'],
  baseMana: ['Mana without items', '基础法力', '基礎法力'],
  dungeonLevel: ['Dungeon level', '地下城层数', '地城層數'],
  spellsKnown: ['Spells known', '已学法术', '已學法術'],
  wornItems: ['Items worn', '已装备物品', '已裝備物品'],
  backpackItems: ['Items in the backpack', '背包物品', '背包物品'],
  beltItems: ['Items in the belt', '腰带物品', '腰帶物品'],
});

export const HERO_CLASSES: Wording[] = [
  ['Warrior', '战士', '戰士'],
  ['Rogue', '游侠', '遊俠'],
  ['Sorcerer', '法师', '法師'],
  ['Monk', '武僧', '武僧'],
  ['Bard', '吟游诗人', '吟遊詩人'],
  ['Barbarian', '野蛮人', '野蠻人'],
];
