import { valueOf } from '../../../filetypes/w3objects/values';
import { groupBy } from '../../../base/groupBy';
import { extensionOf } from '../../../base/paths';
import { readProfileLines, type ProfileLine } from '../../../filetypes/profile/values';
import { readSlk } from '../../../filetypes/slk/records';
import { FIELDS } from '../../../filetypes/w3objects/fields';
import {
  changesOf,
  idOf,
  readObjectData,
  type FieldChange,
  type GameObject,
  type ObjectData,
} from '../../../filetypes/w3objects/objectData';
import type { Kind } from './kinds';

// The three kinds of file that objects lie in, as the view and the audits both read them.

const slotKey = (field: string, level: number): string =>
  `${field} ${FIELDS.get(field)?.hasLevels === false ? 0 : level}`;

/** Of a field that is stored twice, the game keeps the last. */
export const changesAt = (objects: readonly GameObject[], field: string, level: number): FieldChange[] =>
  objects
    .flatMap(changesOf)
    .filter((change) => change.field === field && slotKey(field, change.level) === slotKey(field, level));

export class ObjectFile {
  readonly kind: Kind;
  readonly data: ObjectData;
  /** A faulty file has an id twice. */
  readonly objects: Map<string, GameObject[]>;
  private readonly slots = new Map<string, Map<string, FieldChange>>();

  constructor(
    readonly path: string,
    readonly bytes: Uint8Array,
  ) {
    this.kind = extensionOf(path) as Kind;
    this.data = readObjectData(bytes, this.kind);
    this.objects = groupBy(this.data.tables.flat(), idOf);
  }

  changesOf = (id: string): FieldChange[] => this.objects.get(id)?.flatMap(changesOf) ?? [];

  changeAt(id: string, field: string, level: number): FieldChange | undefined {
    if (!this.objects.has(id)) return undefined;
    if (!this.slots.has(id))
      this.slots.set(
        id,
        new Map(this.changesOf(id).map((change) => [slotKey(change.field, change.level), change])),
      );
    return this.slots.get(id)!.get(slotKey(field, level));
  }

  /** By id, a text that differs wherever the object does. */
  contents(): Map<string, string> {
    const spelt = (id: string): string =>
      this.changesOf(id)
        .map((change) => `${change.field}${change.level} ${valueOf(change)}`)
        .join('\0');
    return new Map(Array.from(this.objects, ([id, [{ baseId }]]) => [id, baseId + spelt(id)]));
  }
}

export class TableFile {
  readonly header: string[];
  readonly rows: string[][];
  /** By heading in lower case. */
  readonly columns: Map<string, number>;
  readonly rowsById: Map<string, number[]>;

  constructor(
    readonly path: string,
    readonly bytes: Uint8Array,
  ) {
    const { rules, rows } = readSlk(bytes, 'utf-8');
    [this.header, this.rows] = [rules.header, rows];
    this.columns = new Map(this.header.map((name, column) => [name.toLowerCase(), column]));
    this.rowsById = groupBy(rows.keys(), (row) => rows[row][0]);
    for (const blank of ['', undefined!]) this.rowsById.delete(blank);
  }

  /** Undefined where it lacks the row or the column, which is in lower case. */
  cell(id: string, heading: string): string | undefined {
    const column = this.columns.get(heading);
    const row = column === undefined ? undefined : this.rowsById.get(id)?.[0];
    return row === undefined ? undefined : (this.rows[row][column!] ?? '');
  }

  contents(): Map<string, string> {
    return new Map(Array.from(this.rowsById, ([id, [row]]) => [id, this.rows[row].join('\0')]));
  }
}

export class ProfileFile {
  readonly lines: ProfileLine[];
  readonly sections: Map<string, ProfileLine[]>;

  constructor(
    readonly path: string,
    readonly bytes: Uint8Array,
  ) {
    this.lines = readProfileLines(bytes);
    this.sections = groupBy(this.lines, ({ section }) => section);
  }

  contents(): Map<string, string> {
    const spelt = ({ name, levels }: ProfileLine): string =>
      `${name}=${levels.map(({ text }) => text).join('\0')}`;
    return new Map(Array.from(this.sections, ([id, lines]) => [id, lines.map(spelt).join('\n')]));
  }
}

export type SourceFile = ObjectFile | TableFile | ProfileFile;
