import { defineWords } from '../../base/wording';

export const words = defineWords({
  modNotFiles: [
    'These are the files of a mod, which is applied and not imported. On the command line, give it with --mod.',
    '这些是模组的文件，应当应用而不是导入。在命令行中请用 --mod 指定。',
    '這些是模組的檔案，應當套用而不是匯入。在命令列中請用 --mod 指定。',
  ],
  zipMemberDamaged: [
    'It is damaged in the zip. Make the zip again, or import the folder instead.',
    '它在 zip 里已损坏。请重新压缩，或改为导入文件夹。',
    '它在 zip 裡已損壞。請重新壓縮，或改為匯入資料夾。',
  ],
  zipNames: ['Encoding of the names in {{name}}', '{{name}} 中文件名的编码', '{{name}} 中檔名的編碼'],
  zipNamesAs: ['{{encoding}}: {{sample}}', '{{encoding}}：{{sample}}', '{{encoding}}：{{sample}}'],
  zipNamesUnknown: [
    '{{name}} does not say how its names are encoded. Choose the encoding in which they read right.',
    '{{name}} 没有注明文件名的编码。请选择能正确显示的那一种。',
    '{{name}} 沒有註明檔名的編碼。請選擇能正確顯示的那一種。',
  ],
  whichRoot: ['Paths of {{name}}', '{{name}} 中的路径', '{{name}} 中的路徑'],
  whichArchive: [
    '{{name}} holds several archives. Folder for this one',
    '{{name}} 里有多个资源包。当前资源包对应的文件夹',
    '{{name}} 裡有多個資源包。目前資源包對應的資料夾',
  ],
  rootAsItStands: ['As they stand: {{example}}', '保持原样：{{example}}', '保持原樣：{{example}}'],
  rootInside: [
    'What is inside {{folder}}: {{example}}',
    '取 {{folder}} 里面的内容：{{example}}',
    '取 {{folder}} 裡面的內容：{{example}}',
  ],
  rootDeeper: [
    'In the folder of that name: {{example}}',
    '放入同名文件夹：{{example}}',
    '放入同名資料夾：{{example}}',
  ],
  rootOnly: ['Only {{folder}}', '只取 {{folder}}', '只取 {{folder}}'],
  rootUnknown: [
    'Files would be replaced if the paths counted from {{folders}}. Choose how they are meant.',
    '如果路径从 {{folders}} 算起，就会替换已有的文件。请选择路径的含义。',
    '如果路徑從 {{folders}} 算起，就會取代已有的檔案。請選擇路徑的含義。',
  ],
  severalArchives: [
    'These are the files of several archives ({{folders}}). Choose the folder that is meant for this one.',
    '这些文件来自多个资源包（{{folders}}）。请选择属于当前资源包的那个文件夹。',
    '這些檔案來自多個資源包（{{folders}}）。請選擇屬於目前資源包的那個資料夾。',
  ],
  mayBeWrapper: [
    'It was added as a folder, though its files match those of the archive. To replace them, give paths that count from inside it.',
    '它已作为文件夹加入，但其中的文件与资源包里的文件同名。若要替换它们，路径应从该文件夹内部算起。',
    '它已當作資料夾加入，但其中的檔案與資源包裡的檔案同名。若要取代它們，路徑應從該資料夾內部算起。',
  ],
  whichPlace: ['Where {{name}} goes', '{{name}} 放到哪里', '{{name}} 放到哪裡'],
  placeReplacing: ['Replace {{path}}', '替换 {{path}}', '取代 {{path}}'],
  placeNew: ['Add as {{path}}', '添加为 {{path}}', '加入為 {{path}}'],
  placeUnknown: [
    'It could be meant for several files ({{places}}). Choose where it goes.',
    '它可能对应好几个文件（{{places}}）。请选择放到哪里。',
    '它可能對應好幾個檔案（{{places}}）。請選擇放到哪裡。',
  ],
  namedByModel: [
    'The model looks for it at {{path}}.',
    '模型会到 {{path}} 找它。',
    '模型會到 {{path}} 找它。',
  ],
  namelessModel: [
    'It had no name in its own archive. Rename it as you like.',
    '它在原来的资源包里没有名字，你可以随意重命名。',
    '它在原來的資源包裡沒有名字，你可以隨意重新命名。',
  ],
  renamedSince: [
    'You renamed or moved the file of this path. It is now at {{path}}.',
    '你重命名或移动过这个路径上的文件，它现在位于 {{path}}。',
    '你重新命名或移動過這個路徑上的檔案，它現在位於 {{path}}。',
  ],
  addedBesideRenamed: [
    'It was added as a new file. The one that had this path is now at {{path}}, and stays as it is.',
    '它已作为新文件加入。原来这个路径上的文件现在位于 {{path}}，保持不变。',
    '它已當作新檔案加入。原來這個路徑上的檔案現在位於 {{path}}，保持不變。',
  ],
  overridesTyping: [
    'It would replace what you edited here.',
    '它会覆盖你在这里修改的内容。',
    '它會覆寫你在這裡修改的內容。',
  ],
  overridesDeletion: [
    'It would bring back a file that you deleted.',
    '它会恢复你已删除的文件。',
    '它會還原你已刪除的檔案。',
  ],
  overridesReplacement: [
    'It is the original, and would undo your replacement.',
    '它是原来的文件，会撤销你做的替换。',
    '它是原來的檔案，會復原你做的取代。',
  ],
  deletesOwnWork: [
    'You added, edited or moved this file here.',
    '你在这里添加、修改或移动过这个文件。',
    '你在這裡加入、修改或移動過這個檔案。',
  ],
  keptUnreadable: [
    'It is not deleted: it cannot be read, so no extraction has it.',
    '它没有被删除：它无法读取，所以解压的结果里本来就没有它。',
    '它沒有被刪除：它無法讀取，所以解壓縮的結果裡本來就沒有它。',
  ],
  nothingDeleted: [
    'Nothing is deleted, since a file that could not be placed may be any of those that seem to be missing.',
    '没有删除任何文件，因为未能放置的文件可能正是看似缺少的那些。',
    '沒有刪除任何檔案，因為未能放置的檔案可能正是看似缺少的那些。',
  ],
  otherFormatInside: [
    'It holds {{found}} data, not {{wanted}}, so the game may not read it.',
    '它的内容是 {{found}}，不是 {{wanted}}，游戏可能无法读取。',
    '它的內容是 {{found}}，不是 {{wanted}}，遊戲可能無法讀取。',
  ],
  noFormatInside: [
    'It holds no {{wanted}} data, so the game may not read it.',
    '它的内容不是 {{wanted}}，游戏可能无法读取。',
    '它的內容不是 {{wanted}}，遊戲可能無法讀取。',
  ],
  misfitRefused: [
    'It holds no {{wanted}} data, and cannot be converted here. To store it anyway, use --as-is (asIs in the library).',
    '它的内容不是 {{wanted}}，在这里也无法转换。如仍要存入，请使用 --as-is（库中为 asIs）。',
    '它的內容不是 {{wanted}}，在這裡也無法轉換。如仍要存入，請使用 --as-is（程式庫中為 asIs）。',
  ],
  localeInName: [
    'The language in its name stays part of the name, so the game will not find it. Only the archive that it came from has that language’s entry to replace.',
    '文件名里的语言标记会留在名字中，游戏因此找不到它。只有它原来的资源包里才有该语言的条目可供替换。',
    '檔名裡的語言標記會留在名字中，遊戲因此找不到它。只有它原來的資源包裡才有該語言的項目可供取代。',
  ],
  pictureUnconverted: [
    'It is stored as {{format}}, which the game may not read. It is converted only where the archive has a picture of its name.',
    '它以 {{format}} 格式存入，游戏可能无法读取。只有资源包里有同名图片时才会转换。',
    '它以 {{format}} 格式存入，遊戲可能無法讀取。只有資源包裡有同名圖片時才會轉換。',
  ],
  namelessDeleted: [
    'It has no known name and counts as missing, though it may be one of the files that are added.',
    '它没有已知的名字，被视为缺少的文件，但它也可能就是新添加的某个文件。',
    '它沒有已知的名字，被視為缺少的檔案，但它也可能就是新加入的某個檔案。',
  ],
  soundUnconverted: [
    'The game plays {{path}}, and only the page converts sounds. Bring a WAV, or use --as-is (asIs in the library) to store this beside it.',
    '游戏播放的是 {{path}}，而只有网页版能转换声音。请提供 WAV，或使用 --as-is（库中为 asIs）把它存在旁边。',
    '遊戲播放的是 {{path}}，而只有網頁版能轉換聲音。請提供 WAV，或使用 --as-is（程式庫中為 asIs）把它存在旁邊。',
  ],
  inRow: ['Row {{row}} below the header:', '表头下第 {{row}} 行：', '標題列下第 {{row}} 列：'],
  inCell: [
    'Row {{row}} below the header, column {{column}}:',
    '表头下第 {{row}} 行的 {{column}} 列：',
    '標題列下第 {{row}} 列的 {{column}} 欄：',
  ],
});
