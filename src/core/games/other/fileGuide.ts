import type { FileGuide } from '../../contracts/game';

/** What any game's archives may hold. */
export default [
  [
    /^\(listfile\)$/,
    'The archive’s list of its own file names. It is updated on saving.',
    '资源包自带的文件名列表。保存时会自动更新。',
    '資源包自帶的檔名清單。儲存時會自動更新。',
  ],
  [
    /^\(attributes\)$/,
    'The archive’s record of its files’ checksums and dates, which Verify compares with. It is updated on saving.',
    '资源包为各文件记录的校验和与日期，校验时会与之比对。保存时会自动更新。',
    '資源包為各檔案記錄的總和檢查碼與日期，驗證時會與之比對。儲存時會自動更新。',
  ],
  [
    /^\(signature\)$/,
    'The publisher’s digital signature of the archive. Any change voids it, so saving leaves it out.',
    '发行方给资源包加的数字签名。任何改动都会使它失效，所以保存时会去掉。',
    '發行方為資源包加上的數位簽章。任何變更都會使它失效，所以儲存時會移除。',
  ],
  [
    /\.ptch$/,
    'A patch: the difference from a file of an earlier archive. Open both archives and merge them to get the file.',
    '补丁：与较早资源包里某个文件的差异。同时打开两个资源包并合并，才能得到这个文件。',
    '補丁：與較早資源包裡某個檔案的差異。同時開啟兩個資源包並合併，才能得到這個檔案。',
  ],
  [
    /\.(smk|bik)$/,
    'A video in RAD’s Smacker or Bink format, for a cinematic, a portrait or a menu. VLC plays it.',
    'RAD 的 Smacker 或 Bink 格式视频，用于过场动画、头像或菜单。可用 VLC 播放。',
    'RAD 的 Smacker 或 Bink 格式影片，用於過場動畫、頭像或選單。可用 VLC 播放。',
  ],
  [
    /\.(tiff?|psd)$/,
    'A picture in TIFF or Photoshop’s format. Save it as a PNG to convert it for a game.',
    'TIFF 或 Photoshop 格式的图片。另存为 PNG 后才能转换成游戏的格式。',
    'TIFF 或 Photoshop 格式的圖片。另存為 PNG 後才能轉換成遊戲的格式。',
  ],
  [
    /\.(avi|ogv|mp4|webm)$/,
    'A video. Download it to watch it in a video player.',
    '视频。下载后可用视频播放器观看。',
    '影片。下載後可用影片播放器觀看。',
  ],
  [
    /\.(ttf|ttc|otf)$/,
    'A font. Any TrueType or OpenType font with the needed characters can take its place.',
    '字体。任何包含所需字符的 TrueType 或 OpenType 字体都可以替换它。',
    '字型。任何包含所需字元的 TrueType 或 OpenType 字型都可以取代它。',
  ],
  [
    /\.(mid|rmi)$/,
    'MIDI music: notes, which the game plays with its own instruments.',
    'MIDI 音乐：只有音符，由游戏用自己的乐器演奏。',
    'MIDI 音樂：只有音符，由遊戲用自己的樂器演奏。',
  ],
  [
    /\.(mix|asi|flt|m3d)$/,
    'Program code that the Miles sound system loads as a plug-in. Mods use that to run code of their own, so use it only if you trust its source.',
    '由 Miles 音频系统作为插件加载的程序代码。模组会借此运行自己的代码，请只在信任其来源时使用。',
    '由 Miles 音訊系統當作外掛載入的程式碼。模組會藉此執行自己的程式碼，請只在信任其來源時使用。',
  ],
  [
    /\.(exe|dll|snp|ocx)$/,
    'A Windows program or a part of one. Run it only if you trust its source.',
    'Windows 程序或其组件。请只在信任其来源时运行。',
    'Windows 程式或其元件。請只在信任其來源時執行。',
  ],
  [
    /\.(mpq|gdf|w3[mxn]|sc[mx]|h?sv|sc2(map|mod|replay)|s2ma|storm(map|replay))$/,
    'An archive of its own, such as a map. It can be opened from here.',
    '一个独立的资源包，例如地图。可以从这里直接打开。',
    '一個獨立的資源包，例如地圖。可以從這裡直接開啟。',
  ],
  [
    /\.(zip|7z|rar|gz)$/,
    'A compressed folder or file. Download it, and open it with a program such as 7-Zip.',
    '压缩文件。请下载后用 7-Zip 等程序打开。',
    '壓縮檔。請下載後用 7-Zip 等程式開啟。',
  ],
  [
    /\.xls$/,
    'An Excel workbook that the developers left in. The game does not read it.',
    '开发者留下的 Excel 工作簿，游戏不会读取。',
    '開發者留下的 Excel 活頁簿，遊戲不會讀取。',
  ],
  [/\.pud$/, 'A map of Warcraft II.', '《魔兽争霸 II》的地图。', '《魔獸爭霸 II》的地圖。'],
] satisfies FileGuide;
