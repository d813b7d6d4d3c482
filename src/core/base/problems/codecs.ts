export const codecProblems = {
  unknownCodec: 'The data is packed with an unknown compression method ({{mask}}), or it is damaged.',
  streamDamaged: 'The {{codec}} data is damaged and cannot be unpacked.',
  streamCut: 'The {{codec}} data is cut off before its end.',
  streamChecksum: 'The {{codec}} data is damaged: what it unpacks to does not match its checksum.',
  streamTooLong: 'The {{codec}} data unpacks to more than the {{size}} bytes that the archive gives for it.',
} as const;
