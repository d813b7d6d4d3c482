import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  command: [
    'Help: a recipe for a mod, where the saved file goes, the manual',
    '帮助：修改教程、保存的文件放到哪里、使用手册',
    '說明：修改教學、儲存的檔案放到哪裡、使用手冊',
  ],
  shortcuts: ['Keyboard shortcuts', '快捷键', '快速鍵'],
  recipe: ['A first mod', '入门教程', '入門教學'],
  placing: ['Where the saved file goes', '保存的文件放到哪里', '儲存的檔案放到哪裡'],
  caution: [
    'Saving gives a download. Keep a copy of the game’s file before you put yours in its place, and take off any “(1)” that the browser has added to the name. Where a game looks for a file follows modders’ documentation.',
    '保存得到的是一个下载文件。替换游戏的文件之前请先备份；如果浏览器在文件名后加了“(1)”，请去掉。游戏从哪里读取文件，依据的是模组作者的资料。',
    '儲存得到的是一個下載檔案。取代遊戲的檔案之前請先備份；如果瀏覽器在檔名後加了「(1)」，請去掉。遊戲從哪裡讀取檔案，依據的是模組作者的資料。',
  ],
  manual: ['The manual', '使用手册（英文）', '使用手冊（英文）'],

  mac: [
    'On a Mac, use ⌘ for Ctrl. Tab reaches every button and menu.',
    '在 Mac 上请用 ⌘ 代替 Ctrl。按 Tab 可以到达每个按钮和菜单。',
    '在 Mac 上請用 ⌘ 代替 Ctrl。按 Tab 可以到達每個按鈕和選單。',
  ],
  anywhere: ['Anywhere', '任何位置', '任何位置'],
  inTree: ['In the file tree', '在目录树中', '在目錄樹中'],
  inHex: ['In the hex view', '在十六进制视图中', '在十六進位檢視中'],
  inPreview: ['In a preview', '在预览中', '在預覽中'],
  zoom: ['Zoom a picture, or fit it', '缩放图片，或适应窗格', '縮放圖片，或適應窗格'],
  editCell: ['Edit a cell, or leave it as it was', '编辑单元格，或放弃编辑', '編輯儲存格，或放棄編輯'],
  undoRedo: ['Undo, redo', '撤销、重做', '復原、重做'],
  move: ['Go to another file', '移到其他文件', '移到其他檔案'],
  expand: ['Open or close a folder', '展开或收起文件夹', '展開或收起資料夾'],
  selectMany: ['Select a range, or everything', '连续选择，或全选', '連續選擇，或全選'],
  selectSome: [
    'Move without selecting, then add to the selection',
    '只移动不选择，再加入所选',
    '只移動不選擇，再加入所選',
  ],
  typeAhead: ['Go to the name that you type', '跳到你输入的名称', '跳到你輸入的名稱'],
  enter: [
    'Download the file, or open the folder or inner archive',
    '下载文件，或打开文件夹、内层资源包',
    '下載檔案，或開啟資料夾、內層資源包',
  ],
  renameDelete: ['Rename, delete', '重命名、删除', '重新命名、刪除'],
  contextMenu: ['Menu for the selection', '所选文件的菜单', '所選檔案的選單'],
  selectBytes: ['Select bytes', '选择字节', '選擇位元組'],
  privacy: [
    'This browser keeps your language, your pending changes, copies of small recent archives, and the file names that you have seen, to name files in other archives.',
    '浏览器会保留你的语言设置、待保存的修改、最近打开的小资源包的副本，以及见过的文件名（用来给其他资源包里的文件命名）。',
    '瀏覽器會保留你的語言設定、待儲存的修改、最近開啟的小資源包的副本，以及見過的檔名（用來為其他資源包裡的檔案命名）。',
  ],
});
