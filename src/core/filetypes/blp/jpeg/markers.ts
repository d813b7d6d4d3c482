export const Marker = {
  baseline: 0xc0,
  progressive: 0xc2,
  huffmanTables: 0xc4,
  lastFrameKind: 0xcf,
  start: 0xd8,
  end: 0xd9,
  scan: 0xda,
  quantizers: 0xdb,
  restartInterval: 0xdd,
};
