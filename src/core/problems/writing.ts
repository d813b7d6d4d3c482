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
} as const;
