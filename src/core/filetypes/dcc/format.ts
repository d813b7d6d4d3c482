import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import type { Box, IndexedFrame, SpriteFrames } from '../../contracts/views/sprite';
import { checkFrameCount, checkPictureSize, spritePixelBudget, type Budget } from '../shared/limits';
import { findColoring, paletteChoices } from '../shared/sprites/coloring';
import { blankFrame, boxAround, markZeroTransparent, spriteOf } from '../shared/sprites/sprite';
import { DIABLO_2_PALETTES } from '../shared/sprites/usualPalettes';
import { words as filetypeWords } from '../words';
import { Bits } from './bits';
import { readDirectionHeader, type Streams } from './header';

const SIDE = 4;

/** Placed on the direction's canvas. `slot` numbers the square of the grid that it starts in. */
interface Cell extends Box {
  slot: number;
}

/** Cuts at the grid's lines, except that a last sliver of one pixel joins its neighbour. */
function cut(start: number, length: number): [start: number, length: number][] {
  const spans: [number, number][] = [];
  const end = start + length;
  for (let at = start; at < end;) {
    const line = at - (at % SIDE) + SIDE;
    const next = end - line <= 1 ? end : line;
    spans.push([at, next - at]);
    at = next;
  }
  return spans;
}

function slotCount(canvas: Box): number {
  return Math.ceil(canvas.width / SIDE) * Math.ceil(canvas.height / SIDE);
}

function forEachCell(frame: Box, canvas: Box, visit: (cell: Cell) => void): void {
  if (frame.width === 0 || frame.height === 0) return;
  const slotsPerRow = Math.ceil(canvas.width / SIDE);
  const columns = cut(frame.x - canvas.x, frame.width);
  for (const [y, height] of cut(frame.y - canvas.y, frame.height)) {
    for (const [x, width] of columns) {
      visit({ x, y, width, height, slot: Math.floor(y / SIDE) * slotsPerRow + Math.floor(x / SIDE) });
    }
  }
}

/** A cell's four colours, a byte each from the lowest, or REPEATED. */
type CellColors = number;
const REPEATED = -1;

const LONGEST_STEP = 15;

const colorAt = (colors: CellColors, place: number): number => (colors >>> (8 * place)) & 0xff;

/** The list ends early where a colour repeats the one before. */
function readNewColors({ encodings, wholeColors, codes }: Streams, most: number): number[] {
  const colors: number[] = [];
  const areWhole = most > 0 && encodings?.unsigned(1);
  for (let last = 0; colors.length < most;) {
    let color = areWhole ? wholeColors.unsigned(8) : last;
    for (let step = LONGEST_STEP; !areWhole && step === LONGEST_STEP; color += step) step = codes.unsigned(4);
    if (color === last) break;
    colors.push((last = color));
  }
  return colors;
}

/** The colours of every cell of every frame, in order. Each is a change to what its slot held before. */
function readCellColors(frames: readonly Box[], canvas: Box, streams: Streams): CellColors[] {
  const cells: CellColors[] = [];
  const slots = new Uint32Array(slotCount(canvas));
  const visited = new Uint8Array(slots.length);
  for (const frame of frames) {
    forEachCell(frame, canvas, ({ slot }) => {
      if (visited[slot] && streams.repeats?.unsigned(1)) {
        cells.push(REPEATED);
        return;
      }
      const mask = visited[slot] ? streams.masks.unsigned(4) : 0b1111;
      const places = [0, 1, 2, 3].filter((place) => mask & (1 << place));
      const colors = readNewColors(streams, places.length);
      for (const place of places) {
        slots[slot] = (slots[slot] & ~(0xff << (8 * place))) | (((colors.pop() ?? 0) & 0xff) << (8 * place));
      }
      visited[slot] = 1;
      cells.push(slots[slot]);
    });
  }
  return cells;
}

const SIGNATURE = 0x74;

/** What all of a direction's frames are drawn on in turn, so that a cell can repeat an earlier one. */
class Canvas {
  private readonly pixels: Uint8Array;
  private readonly lastCells = new Map<number, Cell>();

