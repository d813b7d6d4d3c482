import type { EntropyReader, HuffmanTable } from './entropy';
import { type Component, damagedJpeg, type JpegFrame } from './frame';

interface Member {
  component: Component;
  dcTable: HuffmanTable | undefined;
  acTable: HuffmanTable | undefined;
  lastDc: number;
}

const AC_CLASS = 0x10;

/** One pass over the picture: all of a sequential one, or a band or a bit of a progressive one. */
export class Scan {
  private readonly members: Member[];
  private readonly first: number;
  private readonly last: number;
  private readonly isRefinement: boolean;
  private readonly shift: number;
  /** How many blocks, from this one on, have no further new coefficients. */
  private finishedBlocks = 0;

  constructor(
    private readonly frame: JpegFrame,
    header: Uint8Array,
    tables: ReadonlyMap<number, HuffmanTable>,
    private readonly reader: EntropyReader,
  ) {
    const total = header[0];
    if (!(total >= 1 && total <= 4) || header.length < 4 + 2 * total) damagedJpeg();
    this.members = Array.from({ length: total }, (_, index) => {
      const [id, slots] = header.subarray(1 + 2 * index);
      const component = frame.components.find((candidate) => candidate.id === id) ?? damagedJpeg();
      return {
        component,
        dcTable: tables.get(slots >> 4),
        acTable: tables.get(AC_CLASS | (slots & 15)),
        lastDc: 0,
      };
    });
    const [first, last, approximation] = frame.isProgressive ? header.subarray(1 + 2 * total) : [0, 63, 0];
    if (last > 63 || first > last) damagedJpeg();
    this.first = first;
    this.last = last;
    this.isRefinement = approximation > 15;
    this.shift = approximation & 15;
  }

  read(restartInterval: number): void {
    const { frame, members } = this;
    // A component scanned alone has units of one block, and no padding to whole units.
    const lone = members.length === 1 ? members[0].component : undefined;
    const columns = lone ? Math.ceil((frame.width * lone.across) / frame.mostAcross / 8) : frame.unitsPerRow;
    const rows = lone ? Math.ceil((frame.height * lone.down) / frame.mostDown / 8) : frame.unitRows;
    for (let unit = 0; unit < columns * rows; unit++) {
      if (unit > 0 && restartInterval > 0 && unit % restartInterval === 0) this.restart();
      for (const member of members) {
        const across = lone ? 1 : member.component.across;
        const down = lone ? 1 : member.component.down;
        for (let block = 0; block < across * down; block++) {
          const row = Math.floor(unit / columns) * down + Math.floor(block / across);
          const column = (unit % columns) * across + (block % across);
          const { blocksPerRow, blockRows } = member.component;
          const isKept = column < blocksPerRow && row < blockRows;
          this.readBlock(member, (isKept ? row * blocksPerRow + column : blockRows * blocksPerRow) * 64);
        }
      }
    }
  }

  private restart(): void {
    this.reader.restart();
    this.finishedBlocks = 0;
    for (const member of this.members) member.lastDc = 0;
  }

  private readBlock(member: Member, block: number): void {
    const { reader, shift } = this;
    const { coefficients } = member.component;
    if (this.first === 0) {
      if (this.isRefinement) coefficients[block] |= reader.bit() << shift;
      else
        coefficients[block] = (member.lastDc += reader.signed(reader.symbol(member.dcTable) & 15)) << shift;
    }
    if (this.last === 0) return;

    const end = block + this.last + 1;
    let at = block + Math.max(1, this.first);
    while (at < end && this.finishedBlocks === 0) {
      const symbol = reader.symbol(member.acTable);
      const zeros = symbol >> 4;
      if ((symbol & 15) === 0 && zeros < 15) {
        this.finishedBlocks = this.frame.isProgressive ? (1 << zeros) + reader.bits(zeros) : 1;
        break;
      }
      const value = reader.signed(symbol & 15) << shift;
      at = this.isRefinement ? this.refine(coefficients, at, end, zeros) : at + zeros;
      if (at < end) coefficients[at++] = value;
    }
    if (this.finishedBlocks === 0) return;
    if (this.isRefinement) this.refine(coefficients, at, end, 64);
    this.finishedBlocks--;
  }

  /** Passes `zeros` zero coefficients, adding a bit to each other one on the way, and stops at the next zero. */
  private refine(coefficients: Int16Array, from: number, end: number, zeros: number): number {
    for (let at = from; at < end; at++) {
      if (coefficients[at] !== 0)
        coefficients[at] += (Math.sign(coefficients[at]) * this.reader.bit()) << this.shift;
      else if (zeros-- === 0) return at;
    }
    return end;
  }
}
