import { groupBy } from '../../../base/groupBy';
import type { ObjectField } from '../../../contracts/objects';
import type { ProfileLine } from '../../../filetypes/profile/values';
import type { FieldFacts } from '../../../filetypes/w3objects/fields';
import { ProfileFile, TableFile } from './files';
import type { Kind } from './kinds';

/** A field, and where the game's tables keep it. */
export interface Spec extends FieldFacts {
  field: ObjectField;
  /** Its place in a value that two fields share, such as a button's column and row. */
  index?: number;
}

export interface KeyedLine {
  file: ProfileFile;
  line: ProfileLine;
}

/** Where one value lies, or would. `text` is as the game reads it. */
export type ValuePlace = { text?: string } & (
  | { table: TableFile; heading: string }
  /** `lines` are those that have the key, and `index` is absent where the value is all of a line. */
  | { section: KeyedLine[]; key: string; lines: KeyedLine[]; index?: number }
);

/** The tables write "-" or "_" for nothing, and the game reads what is no number as 0. */
function asRead(text: string, { storedAs }: FieldFacts): string {
  if (storedAs === 'text') return /^\s*[-_]?\s*$/.test(text) ? '' : text;
  const value = /^true$/i.test(text) ? 1 : parseFloat(text) || 0;
  return String(storedAs === 'int' ? Math.trunc(value) : value);
}

/** The SLK and text files that the game loads before any object data: its own, or an optimised map's. */
export class Tables {
  private readonly sections = new Map<string, KeyedLine[]>();
  private readonly keys = new Map<string, Map<string | undefined, KeyedLine[]>>();

  constructor(
    readonly byKind: Record<Kind, (TableFile | undefined)[]>,
    readonly profiles: ProfileFile[],
  ) {
    for (const file of profiles)
      for (const [id, lines] of file.sections)
        this.sections.set(id, (this.sections.get(id) ?? []).concat(lines.map((line) => ({ file, line }))));
  }

  /** The one that lists the objects. */
  main = (kind: Kind): TableFile | undefined => this.byKind[kind][0];

  has = (kind: Kind, id: string): boolean => this.main(kind)?.rowsById.has(id) ?? false;

  /** Patch 1.32 moved many columns from the tables to the text files, so a field is looked for in both. */
  find(kind: Kind, id: string, spec: Spec, level: number): ValuePlace | undefined {
    const number = spec.hasLevels ? String(level).padStart(kind === 'w3d' ? 2 : 1, '0') : '';
    const heading = spec.column.toLowerCase() + number;
    // UnitUI's "name" is not the one that players see.
    for (const table of spec.field.id === 'unam' ? [] : this.byKind[kind]) {
      const text = table?.cell(id, heading);
      if (text !== undefined) return { table: table!, heading, text: asRead(text, spec) };
    }
    return spec.table === 'Profile' ? this.findInProfiles(kind, id, spec, level, number) : undefined;
  }

  private findInProfiles(
    kind: Kind,
    id: string,
    spec: Spec,
    level: number,
    number: string,
  ): ValuePlace | undefined {
    const section = this.sections.get(id);
    if (!section || (spec.hasLevels && level === 0)) return undefined;
    if (!this.keys.has(id))
      this.keys.set(
        id,
        groupBy(section, ({ line }) => line.name?.toLowerCase()),
      );
    // Where a level is itself a list, each has a key of its own: Requires, Requires1.
    const hasKeyPerLevel = spec.hasLevels && (kind === 'w3d' || spec.type.endsWith('List'));
    const key = spec.column + (!hasKeyPerLevel ? '' : kind === 'w3d' ? number : level - 1 || '');
    const keys = this.keys.get(id)!;
    const lines = keys.get(key.toLowerCase()) ?? keys.get(`${key.toLowerCase()}:sd`) ?? [];
    if (hasKeyPerLevel && level > 1 && lines.length === 0) return undefined;
    const index = spec.hasLevels && !hasKeyPerLevel ? level - 1 : spec.index;
    const texts = lines.length > 0 ? lines[0].line.levels.map(({ text }) => text) : undefined;
    // The last level stands for those after it.
    const text =
      index === undefined ? texts?.join() : (texts?.[index] ?? (spec.hasLevels ? texts?.at(-1) : undefined));
    return { section, key, lines, index, text: text === undefined ? text : asRead(text, spec) };
  }
}
