import { fail } from '../../base/problems';
import { lengthWithin } from '../../base/source';
import type { Wording } from '../../base/wording';
import { hexNumber } from '../../containers/shared/structure/fields';
import type { Archive, Entry } from '../../contracts/archive';
import {
  recordBytes,
  type Extent,
  type Oddity,
  type Part,
  type RecordTable,
  type Structure,
} from '../../contracts/structure';
import { phrase, type CardText, type Phrase } from '../../contracts/views/card';
import { ByteMap, type Owner, type Segment } from './byteMap';
import { structureLabels as labels, words } from './words';

export interface GridRow {
  /** In the whole table. */
  index: number;
  cells: CardText[];
  oddities: Oddity[];
  entry?: Entry;
  /** Where the row itself is stored. */
  record?: Extent;
  /** What it describes, as far as the file has it. */
  data?: Extent;
}

/** A table of the archive's own, or one that is worked out from them. */
export interface Grid {
  title: Wording;
  columns: Wording[];
  length: number;
  row(index: number): Omit<GridRow, 'index' | 'cells'> & { cells(): CardText[] };
}

export type RowChoice = 'all' | 'used' | 'odd';

/** Says what some bytes are. */
export interface Annotation extends Extent {
  kind: Part['kind'] | 'block' | 'gap' | 'padding' | 'overlap';
  label: CardText;
  /** Decrypted, where the bytes are not. */
  value?: CardText;
  entry?: Entry;
}

/** An archive's structure as grids, and as notes on its bytes. */
export class StructureView {
  readonly grids: Grid[];
  private readonly map: ByteMap;
  private readonly chosen = new Map<string, number[]>();

  constructor(
    private readonly structure: Structure,
    private readonly fileSize: number,
  ) {
    this.map = new ByteMap(structure, fileSize);
    this.grids = [
      this.layoutGrid(),
      this.fieldsGrid(),
      ...structure.tables.map((table) => this.tableGrid(table)),
    ];
  }

  /** `total` is how many there are of that choice. */
  rows(at: number, choice: RowChoice, from: number, count: number): { total: number; rows: GridRow[] } {
    const grid = this.grids[at];
    const indexes = choice === 'all' ? undefined : this.indexesOf(at, choice);
    const total = indexes?.length ?? grid.length;
    const rows = Array.from({ length: Math.max(0, Math.min(count, total - from)) }, (_, step) => {
      const index = indexes?.[from + step] ?? from + step;
      const row = grid.row(index);
      return { ...row, index, cells: row.cells() };
    });
    return { total, rows };
  }

  /** A field comes after the part or block that it lies in. */
  annotate(wanted: Extent): Annotation[] {
    return this.map.within(wanted).flatMap((segment) => {
      const whole = this.describe(segment);
      const start = Math.max(segment.offset, wanted.offset);
      const end = Math.min(segment.offset + segment.length, wanted.offset + wanted.length);
      const fields = this.fieldsOf(segment.owner, start, end).flatMap((field) => {
        const offset = Math.max(field.offset, segment.offset);
        const length = Math.min(field.offset + field.length, segment.offset + segment.length) - offset;
        return length > 0 && offset < end && offset + length > start
          ? { ...whole, ...field, offset, length }
          : [];
      });
      return [whole, ...fields];
    });
  }

  private indexesOf(at: number, choice: 'used' | 'odd'): number[] {
    const [grid, key] = [this.grids[at], `${at} ${choice}`];
    if (!this.chosen.has(key)) {
      const indexes = [];
      for (let index = 0; index < grid.length; index++) {
        const { oddities, entry, data } = grid.row(index);
        if (oddities.length > 0 || (choice === 'used' && (entry || data))) indexes.push(index);
      }
      this.chosen.set(key, indexes);
    }
    return this.chosen.get(key)!;
  }

  private labelOf(owner: Owner): Phrase {
    return typeof owner === 'number' ? phrase(labels.block, { index: String(owner) }) : owner.label;
  }

  private describe({ offset, length, owner, rival }: Segment): Annotation {
    if (owner === undefined) {
      const { alignment = 1 } = this.structure;
      const kind = length < alignment && (offset + length) % alignment === 0 ? 'padding' : 'gap';
      return { offset, length, kind, label: phrase(labels[kind]) };
    }
    const [label, entry] = [
      this.labelOf(owner),
      typeof owner === 'number' ? this.structure.block(owner)!.entry : undefined,
    ];
    return rival === undefined
      ? { offset, length, entry, label, kind: typeof owner === 'number' ? 'block' : owner.kind }
      : {
          offset,
          length,
          entry,
          kind: 'overlap',
          label: phrase(labels.both, { owner: label, rival: this.labelOf(rival) }),
        };
  }

