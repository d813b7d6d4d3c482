import { defineWords } from '../../base/wording';

export const words = defineWords({
  wowPatchName: [
    'World of Warcraft does not load an archive named {{name}}. Name it "patch-" and one letter or digit, such as {{wanted}}.',
    '魔兽世界不会加载名为 {{name}} 的资源包。请用“patch-”加一个字母或数字来命名，例如 {{wanted}}。',
    '魔獸世界不會載入名為 {{name}} 的資源包。請用「patch-」加一個字母或數字來命名，例如 {{wanted}}。',
  ],
  wowUnread: [
    'World of Warcraft does not read {{format}} pictures. It takes BLP2 and TGA.',
    '魔兽世界无法读取 {{format}} 图片。它支持 BLP2 和 TGA。',
    '魔獸世界無法讀取 {{format}} 圖片。它支援 BLP2 和 TGA。',
  ],
  localeFolder: [
    '{{name}} goes into Data\\{{locale}}.',
    '{{name}} 应放在 Data\\{{locale}} 里。',
    '{{name}} 應放在 Data\\{{locale}} 裡。',
  ],
  localePatchesWin: [
    'In a {{locale}} client, the locale’s own patches win over {{name}}. Name it {{wanted}}, and put it into Data\\{{locale}}.',
    '在 {{locale}} 客户端里，该语言自带的补丁会覆盖 {{name}}。请命名为 {{wanted}}，并放进 Data\\{{locale}}。',
    '在 {{locale}} 用戶端裡，該語言內附的補丁會蓋過 {{name}}。請命名為 {{wanted}}，並放進 Data\\{{locale}}。',
  ],
  signedCode: [
    'The client checks this code against Blizzard’s signature, and closes if it was changed, unless the client was patched not to. An add-on in Interface\\AddOns needs no signature.',
    '客户端会用暴雪的签名校验这段代码，一旦发现被修改就会退出（去除了校验的客户端除外）。放在 Interface\\AddOns 里的插件不需要签名。',
    '用戶端會用暴雪的簽章驗證這段程式碼，一旦發現被修改就會結束（移除了驗證的用戶端除外）。放在 Interface\\AddOns 裡的插件不需要簽章。',
  ],
  changeHidden: [
    '{{archive}} loads later and has this file too, so the game will not see this change.',
    '{{archive}} 加载得更晚，且也有这个文件，所以游戏看不到这项修改。',
    '{{archive}} 載入得更晚，且也有這個檔案，所以遊戲看不到這項修改。',
  ],
  fileHidden: [
    '{{archive}} loads later and has this file too, so the game takes that one.',
    '{{archive}} 加载得更晚，且也有这个文件，所以游戏会使用那一个。',
    '{{archive}} 載入得更晚，且也有這個檔案，所以遊戲會使用那一個。',
  ],
  scaleTexture: ['Scale it to {{size}}', '缩放为 {{size}}', '縮放為 {{size}}'],
  textureScaled: [
    'It is scaled from {{from}} to {{to}}, since the game needs sides that are powers of two.',
    '图片由 {{from}} 缩放为 {{to}}，因为游戏要求边长是 2 的幂。',
    '圖片由 {{from}} 縮放為 {{to}}，因為遊戲要求邊長是 2 的次方。',
  ],
  idRepeats: [
    'An earlier row has the id {{id}} too, and the game finds only one of them.',
    '前面已有一行使用 ID {{id}}，而游戏只能找到其中一行。',
    '前面已有一列使用 ID {{id}}，而遊戲只能找到其中一列。',
  ],
  shapeChanged: [
    'It is a {{format}} table of {{fields}} fields in {{size}} bytes, and the one that it replaces a {{wantedFormat}} of {{wantedFields}} in {{wantedSize}}. The client stops at the start unless a table has the shape of its build.',
    '它是 {{fields}} 个字段、每行 {{size}} 字节的 {{format}} 表，而被它取代的是 {{wantedFields}} 个字段、每行 {{wantedSize}} 字节的 {{wantedFormat}} 表。表的结构与客户端版本不符时，客户端启动即会中止。',
    '它是 {{fields}} 個欄位、每列 {{size}} 位元組的 {{format}} 表，而被它取代的是 {{wantedFields}} 個欄位、每列 {{wantedSize}} 位元組的 {{wantedFormat}} 表。表的結構與用戶端版本不符時，用戶端啟動即會中止。',
  ],
  shapeUnchecked: [
    'Whether the table has the shape that the client expects was not checked. Open the archives in the locale’s folder too, such as locale-enUS.MPQ, or dbc.MPQ for 1.12.',
    '未检查此表的结构是否符合客户端的要求。请同时打开语言文件夹里的资源包，例如 locale-zhCN.MPQ；1.12 则是 dbc.MPQ。',
    '未檢查此表的結構是否符合用戶端的要求。請同時開啟語言資料夾裡的資源包，例如 locale-zhTW.MPQ；1.12 則是 dbc.MPQ。',
  ],
  tableMisplaced: [
    'The game looks for this table only at DBFilesClient\\{{name}}.',
    '游戏只会到 DBFilesClient\\{{name}} 找这个表。',
    '遊戲只會到 DBFilesClient\\{{name}} 找這個表。',
  ],
  saveAsLater: [
    'Save only the changes, as {{wanted}}.',
    '请只保存修改，并命名为 {{wanted}}。',
    '請只儲存修改，並命名為 {{wanted}}。',
  ],
});
