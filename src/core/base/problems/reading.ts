export const readingProblems = {
  unexpected: 'Reliquary hit a fault of its own: {{detail}}',
  workerDied: 'A background worker stopped, perhaps for lack of memory. Your changes are kept. Try again.',
  partNotLoaded: 'A part of Reliquary could not be loaded. Check your connection. Your changes are kept.',
  archiveClosed: 'The archive was closed before the job finished.',
  sourceChanged: 'The file was changed, moved or deleted after it was opened. Open it again.',
  storageFull: 'There is not enough storage space. Free some and try again.',
  writeFailed: 'The output could not be written: {{detail}}',
  shortWrite: 'Only {{found}} of {{expected}} bytes were written. The disk may be full.',
  downloadCancelled: 'The download was cancelled or broke off in the browser, so the file is incomplete.',

  badHexBytes: 'Type bytes as pairs of hex digits, such as 4D 50 51 1A.',
  diffTooLarge:
    'The two texts differ in more lines than the limit of {{limit}} for a line-by-line comparison.',
  needleTooLong: 'The search text is past the limit of {{limit}} characters.',

  emptyFile: 'The file is empty (0 bytes).',
  notAnArchive:
    'This is not an MPQ or GDF archive: it has neither header. It may be another format, or encrypted as a whole.',
  otherFormat: 'This is not an MPQ or GDF archive. It looks like a {{format}} file.',
  cutShort:
    'The file is cut short: it should have {{expected}} bytes but has only {{found}}. Download or copy it again.',
  endsEarly: 'The data ends too early: {{needed}} bytes are needed and only {{found}} are there.',
  tablesOutside: 'The header is damaged: its tables lie outside the file.',
  badTable: 'The {{table}} table is damaged.',
  badHeaderSize: 'The header is damaged: it gives its own size as {{size}} bytes.',
  badSectorSize: 'The header is damaged: a sector shift of {{shift}} is impossible.',
  unknownGdfVariant:
    'This GDF is damaged or an unknown variant: its index does not read as 268-byte records (record {{record}}).',
  badGdfHeader: 'The GDF header is damaged: its sizes and offsets do not fit together.',

  tooManyEntries: 'The archive has {{found}} entries, past the limit of {{limit}}.',
  tableTooLarge: 'A table of {{found}} bytes is past the table size limit of {{limit}} bytes.',
  unitTooLarge: '{{found}} bytes in one piece are past the one-unit size limit of {{limit}} bytes.',
  nestedTooDeep: 'Archives inside archives are past the nesting limit of {{limit}} levels.',
  expandsTooMuch:
    'These files would unpack to {{found}} bytes, past the total output limit of {{limit}} bytes for an archive of this size. Many entries share the same data; choose fewer.',

  entryOutside: 'Its data lies outside the file. The archive is cut short, or this entry is a decoy.',
  blockRecordLost: 'The record of where its data lies was in the part of the archive that is missing.',
  keyUnknown: 'It is encrypted, and cannot be read until its name is known.',
  badSectorTable: 'Its sector table is damaged, or this entry is a decoy.',
  sectorShort: 'Sector {{sector}} gives {{found}} bytes instead of {{expected}}.',
  sectorZeroFilled:
    'Sector {{sector}} gives {{found}} of {{expected}} bytes. The rest is zeros, as in the game.',
  sectorChecksum: 'Sector {{sector}} does not match its checksum.',
  badPatchHeader: 'Its patch header is damaged.',
  badGdfBlock: 'Its block is damaged: it does not start with the 4-byte prefix.',
  badIndexRecord: 'Its record in the index is damaged.',
  badStream: 'Its compressed data is damaged or cut short.',
  streamSizeMismatch: 'It unpacks to {{found}} bytes, but {{expected}} are recorded.',
  overlapsNext:
    'Its {{length}} bytes run into the next entry or past the end, and are no valid compressed data.',
  checksumMismatch: 'Its {{checksum}} is {{found}}, but the archive records {{expected}}.',

  oddHeaderSize: 'The header size is {{size}}, which the games ignore.',
  oddVersion: 'The header claims version {{version}}; it was read as version 1, as the games do.',
  oddShift: 'The sector shift has junk high bits.',
  oddArchiveSize: 'The header gives the archive size as {{size}} bytes, which does not fit the file.',
  oddDecoyHeaders: 'Decoy headers skipped: {{total}}.',
  oddTableCounts: 'The table sizes have junk high bits.',
  oddTableBeforeHeader: 'A table lies before the header.',
  oddTablePastEnd: 'A table runs past the end of the file; the part that is there was used.',
  oddTablesOverlap: 'The tables overlap each other or the header.',
  oddSlotCount: 'The hash table has {{slots}} slots, which is not a power of two.',
  oddJunkSlots: 'Hash slots that point at no file: {{total}}.',
  oddSharedBlocks:
    'Extra hash slots that point at the data of another file: {{total}}. They are listed only once they have a name.',
  oddSpecialFile: '{{name}} could not be used. It may be damaged or a decoy.',
  oddShortAttributes: '(attributes) is shorter than the block table needs.',
  oddListedMissing: 'Names in (listfile) that are not in the archive: {{total}}.',
  oddDeadBlocks: 'Blocks left behind by patches: {{total}}.',
  tableDigest: 'The MD5 of the {{table}} does not match the one in the header.',
  oddLongNames: 'Names in (listfile) past the name length limit of {{limit}} bytes: {{total}}.',
  noHeaderInReach:
    'This is not an MPQ or GDF archive, or its header lies past the header search limit of {{limit}} bytes.',
} as const;
