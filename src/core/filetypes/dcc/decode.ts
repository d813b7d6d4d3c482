import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { Box, IndexedFrame, SpriteFrames } from '../../contracts/views/sprite';
import { checkFrameCount, checkPictureSize, spritePixelBudget, type Budget } from '../shared/limits';
import { blankFrame, boxAround, markZeroTransparent } from '../shared/sprites/sprite';
import { Bits } from './bits';
import { forEachCell, type Cell } from './cells';
import { colorAt, readCellColors, REPEATED, type CellColors } from './colors';
import { readDirectionHeader } from './header';
import { words as filetypeWords } from '../words';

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

export function decodeDcc(bytes: Uint8Array): SpriteFrames<IndexedFrame> {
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
