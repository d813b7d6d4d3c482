export const writingProblems = {
  nameEmpty: 'A file needs a name.',
  nameHasControl: 'A name cannot hold line breaks or other control characters.',
  nameReserved: 'The archive uses this name for its own records. Choose another.',
  namelessFolder:
    '(unnamed) is not a real folder, and this file matches none of the entries in it. Keep the 16-character name that it was extracted with, or give it its true path.',
  namelessCannotMove:
    'Its name is unknown, and the game finds it by that name. Renaming or moving it would make the game lose it.',
  specialCannotMove: 'The archive keeps its own records in this file, so it cannot be renamed or moved.',
  pathTaken: 'There already is a file at {{path}}. Rename or delete that one first.',
  revertBlocked: 'Another file has taken its place at {{path}}. Rename or revert that one first.',
  sameFileTwice: 'It stands for the same file as {{other}}, which was used instead.',

  importAmbiguousFile:
    'Files of this name lie in several folders ({{places}}). Import it inside its folder, or drop it on the right one.',
  importAmbiguousFolder:
    'These files fit in several places ({{places}}). Import the folder above them, or drop them on the right one.',
  zipDamaged: 'This zip is damaged or cut short. Make it again, or import the folder instead.',
  zipMemberDamaged: 'It is damaged in the zip. Make the zip again, or import the folder instead.',
  zipEncrypted: 'It is locked with a password in the zip. Unpack the zip and import the folder.',
  zipMethod:
    'The zip packs it with {{method}}, which Reliquary cannot read. Unpack the zip and import the folder.',

  nameTooLong:
    'The name {{name}} takes {{found}} bytes, and this format allows {{limit}}. Shorten it or its folders.',
  nameNotEncodable:
    'The name {{name}} has the character "{{character}}", which the archive\'s encoding ({{encoding}}) lacks. Rename the file.',
  nameClash: 'The archive cannot tell the name {{name}} from {{other}}. Rename one of them.',
  fileTooLarge:
    '{{name}} has {{found}} bytes, and this format or game allows {{limit}} for one file. Make it smaller or leave it out.',
  archiveTooLarge:
    'With {{name}} the archive would have {{found}} bytes or more, and this format or game allows {{limit}}. Leave files out, or compact the archive.',
  tooManyForGame:
    'The archive would have {{found}} entries, and this game loads at most {{limit}}. Split the files over several archives.',
  titleTooLong: 'The map title does not fit: it can take {{limit}} bytes of plain text. Shorten it.',
  badAlignment:
    'An alignment of {{alignment}} is not possible. Choose a power of two up to {{limit}}, such as 2048.',
  entryCannotBeKept:
    '{{name}} is damaged: its data is not where the archive says. Replace or delete it, then save again.',
  renameUnreadable:
    '{{name}} is encrypted with its name and cannot be read, so it cannot be given a new one. Revert its rename.',
  noChangesToSave: 'Nothing has been changed, so a patch archive would be empty.',
  archiveChanged:
    'The opened archive was changed, moved or deleted on disk, so its files cannot be copied. Open it again.',
  stagedChanged:
    'The file for {{name}} was changed, moved or deleted on disk after it was picked. Import it again.',
  stagedUnreadable: 'The new content of {{name}} cannot be read: {{detail}}',
  checkUnopenable:
    'The new archive failed its check and was not saved. Your changes are kept. Opening it gave: {{detail}}',
  checkEntries:
    'The new archive failed its check and was not saved: it has {{found}} entries instead of {{expected}}. Your changes are kept.',
  checkMismatch:
    'The new archive failed its check and was not saved: {{name}} does not read back as it should. Your changes are kept.',

  versionNotForGame:
    'This archive is MPQ version {{version}}, which the game may refuse; it is known to read {{versions}}. Extract the files and make a new archive for the game.',
  wowPatchName:
    'World of Warcraft does not load an archive named {{name}}. Name it "patch-" and one letter or digit, such as patch-X.MPQ.',
  patchCannotDelete:
    'A patch archive cannot remove files in this game. Deleted or renamed files that the game will still find under their old names: {{total}}.',
  replacedDuplicate:
    '{{name}} is in the archive twice, and the game reads the copy that you did not replace.',
  savingCutShort:
    'The opened archive is cut short. The files that are missing from it will stay unreadable in the new one.',
  gdfNeedsListfile:
    "The game's patcher needs (listfile), and without it no file has a name. Revert its deletion to keep it.",
  alignmentLowered:
    'The data in this archive is aligned to {{inferred}} bytes. If the game relies on that, {{alignment}} will crash it.',

  signatureDropped: 'The digital signature was removed, because any change makes it invalid.',
  diablo2Txt:
    'Diablo II reads its .bin tables. An edited .txt table counts only when the game is started with -txt.',
  diablo2Attributes:
    'Older versions of Diablo II refuse an archive that has (attributes). Delete it if the game does not start.',
  newFilesUnlisted:
    'New names that no (listfile) records: {{total}}. The game finds these files, but tools will show them without names.',
  otherLocalesKept: '{{name}} also exists in other languages, which were left as they are.',
  patchBecomesFile: '{{name}} was a patch to an earlier archive, and is now a whole file.',
  addReplacedNameless: '{{name}} is the name of {{other}}, so it replaced that entry.',
  gdfPatchName: 'The game loads a patch archive only under the name DataEx.gdf.',
} as const;
