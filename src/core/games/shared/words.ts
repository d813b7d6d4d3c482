import { defineWords } from '../../base/wording';

export const words = defineWords({
  singlePatch: [
    'The game loads a patch archive only as {{name}} in its folder. If its official patch has that name, do not overwrite it: open a copy of it here and import these files.',
    '游戏只会加载其文件夹里名为 {{name}} 的补丁包。如果官方补丁已经用了这个名字，请不要覆盖：在这里打开它的副本，再导入这些文件。',
    '遊戲只會載入其資料夾裡名為 {{name}} 的補丁包。如果官方補丁已經用了這個名稱，請不要覆寫：在這裡開啟它的副本，再匯入這些檔案。',
  ],
});