  constructor(
    private readonly box: Box,
    private readonly usedIndexes: readonly number[],
    private readonly codes: Bits,
  ) {
    this.pixels = new Uint8Array(box.width * box.height);
  }

  drawCell(cell: Cell, colors: CellColors): void {
    if (colors === REPEATED) this.repeat(cell);
    else this.paint(cell, colors);
    this.lastCells.set(cell.slot, cell);
  }

  copyTo(frame: IndexedFrame, isBottomUp: boolean): void {
    const area = { ...frame, x: frame.x - this.box.x, y: frame.y - this.box.y };
    for (let row = 0; row < frame.height && frame.width > 0; row++) {
      const from = this.startOf(area, isBottomUp ? frame.height - 1 - row : row);
      frame.indexes.set(this.pixels.subarray(from, from + frame.width), row * frame.width);
    }
    markZeroTransparent(frame);
  }

  private startOf(area: Box, row: number): number {
    return (area.y + row) * this.box.width + area.x;
  }

  /** A repeat of a cell of another size stands for an empty one. */
  private repeat(cell: Cell): void {
    const last = this.lastCells.get(cell.slot);
    const fits = last?.width === cell.width && last.height === cell.height;
    for (let step = 0; step < cell.height; step++) {
      // The two may overlap, so rows are taken before they are overwritten.
      const row = fits && last.y < cell.y ? cell.height - 1 - step : step;
      const to = this.startOf(cell, row);
      if (fits) this.pixels.copyWithin(to, this.startOf(last, row), this.startOf(last, row) + cell.width);
      else this.pixels.fill(0, to, to + cell.width);
    }
  }

  private paint(cell: Cell, colors: CellColors): void {
    const second = colorAt(colors, 1);
    const codeBits = colorAt(colors, 0) === second ? 0 : second === colorAt(colors, 2) ? 1 : 2;
    for (let row = 0; row < cell.height; row++) {
      const start = this.startOf(cell, row);
      for (let at = start; at < start + cell.width; at++) {
        this.pixels[at] = this.usedIndexes[colorAt(colors, this.codes.unsigned(codeBits))] ?? 0;
      }
    }
  }
}

function readDirection(bits: Bits, frameCount: number, spend: Budget): IndexedFrame[] {
  const { boxes, usedIndexes, streams } = readDirectionHeader(bits, frameCount);
  const box = boxAround(boxes);
  checkPictureSize(box.width, box.height);
  spend(box.width * box.height);
  const frames = boxes.map((frameBox) => blankFrame(frameBox, spend));
  const cellColors = readCellColors(frames, box, streams);
  const canvas = new Canvas(box, usedIndexes, streams.codes);
  let next = 0;
  frames.forEach((frame, index) => {
    forEachCell(frame, box, (cell) => canvas.drawCell(cell, cellColors[next++]));
    canvas.copyTo(frame, boxes[index].isBottomUp);
  });
  return frames;
}

function decodeDcc(bytes: Uint8Array): SpriteFrames<IndexedFrame> {
  const cursor = new Cursor(bytes);
  const [signature, , directionCount] = cursor.bytes(3);
  if (signature !== SIGNATURE) fail(filetypeWords.notThisFormat, { format: 'DCC' });
  const framesEach = cursor.u32();
  checkFrameCount(directionCount * framesEach);
  cursor.skip(8);
  const offsets = Array.from({ length: directionCount }, () => cursor.u32());
  const spend = spritePixelBudget();
  const directions = offsets.map((offset, index) => {
    const end = offsets.slice(index + 1).find((next) => next > offset);
    return readDirection(new Bits(bytes.subarray(offset, end)), framesEach, spend);
  });
  return { format: 'DCC', directions, lacksWidth: false };
}

export const format: FileFormat = {
  decode: {
    sprite: async (bytes, context) =>
      spriteOf(decodeDcc(bytes), await findColoring(context, DIABLO_2_PALETTES)),
  },
  palettes: (context) => paletteChoices(context, DIABLO_2_PALETTES),
};
