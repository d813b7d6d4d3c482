import { defineWords } from '../../base/wording';

export const words = defineWords({
  patchNameIsGuess: [
    'The game is unknown, and may not load a patch archive of this name. Choose the game in the save options to get the name that it loads.',
    '无法确定是哪个游戏，它可能不会加载这个名字的补丁包。在保存选项里选择游戏，就能得到它会加载的名字。',
    '無法確定是哪個遊戲，它可能不會載入這個名稱的補丁包。在儲存選項裡選擇遊戲，就能得到它會載入的名稱。',
  ],
});
