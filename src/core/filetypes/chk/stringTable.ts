import { concatBytes, fromByteString, toByteString } from '../../base/bytes';
import { fail } from '../../base/problems';
import { bytesOf, u16, u32, type FieldType } from '../shared/records/record';
import { overlaid, type Scenario, type ChkSection } from './sections';
import { words } from './words';

/** A count, an offset for each id from 1, then the strings. The game ignores the count, so protectors falsify it. */
export class StringTable {
  readonly layers: ChkSection[];
  readonly data: Uint8Array;
  private readonly entry: FieldType<number>;

  constructor({ sections }: Scenario) {
    this.layers = sections.STRx ?? sections['STR '] ?? [];
    this.entry = sections.STRx ? u32 : u16;
    this.data = overlaid(this.layers);
  }

  get count(): number {
    return this.numberAt(0) ?? 0;
  }

  /** Where the offsets end. */
  get textsAt(): number {
    return (this.count + 1) * this.entry.size;
  }

  /** False where its offset, or what that points at, lies past the table's end. */
  has(id: number): boolean {
    return id === 0 || (this.numberAt(id) ?? Infinity) <= this.data.length;
  }

  stringAt(id: number): Uint8Array {
    const rest = this.data.subarray((id > 0 ? this.numberAt(id) : undefined) ?? this.data.length);
    const end = rest.indexOf(0);
    return end < 0 ? rest : rest.subarray(0, end);
  }

  /** False where the offsets double as text, or these ids lie past the count: a new offset would change other strings. */
  isSound(ids: readonly number[]): boolean {
    const { count, textsAt, data } = this;
    const liesApart = (id: number): boolean =>
      this.numberAt(id)! >= textsAt || this.stringAt(id).length === 0;
    return textsAt <= data.length && ids.every((id) => id === 0 || (id <= count && liesApart(id)));
  }

  /** Strings can be each other's endings, so none is overwritten: new ones follow the old, while there is room. */
  with(changed: ReadonlyMap<number, Uint8Array>, usedIds: ReadonlySet<number>): Uint8Array {
    const count = [...changed.keys()].reduce((most, id) => Math.max(most, id), this.count);
    const ended = this.data.at(-1) === 0 ? this.data : concatBytes([this.data, Uint8Array.of(0)]);
    const appended = count === this.count ? this.appended(ended, changed) : undefined;
    return appended ?? this.repacked(count, changed, usedIds) ?? fail(words.noRoom);
  }

  /** Without repeats, and with only the strings that are in use. */
  private repacked(
    count: number,
    changed: ReadonlyMap<number, Uint8Array>,
    usedIds: ReadonlySet<number>,
  ): Uint8Array | undefined {
    const ids = Array.from({ length: count }, (_, index) => index + 1);
    const kept = (id: number): Uint8Array => (usedIds.has(id) ? this.stringAt(id) : new Uint8Array());
    const start = concatBytes([bytesOf(this.entry, count), new Uint8Array(count * this.entry.size)]);
    return this.appended(start, new Map(ids.map((id) => [id, changed.get(id) ?? kept(id)])));
  }

  private appended(start: Uint8Array, strings: ReadonlyMap<number, Uint8Array>): Uint8Array | undefined {
    const { entry } = this;
    const [table, offsets] = [start.slice(), new Map<string, number>()];
    let end = table.length;
    for (const [id, bytes] of strings) {
      const text = `${toByteString(bytes)}\0`;
      if (!offsets.has(text)) {
        if (end >= 256 ** entry.size) return undefined;
        offsets.set(text, end);
        end += text.length;
      }
      entry.write(table, id * entry.size, offsets.get(text)!);
    }
    return concatBytes([table, fromByteString([...offsets.keys()].join(''))]);
  }

  private numberAt(index: number): number | undefined {
    const { entry, data } = this;
    return (index + 1) * entry.size <= data.length ? entry.read(data, index * entry.size) : undefined;
  }
}
