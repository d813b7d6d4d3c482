import { hetHash, words } from '../shared/storm/fixtures';

export const FREE_SLOT = { hashA: -1, hashB: -1, locale: 0xffff, platform: 0xffff, block: 0xffffffff };

/** Each item is a slot and `home`, the hash that picks its place. */
export function placeSlots(items, slotCount) {
  if (items.length > slotCount) throw new RangeError('More files than slots');
  const slots = Array.from({ length: slotCount }, () => ({ ...FREE_SLOT }));
  const lastPlaces = new Map();
  for (const { home, ...slot } of items) {
    let place = lastPlaces.get(home) ?? (home & (slotCount - 1)) >>> 0;
    while (slots[place].block !== FREE_SLOT.block) place = (place + 1) % slotCount;
    slots[place] = slot;
    lastPlaces.set(home, place);
  }
  return slots;
}

export const roomySlotCount = (files) => 2 ** Math.max(3, Math.ceil(Math.log2(files + 1)));

export const slotBytes = (slots) =>
  Buffer.concat(
    slots.map(({ hashA, hashB, locale = 0, platform = 0, block }) =>
      words(hashA, hashB, locale | (platform << 16), block),
    ),
  );

export const blockBytes = (blocks) =>
  Buffer.concat(blocks.map(({ offset, storedSize, size, flags }) => words(offset, storedSize, size, flags)));

/** Each field is a value and its width. */
function packBits(fields) {
  const bytes = Buffer.alloc(Math.ceil(fields.reduce((sum, [, width]) => sum + width, 0) / 8));
  let at = 0;
  for (const [value, width] of fields) {
    for (let bit = 0n; bit < width; bit++, at++)
      bytes[at >> 3] |= Number((BigInt(value) >> bit) & 1n) << (at & 7);
  }
  return bytes;
}

const widthFor = (values) => values.reduce((most, value) => Math.max(most, value), 1).toString(2).length;

function sized(fields, ...parts) {
  const rest = Buffer.concat([words(...fields), ...parts]);
  return Buffer.concat([words(rest.length + 4), rest]);
}

/** HET and BET without their 12 plain bytes. `names` has one name per block. */
export function extendedTables(names, blocks, hashBits) {
  const hashes = names.map((name) => BigInt.asUintN(hashBits, hetHash(name)) | (1n << BigInt(hashBits - 1)));
  const lowBits = hashBits - 8;
  const slotCount = Math.ceil((blocks.length * 4) / 3) + 1;
  const indexBits = widthFor([blocks.length]);
  const topBytes = Buffer.alloc(slotCount);
  const indexes = Array.from({ length: slotCount }, () => [-1, indexBits]);
  hashes.forEach((hash, block) => {
    let slot = Number(hash % BigInt(slotCount));
    while (topBytes[slot]) slot = (slot + 1) % slotCount;
    topBytes[slot] = Number(hash >> BigInt(lowBits));
    indexes[slot][0] = block;
  });
  const packedIndexes = packBits(indexes);

  const flags = [...new Set(blocks.map((block) => block.flags))];
  const rows = blocks.map((block) => [
    block.offset,
    block.size,
    block.storedSize,
    flags.indexOf(block.flags),
  ]);
  const widths = [0, 1, 2, 3].map((field) => widthFor(rows.map((row) => row[field])));
  const positions = [0];
  for (const width of widths) positions.push(positions.at(-1) + width);
  const lowHashes = packBits(hashes.map((hash) => [hash, lowBits]));
  return {
    HET: sized(
      [blocks.length, slotCount, hashBits, indexBits, 0, indexBits, packedIndexes.length],
      topBytes,
      packedIndexes,
    ),
    BET: sized(
      [blocks.length, 0x10, positions[4], ...positions, ...widths, 0],
      words(lowBits, 0, lowBits, lowHashes.length, flags.length, ...flags),
      packBits(rows.flatMap((row) => row.map((value, field) => [value, widths[field]]))),
      lowHashes,
    ),
  };
}
