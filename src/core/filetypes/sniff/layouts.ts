import { kindOfExtension } from '../fileTypes';

/** Reads past the sniffed bytes give NaN, which fails every comparison. */
class Head {
  constructor(
    readonly bytes: Uint8Array,
    readonly size: number,
  ) {}

  u8(at: number): number {
    return this.bytes[at] ?? NaN;
  }

  u16(at: number): number {
    return this.u8(at) + this.u8(at + 1) * 0x100;
  }

  u32(at: number): number {
    return this.u16(at) + this.u16(at + 2) * 0x10000;
  }
}

const within = (value: number, least: number, most: number): boolean => value >= least && value <= most;

function isDc6(head: Head): boolean {
  const frames = head.u32(16) * head.u32(20);
  return head.u32(0) === 6 && frames > 0 && head.u32(24) === 24 + 4 * frames;
}

function isDcc(head: Head): boolean {
  return head.u8(0) === 0x74 && head.u8(2) > 0 && head.u32(15) === 15 + 4 * head.u8(2);
}

function isPcx(head: Head): boolean {
  return (
    head.size > 128 &&
    head.u8(0) === 10 &&
    head.u8(1) <= 5 &&
    head.u8(2) <= 1 &&
    [1, 2, 4, 8].includes(head.u8(3)) &&
    within(head.u8(65), 1, 4) &&
    head.u16(66) > 0
  );
}

function isTga(head: Head): boolean {
  const [hasMap, type, depth] = [head.u8(1), head.u8(2), head.u8(16)];
  const pixels = head.u16(12) * head.u16(14);
  const leastBytes = (pixels * Math.ceil(depth / 8)) / (type & 8 ? 128 : 1);
  return (
    [1, 2, 3, 9, 10, 11].includes(type) &&
    (hasMap === 1 ? [15, 16, 24, 32].includes(head.u8(7)) : hasMap === 0 && (type & 7) !== 1) &&
    [8, 15, 16, 24, 32].includes(depth) &&
    head.u8(17) < 0x40 &&
    pixels > 0 &&
    within(head.size - 18, leastBytes, pixels * 5 + 0x10000)
  );
}

function isGrp(head: Head): boolean {
  const tableEnd = 6 + 8 * head.u16(0);
  return (
    head.u16(0) > 0 &&
    within(head.u16(2), 1, 1024) &&
    within(head.u16(4), 1, 1024) &&
    head.u32(10) === tableEnd &&
    tableEnd < head.size
  );
}

/** Where the first frame of a CEL or CL2 file starts and ends. */
function firstCelFrame(head: Head): [start: number, end: number] | undefined {
  const frames = head.u32(0);
  const lastOffset = 4 + 4 * frames;
  if (frames > 0 && head.u32(4) === lastOffset + 4 && within(head.u32(8), lastOffset + 5, head.size)) {
    if (lastOffset + 4 > head.bytes.length || head.u32(lastOffset) === head.size) {
      return [head.u32(4), head.u32(8)];
    }
  }
  const group = head.u32(0);
  const isGrouped =
    group === 32 &&
    within(head.u32(4), group + 12, head.size) &&
    within(head.u32(28), head.u32(4), head.size) &&
    within(head.u32(group + 4), 8 + 4 * head.u32(group), head.u32(group + 8)) &&
    head.u32(group) > 0 &&
    head.u32(group + 8) < head.size;
  return isGrouped ? [group + head.u32(group + 4), group + head.u32(group + 8)] : undefined;
}

const celRunBytes = (code: number): number => (code < 0x80 ? 1 + code : 1);
const cl2RunBytes = (code: number): number => (code < 0x80 ? 1 : code < 0xbf ? 2 : 257 - code);

