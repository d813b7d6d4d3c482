import { viewOf } from '../../base/bytes';
import RECORDS from './records';

/** The kinds whose one cell fills several places of a record. */
type PackedKind = 'input' | 'output' | 'place' | 'mode' | 'parts';

/** `own` is the number that a table gives a name of its own, and `link` one that it looks up. A `total` has no column. */
export type FieldKind =
  'u' | 'total' | 'flag' | 'text' | 'code' | 'own' | 'link' | 'parameter' | 'formula' | PackedKind;

export interface Field {
  /** In lower case. */
  heading: string;
  kind: FieldKind;
  /** Where its bytes lie in the record. A text's closing zero is not among them. */
  places: number[];
  /** A flag's bit. */
  mask: number;
  /** What its cells name: the rows of a table, "items" or "strings". */
  target?: string;
}

export interface Layout {
  name: string;
  /** The name of the text that it is compiled from. */
  source: string;
  size: number;
  fields: Field[];
  /** The name of the file that its formulas point into. */
  codeFile?: string;
}

/** A number without a sign, or bytes as characters. */
export type FieldValue = number | string;

export const COUNT_BYTES = 4;

const CODE_FILES: Record<string, string> = {
  weapons: 'itemscode',
  armor: 'itemscode',
  misc: 'itemscode',
  missiles: 'misscode',
  skills: 'skillscode',
  skilldesc: 'skilldesccode',
};

const span = (start: number, length: number): number[] => Array.from({ length }, (_, at) => start + at);

/** How far apart fields of one kind lie, and their places. `bits` is the number in the kind's name. */
function shapeOf(kind: FieldKind, bits: number): [step: number, places: (offset: number) => number[]] {
  const whole = (size: number, step = size): ReturnType<typeof shapeOf> => [step, (at) => span(at, size)];
  switch (kind) {
    case 'flag':
      return whole(1, 1 / 8);
    case 'text':
      return whole(bits, bits + 1);
    case 'input':
      return whole(8);
    case 'place':
      return whole(3);
    // Three levels, which have columns of their own, lie before the affixes.
    case 'output':
      return [84, (at) => [...span(at, 9), ...span(at + 12, 12)]];
    // Eight modes, then their sequences.
    case 'mode':
      return [1, (at) => [at, ...span(392 + 2 * (at - 384), 2)]];
    // Sixteen counts, then their lists.
    case 'parts':
      return [1, (at) => [at, ...span(38 + 12 * (at - 21), 12)]];
    default:
      return whole(bits / 8 || 4);
  }
}

function headingsOf(pattern: string): string[] {
  const [range, first, last] = /\{(\d+)-(\d+)\}/.exec(pattern) ?? [];
  return range ? span(+first, +last - +first + 1).map((n) => pattern.replace(range, String(n))) : [pattern];
}

const RUN = /^(\d+)(?:\.(\d))?(?:\+(\d+))? ([a-z]+)(\d*)(?:>(\w+))? (.+)$/s;

function fieldsOf(run: string): Field[] {
  const [, offset, bit = 0, stride, kind, bits, target, headings] = RUN.exec(run)!;
  const [step, placesAt] = shapeOf(kind as FieldKind, Number(bits));
  const unit = kind === 'flag' ? 1 / 8 : 1;
  return headings
    .split(/,\s/)
    .flatMap(headingsOf)
    .map((heading, index) => {
      const at = Number(offset) + Number(bit) / 8 + index * (stride ? Number(stride) * unit : step);
      return {
        heading,
        kind: kind as FieldKind,
        places: placesAt(Math.floor(at)),
        mask: 1 << ((at * 8) % 8),
        target,
      };
    });
}

export const LAYOUTS: ReadonlyMap<string, Layout> = new Map(
  RECORDS.split('\n# ')
    .slice(1)
    .flatMap((table) => {
      const [title, ...runs] = table.trim().slice(0, -1).split(/;\s/);
      const names = title.split(' ');
      const [size, fields] = [Number(names.pop()), runs.flatMap(fieldsOf)];
      return names.map((name): [string, Layout] => [
        name,
        { name, source: name === 'leveldefs' ? 'levels' : name, size, fields, codeFile: CODE_FILES[name] },
      ]);
    }),
);

const NUMBER_KINDS = new Set<FieldKind>(['u', 'total', 'flag', 'own', 'link', 'parameter', 'formula']);

export const holdsNumber = ({ kind }: Field): boolean => NUMBER_KINDS.has(kind);

/** All its bits: a link or a formula that is none. */
export const noneOf = ({ places }: Field): number => 2 ** (8 * places.length) - 1;

/** A compiled table: a count, and then its records. */
export class Records {
  readonly count: number;
  /** False for a file of another version of the game, or of a mod that has records of its own. */
  readonly fits: boolean;

  constructor(
    readonly layout: Layout,
    readonly bytes: Uint8Array,
  ) {
    this.count = bytes.length < COUNT_BYTES ? 0 : viewOf(bytes).getUint32(0, true);
    this.fits = bytes.length === this.startOf(this.count);
  }

  static blank(layout: Layout, count: number): Records {
    const bytes = new Uint8Array(COUNT_BYTES + count * layout.size);
    viewOf(bytes).setUint32(0, count, true);
    return new Records(layout, bytes);
  }

  record(row: number): Uint8Array {
    return this.bytes.subarray(this.startOf(row), this.startOf(row + 1));
  }

  read(row: number, field: Field): FieldValue {
    const [{ bytes }, { kind, places, mask }, start] = [this, field, this.startOf(row)];
    if (kind === 'flag') return bytes[start + places[0]] & mask ? 1 : 0;
    if (holdsNumber(field)) return places.reduceRight((value, at) => value * 256 + bytes[start + at], 0);
    let text = '';
    for (const at of places) {
      if (kind === 'text' && bytes[start + at] === 0) break;
      text += String.fromCharCode(bytes[start + at]);
    }
    return text;
  }

  write(row: number, { kind, places, mask }: Field, value: FieldValue): void {
    const [{ bytes }, start] = [this, this.startOf(row)];
    places.forEach((at, index) => {
      if (kind === 'flag') bytes[start + at] = (bytes[start + at] & ~mask) | (value ? mask : 0);
      else
        bytes[start + at] = typeof value === 'string' ? value.charCodeAt(index) || 0 : value >>> (8 * index);
    });
  }

  private startOf(row: number): number {
    return COUNT_BYTES + row * this.layout.size;
  }
}