  private fieldsOf(owner: Owner | undefined, start: number, end: number): Omit<Annotation, 'kind'>[] {
    if (owner === undefined) return [];
    const table = typeof owner === 'number' ? undefined : owner.table;
    if (table?.offset === undefined) {
      const fields = typeof owner === 'number' ? this.structure.block(owner)!.fields?.() : owner.fields;
      const part = this.labelOf(owner);
      return (fields ?? []).map((field) => ({
        ...field,
        label: phrase(labels.inPart, { part, field: field.label }),
      }));
    }

    const [size, fields] = [recordBytes(table), [] as Omit<Annotation, 'kind'>[]];
    const last = Math.min(table.length, (end - table.offset) / size);
    for (let index = Math.floor((start - table.offset) / size); index < last; index++) {
      const row = table.row(index);
      let offset = table.offset + index * size;
      for (const [column, value] of row.cells().entries()) {
        const { label, bytes } = table.columns[column];
        const names = { table: phrase(table.title), index: String(index), field: phrase(label) };
        fields.push({
          offset,
          length: bytes,
          label: phrase(labels.inRecord, names),
          value,
          entry: row.entry,
        });
        offset += bytes;
      }
    }
    return fields;
  }

  private layoutGrid(): Grid {
    const { segments, pastEnd } = this.map;
    return {
      title: labels.layout,
      columns: [labels.offset, labels.length, labels.holds],
      length: segments.length,
      row: (index) => {
        const { owner } = segments[index];
        const { offset, length, kind, label, entry } = this.describe(segments[index]);
        const oddities: Oddity[] = kind === 'gap' || kind === 'overlap' || kind === 'decoy' ? [kind] : [];
        if (owner !== undefined && pastEnd.has(owner)) oddities.push('pastEnd');
        if (typeof owner === 'number' && !entry) oddities.push('unused');
        return {
          entry,
          oddities,
          data: { offset, length },
          cells: () => [hexNumber(offset), String(length), label],
        };
      },
    };
  }

  private fieldsGrid(): Grid {
    const all = this.structure.parts
      .filter(({ kind }) => kind !== 'table')
      .flatMap(({ label, fields = [] }) => fields.map((field) => ({ part: label, ...field })));
    return {
      title: labels.fields,
      columns: [labels.offset, labels.part, labels.field, labels.value],
      length: all.length,
      row(index) {
        const { offset, length, part, label, value = '' } = all[index];
        return {
          oddities: [],
          data: { offset, length },
          cells: () => [hexNumber(offset), part, label, value],
        };
      },
    };
  }

  private tableGrid(table: RecordTable): Grid {
    const size = recordBytes(table);
    return {
      title: table.title,
      columns: table.columns.map(({ label }) => label),
      length: table.length,
      row: (index) => {
        const { block, entry, oddities, cells } = table.row(index);
        const found =
          block === undefined || block >= this.structure.blockCount ? undefined : this.structure.block(block);
        const length = found ? lengthWithin(this.fileSize, found.offset, found.length) : 0;
        if (found && length < found.length) oddities.push('pastEnd');
        if (found && this.map.overlapping.has(block!)) oddities.push('overlap');
        return {
          entry,
          oddities,
          cells,
          record:
            table.offset === undefined ? undefined : { offset: table.offset + index * size, length: size },
          data: length > 0 ? { offset: found!.offset, length } : undefined,
        };
      },
    };
  }
}

export async function structureOf(archive: Archive): Promise<Structure> {
  return (await (archive.container.structure ?? fail(words.noStructure))()).default(archive);
}

const views = new WeakMap<Archive, { revision?: number; view: Promise<StructureView> }>();

/** Kept until more is learnt of the archive's entries. */
export function structureViewOf(archive: Archive): Promise<StructureView> {
  const { revision, source } = archive;
  const kept = views.get(archive);
  if (kept && kept.revision === revision) return kept.view;

  const view = structureOf(archive).then((structure) => new StructureView(structure, source.size));
  views.set(archive, { revision, view });
  view.catch(() => views.delete(archive));
  return view;
}