/** The two share a container. A CL2 frame usually has a header, and its runs end where the frame does. */
function isCl2(head: Head, isNamedSo: boolean): boolean {
  const frame = firstCelFrame(head);
  if (!frame) return false;
  const [start, end] = frame;
  const hasHeader = head.u16(start) === 10;
  const stop = hasHeader && head.u16(start + 2) ? start + head.u16(start + 2) : end;
  if (stop > head.bytes.length) return isNamedSo;
  const fits = (runBytes: (code: number) => number): boolean => {
    let at = hasHeader ? start + 10 : start;
    while (at < stop) at += runBytes(head.u8(at));
    return at === stop;
  };
  return fits(cl2RunBytes) && (isNamedSo || (hasHeader && !fits(celRunBytes)));
}

function isDiablo2Strings(head: Head): boolean {
  return head.u32(9) === 21 + 2 * head.u16(2) + 17 * head.u32(4) && head.u32(9) <= head.size;
}

function isStarCraftStrings(head: Head): boolean {
  const tableEnd = 2 + 2 * head.u16(0);
  if (head.u16(2) !== tableEnd || tableEnd < 4 || tableEnd >= head.size) return false;
  for (let at = 4; at < Math.min(tableEnd, head.bytes.length - 1); at += 2) {
    if (!within(head.u16(at), tableEnd, head.size - 1)) return false;
  }
  return true;
}

function isCof(head: Head): boolean {
  const [layers, frames, directions] = [head.u8(0), head.u8(1), head.u8(2)];
  return head.u8(3) === 20 && head.size === 28 + 9 * layers + frames + frames * directions * layers;
}

function isDs1(head: Head): boolean {
  const sides = [head.u32(4), head.u32(8)];
  return (
    within(head.u32(0), 12, 18) &&
    sides.every((side) => within(side, 1, 512)) &&
    head.u32(12) <= 4 &&
    head.u32(16) <= 2 &&
    head.u32(20) < 64 &&
    (head.u32(20) === 0 || within(head.u8(24), 0x20, 0x7e)) &&
    head.size > sides[0] * sides[1] * 8
  );
}

const MPEG1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];

/** Eleven set bits are too common to trust, so a second layer 3 frame must follow the first. */
function isMp3(head: Head): boolean {
  const isFrame = (at: number): boolean => head.u8(at) === 0xff && (head.u8(at + 1) & 0xe6) === 0xe2;
  if (!isFrame(0)) return false;
  const version = (head.u8(1) >> 3) & 3;
  const kilobits = (version === 3 ? MPEG1_KILOBITS : MPEG2_KILOBITS)[head.u8(2) >> 4];
  const rate = [44100, 48000, 32000][(head.u8(2) >> 2) & 3] / [4, NaN, 2, 1][version];
  const length = Math.floor(((version === 3 ? 144000 : 72000) * kilobits) / rate) + ((head.u8(2) >> 1) & 1);
  return length > 4 && isFrame(length);
}

/** Formats without a signature, the surest first. */
const LAYOUTS = new Map<string, (head: Head, isNamedSo: boolean) => boolean>([
  ['dc6', isDc6],
  ['dcc', isDcc],
  ['cl2', isCl2],
  ['cel', (head) => firstCelFrame(head) !== undefined],
  ['grp', isGrp],
  ['tbl', (head) => isDiablo2Strings(head) || isStarCraftStrings(head)],
  ['cof', isCof],
  ['pcx', isPcx],
  ['tga', isTga],
  ['mp3', isMp3],
  ['ds1', isDs1],
  ['pl2', (head) => head.size === 443175],
  ['pal', (head, isNamedSo) => head.size === 768 && (isNamedSo || new Set(head.bytes).size > 32)],
]);

export function fitsLayoutOf(named: string, bytes: Uint8Array, size: number): boolean {
  return LAYOUTS.get(named)?.(new Head(bytes, size), true) ?? false;
}

export function sniffLayout(bytes: Uint8Array, size: number, named: string): string | undefined {
  const head = new Head(bytes, size);
  const found = [...LAYOUTS].find(([, fits]) => fits(head, false))?.[0];
  // A size alone is too little to overrule a name that we know.
  const isBySize = found === 'pal' || found === 'pl2';
  return isBySize && kindOfExtension(named) !== 'other' ? undefined : found;
}
