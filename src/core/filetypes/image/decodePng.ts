import { concatBytes, hasMagic, viewOf } from '../../base/bytes';
import { loadDigests } from '../../base/digests';
import { fail, toLocalProblem } from '../../base/problems';
import { loadInflate } from '../../codecs/zlib/inflate';
import type { Picture } from '../../contracts/views/picture';
import { blankPicture, checkPicture } from '../shared/pixels/picture';
import { pngChunks, PNG_MAGIC } from '../shared/pixels/png';
import { words as filetypeWords } from '../words';

// fast-png, which writes ours, misreads interlaced files of under 8 bits, takes data that breaks off for black,
// and inflates without a limit. A canvas would round the colours of pixels that are not opaque.

const INDEXED = 3;
/** By colour type. */
const KINDS: Record<number, { channels: number; depths: number[] } | undefined> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};
/** Left, top, step across and step down. */
const WHOLE = [[0, 0, 1, 1]];
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const READ_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT'];
const LONGEST_DEFLATE_RATIO = 1032;

const damaged = (): never => fail(filetypeWords.damagedAssetData, { format: 'PNG' });

/** The chunks that hold the picture, those of one name joined. */
async function readChunks(bytes: Uint8Array): Promise<Record<string, Uint8Array | undefined>> {
  const { crc32 } = await loadDigests();
  const parts = new Map(READ_CHUNKS.map((name) => [name, [] as Uint8Array[]]));
  for (const { name, data, checked, checksum } of pngChunks(bytes)) {
    const wanted = parts.get(name);
    if (wanted && crc32(checked) !== checksum) damaged();
    wanted?.push(data);
  }
  return Object.fromEntries(
    [...parts].map(([name, all]) => [name, all.length > 0 ? concatBytes(all) : undefined]),
  );
}

async function inflated(packed: Uint8Array, size: number): Promise<Uint8Array> {
  if (size > packed.length * LONGEST_DEFLATE_RATIO) damaged();
  const [inflate, data] = [await loadInflate(), new Uint8Array(size)];
  try {
    if (inflate(packed, data) === size) return data;
  } catch (error) {
    toLocalProblem(error);
  }
  return damaged();
}

function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  if (filter > 4) damaged();
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < pixelBytes ? 0 : row[at - pixelBytes];
    if (filter === 1) row[at] += left;
    else if (filter === 2) row[at] += above[at];
    else if (filter === 3) row[at] += (left + above[at]) >> 1;
    else row[at] += paeth(left, above[at], at < pixelBytes ? 0 : above[at - pixelBytes]);
  }
}

function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth === 16) return (row[2 * index] << 8) | row[2 * index + 1];
  return (row[(index * depth) >> 3] >> (8 - depth - ((index * depth) & 7))) & ((1 << depth) - 1);
}

/** Every colour type and depth. The values are taken as they stand, as the games would: gamma and profiles are not applied. */
export async function decodePng(bytes: Uint8Array): Promise<Picture> {
  if (!hasMagic(bytes, PNG_MAGIC)) fail(filetypeWords.notThisFormat, { format: 'PNG' });
  const { IHDR: header, PLTE: palette, tRNS: clear, IDAT: packed } = await readChunks(bytes);
  if (header?.length !== 13) fail(filetypeWords.damagedAssetHeader, { format: 'PNG' });
  const [width, height] = [0, 4].map((at) => viewOf(header).getUint32(at));
  const [depth, colorType, , , interlace] = header.subarray(8);
  const kind = KINDS[colorType];
  if (!kind?.depths.includes(depth) || interlace > 1)
    fail(filetypeWords.damagedAssetHeader, { format: 'PNG' });
  checkPicture(width, height);

  const { channels } = kind;
  const passes = (interlace ? ADAM7 : WHOLE).map(([left, top, across, down]) => {
    const columns = Math.ceil((width - left) / across);
    const rows = columns > 0 ? Math.ceil((height - top) / down) : 0;
    return { left, top, across, down, columns, rows, rowBytes: Math.ceil((columns * channels * depth) / 8) };
  });
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  const data = await inflated(packed ?? fail(filetypeWords.pictureBreaksOff), size);
  const picture = blankPicture(width, height);
  const { rgba } = picture;
  const scale = 255 / (2 ** depth - 1);

  function putPixel(row: Uint8Array, first: number, to: number): void {
    if (colorType === INDEXED) {
      const index = sampleAt(row, first, depth);
      for (let channel = 0; channel < 3; channel++)
        rgba[to + channel] = palette?.[index * 3 + channel] ?? damaged();
      rgba[to + 3] = clear?.[index] ?? 255;
      return;
    }
    let isClear = clear !== undefined;
    for (let channel = 0; channel < 3; channel++) {
      const from = channels < 3 ? 0 : channel;
      const sample = sampleAt(row, first + from, depth);
      isClear &&= sample === sampleAt(clear!, from, 16);
      rgba[to + channel] = sample * scale;
    }
    rgba[to + 3] =
      channels % 2 === 0 ? sampleAt(row, first + channels - 1, depth) * scale : isClear ? 0 : 255;
  }

  let at = 0;
  for (const { left, top, across, down, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++, at += 1 + rowBytes) {
      const row = data.subarray(at + 1, at + 1 + rowBytes);
      unfilter(data[at], row, above, Math.ceil((channels * depth) / 8));
      const start = (top + y * down) * width + left;
      if (channels === 4 && depth === 8 && across === 1) rgba.set(row, start * 4);
      else for (let x = 0; x < columns; x++) putPixel(row, x * channels, (start + x * across) * 4);
      above = row;
    }
  }
  return picture;
}
