import { pathKey } from '../../../base/paths';
import { fail, problem, type Problem } from '../../../base/problems';
import type { EditContext, Resolve } from '../../../contracts/fileType';
import type {
  GameObjects,
  ObjectCatalog,
  ObjectDetails,
  ObjectEdit,
  ObjectRef,
  ObjectSummary,
  ObjectUses,
  ObjectValue,
} from '../../../contracts/objects';
import { spellingsOf } from '../../../filetypes/shared/assetReferences';
import { listItems } from '../../../filetypes/shared/tables/fieldValues';
import { changesOf, NO_ID } from '../../../filetypes/w3objects/objectData';
import { lockOf } from '../../../filetypes/w3objects/table';
import { valueOf } from '../../../filetypes/w3objects/values';
import { ReferredStrings } from '../../../filetypes/wts/references';
import gameTexts from '../texts';
import { applyObjectEdit } from './editing';
import { describeKind, specsOf } from './fields';
import { ObjectFile, TableFile, type SourceFile } from './files';
import { ALL_KINDS, CUSTOM_ID, KINDS, objectFiles, stockIds, type Kind } from './kinds';
import { Tables, type Spec, type ValuePlace } from './tables';
import { usesOf } from './uses';
import { words } from './words';

/** One file of object data, with the texts that it refers to. */
export interface DataLayer {
  file: ObjectFile;
  strings?: ReferredStrings;
  isOwn: boolean;
}

export interface Gathered {
  own: Resolve;
  /** Of the archive's own object data. Absent where the game would read none from it. */
  stem?: string;
  /** The one that the game reads last comes first. */
  layers: DataLayer[];
  /** As the game will load them. */
  tables: Tables;
  /** As they are without this archive. */
  stock: Tables;
  metadata: Record<Kind, TableFile | undefined>;
  /** By their `WESTRING_` keys. */
  editorTexts: Map<string, string>;
  mapStrings?: ReferredStrings;
  ownFiles: Set<SourceFile>;
  unread: ObjectCatalog['unread'];
}

/** An object, and what it inherits from. */
export interface Lineage {
  kind: Kind;
  id: string;
  /** The object data that has a say, nearest first, each with the id that counts there. */
  steps: (DataLayer & { id: string })[];
  /** Its id in the tables. */
  root: string;
}

/** Real abilities have a few hundred at most. A level past this shows only where a value is stored for it. */
const MOST_LEVELS_LISTED = 1000;

const plain = (text = ''): string =>
  text
    .replace(/\|(c[\da-f]{8}|r)/gi, '')
    .replace(/\|n|\n/gi, ' ')
    .trim();

export class MapObjects implements GameObjects {
  readonly catalog: ObjectCatalog;
  readonly specs = {} as Record<Kind, Map<string, Spec>>;
  private readonly fieldsByRoot = new Map<string, Set<Spec>>();

  constructor(readonly gathered: Gathered) {
    const { layers, metadata, stock, unread } = gathered;
    for (const kind of ALL_KINDS) {
      const stored = layers.flatMap(({ file }) =>
        file.kind === kind ? file.data.tables.flat().flatMap(changesOf) : [],
      );
      this.specs[kind] = specsOf(kind, metadata[kind], stored, (key) => this.editorText(key));
    }
    const hasStock = stock.main('w3u') && stock.profiles.length > 0;
    this.catalog = {
      kinds: ALL_KINDS.map((kind) =>
        describeKind(kind, this.specs[kind], Boolean(gathered.tables.main(kind))),
      ),
      objects: ALL_KINDS.flatMap((kind) =>
        this.idsOf(kind).map((id) => this.summaryOf(this.lineageOf(kind, id))),
      ),
      markup: gameTexts.markup,
      lacksStock: hasStock || !gathered.stem ? undefined : problem(words.lacksStockObjects),
      unread,
    };
  }

  kindOf({ kind }: Pick<ObjectRef, 'kind'>): Kind {
    const kinds = ALL_KINDS.map((each) => KINDS[each].id);
    return ALL_KINDS[kinds.indexOf(kind)] ?? fail(words.noSuchKind, { kind, kinds: kinds.join(', ') });
  }

  private idsOf(kind: Kind): string[] {
    const { layers, tables } = this.gathered;
    const stored = layers
      .toReversed()
      .flatMap(({ file }) => (file.kind === kind ? [...file.objects.keys()] : []));
    return [...new Set([...stored, ...(tables.main(kind)?.rowsById.keys() ?? [])])];
  }

  isListed(kind: Kind, id: string): boolean {
    const { layers, tables } = this.gathered;
    return tables.has(kind, id) || layers.some(({ file }) => file.kind === kind && file.objects.has(id));
  }

  /** Without the game's table, any id that looks like one of its own may be one. */
  mayExist = (kind: Kind, id: string): boolean =>
    this.isListed(kind, id) || (!this.gathered.tables.main(kind) && stockIds(kind).test(id));

  mayHave = (object: ObjectRef): boolean => this.mayExist(this.kindOf(object), object.id);

  /** A custom object is a copy of its base as that was before the object's own file was read. */
  lineageOf(kind: Kind, id: string): Lineage {
    const steps: Lineage['steps'] = [];
    let root = id;
    for (const isOwn of [true, false]) {
      const layers = this.gathered.layers.filter(
        (layer) => layer.isOwn === isOwn && layer.file.kind === kind && layer.file.objects.has(root),
      );
      steps.push(...layers.map((layer) => ({ ...layer, id: root })));
      root = layers.at(-1)?.file.objects.get(root)![0].baseId ?? root;
    }
    return { kind, id, steps, root };
  }

  existing(object: ObjectRef): Lineage {
    const kind = this.kindOf(object);
    return this.mayExist(kind, object.id)
      ? this.lineageOf(kind, object.id)
      : fail(words.objectUnknown, { id: object.id });
  }

  private editorText(text: string): string {
    const { editorTexts } = this.gathered;
    const once = (key: string): string =>
      key.startsWith('WESTRING_') ? (editorTexts.get(key.toUpperCase()) ?? key) : key;
    return once(once(text));
  }

  /** The archive's own file that has this place. */
  ownFileOf(place: ValuePlace | undefined): SourceFile | undefined {
    const file = place && ('table' in place ? place.table : (place.lines[0] ?? place.section[0]).file);
    return file && this.gathered.ownFiles.has(file) ? file : undefined;
  }

  valueAt({ kind, id, steps, root }: Lineage, spec: Spec, level: number): ObjectValue | undefined {
    const { tables, mapStrings } = this.gathered;
    const ofGame = this.gathered.stock.find(kind, root, spec, level)?.text;
    const stock = ofGame && this.editorText(ofGame);
    for (const step of steps) {
      const change = step.file.changeAt(step.id, spec.field.id, level);
      if (!change) continue;
      const text = this.editorText(step.strings?.show(valueOf(change)) ?? valueOf(change));
      return step.isOwn ? { text, stock, path: step.file.path, canReset: true } : { text, stock };
    }
    const place = tables.find(kind, root, spec, level);
    if (place?.text === undefined) return undefined;
    const text =
      spec.storedAs === 'text' ? this.editorText(mapStrings?.show(place.text) ?? place.text) : place.text;
    const path = root === id ? this.ownFileOf(place)?.path : undefined;
    return { text, stock, path, canReset: path !== undefined && stock !== undefined && stock !== text };
  }

  private firstText(object: Lineage, field: string | undefined): string | undefined {
    const spec = this.specs[object.kind].get(field ?? '');
    return spec && this.valueAt(object, spec, Number(spec.hasLevels))?.text;
  }

  private summaryOf(object: Lineage): ObjectSummary {
    const { kind, id, steps, root } = object;
    const { tables, stock, ownFiles } = this.gathered;
    const { names, aliases = [], tooltips = [], icon } = KINDS[kind];
    const textsOf = (fields: string[]): string[] =>
      fields.flatMap((field) => plain(this.firstText(object, field)).replace(/^WESTRING_.*/, '') || []);
    const isInOwnTable = tables.has(kind, id) && ownFiles.has(tables.main(kind)!);
    const [name] = textsOf(names);
    const hint = name
      ? []
      : textsOf(tooltips)
          .slice(0, 1)
          .map((text) => text.replace(/[\s-]*\[.*\]$/, ''));
    return {
      kind: KINDS[kind].id,
      id,
      name,
      alias: [...new Set([...hint, ...textsOf(aliases)].flatMap(listItems))].join(', ') || undefined,
      icon: this.firstText(object, icon) || undefined,
      base: root === id ? undefined : root,
      isOwn: isInOwnTable || steps.some(({ isOwn }) => isOwn),
      isCustom:
        root !== id || (isInOwnTable && (stock.main(kind) ? !stock.has(kind, id) : CUSTOM_ID.test(id))),
    };
  }

  /** An ability's data fields go by its id, or else by the code that it shares with others. */
  private usualFields({ kind, root }: Lineage): Set<Spec> {
    const table = this.gathered.tables.main(kind);
    const code = table?.cell(root, 'code');
    const key = `${kind} ${kind === 'w3a' ? (CUSTOM_ID.test(root) ? code : root) : ''}`;
    if (!this.fieldsByRoot.has(key)) {
      const all = [...this.specs[kind].values()];
      const fieldsOf = (ids: (string | undefined)[]): Spec[] =>
        all.filter(({ onlyFor }) => onlyFor?.some((id) => ids.includes(id)));
      const twins = (): string[] =>
        code ? [...table!.rowsById.keys()].filter((id) => table!.cell(id, 'code') === code) : [];
      const special =
        [fieldsOf([root]), fieldsOf([code])].find(({ length }) => length > 0) ?? fieldsOf(twins());
      const byColumn = new Map(special.toReversed().map((spec) => [spec.column, spec]));
      this.fieldsByRoot.set(
        key,
        new Set(all.filter((spec) => !spec.onlyFor || byColumn.get(spec.column) === spec)),
      );
    }
    return this.fieldsByRoot.get(key)!;
  }

  /** A stored field of another ability takes the place of this one's field in the same data column. */
  fieldsOf(object: Lineage): Spec[] {
    const [usual, specs] = [this.usualFields(object), this.specs[object.kind]];
    const stored = new Set(
      object.steps.flatMap(({ file, id }) => file.changesOf(id).map(({ field }) => specs.get(field)!)),
    );
    if ([...stored].every((spec) => usual.has(spec))) return [...usual];
    const taken = new Set(Array.from(stored, ({ field }) => field.column?.id));
    return [...specs.values()].filter(
      (spec) => stored.has(spec) || (usual.has(spec) && !(spec.field.column && taken.has(spec.column))),
    );
  }

  /** Undefined where no open archive says. */
  levelCountOf(object: Lineage): number | undefined {
    const text = this.firstText(object, KINDS[object.kind].levelCount);
    return text === undefined ? undefined : Math.max(1, Number(text) || 1);
  }

  levelsOf(object: Lineage): number[] {
    if (!KINDS[object.kind].levelCount) return [];
    const stored = object.steps.flatMap(({ file, id }) =>
      file
        .changesOf(id)
        .flatMap(({ field, level }) => (this.specs[object.kind].get(field)!.hasLevels ? level : [])),
    );
    const count = this.levelCountOf(object) ?? stored.reduce((most, level) => Math.max(most, level), 1);
    const listed = Array.from({ length: Math.min(count, MOST_LEVELS_LISTED) }, (_, index) => index + 1);
    return [...new Set([...listed, ...stored])].sort((a, b) => a - b);
  }

  /** Writing a new file in place of one that cannot be read would lose what is in it. */
  readOnlyReason({ kind, id, steps }: Lineage): Problem | undefined {
    const { stem = '', unread } = this.gathered;
    const damaged = unread.find(({ path }) => objectFiles(stem, kind).includes(path));
    if (damaged) return problem(words.objectFileUnread, { path: damaged.path });
    const objects = steps.flatMap(({ file, isOwn }) => (isOwn ? file.objects.get(id)! : []));
    return objects.map((object) => lockOf({ object })).find(Boolean);
  }

  describe(wanted: ObjectRef): ObjectDetails {
    const object = this.existing(wanted);
    const levels = this.levelsOf(object);
    const fields: ObjectDetails['fields'] = new Map();
    for (const spec of this.fieldsOf(object)) {
      const values: Record<number, ObjectValue> = {};
      for (const level of spec.hasLevels ? levels : [0]) {
        const value = this.valueAt(object, spec, level);
        if (value) values[level] = value;
      }
      fields.set(spec.field.id, values);
    }
    return {
      levels,
      mayHaveMoreLevels: levels.length > 0 && this.levelCountOf(object) === undefined,
      fields,
      readOnly: this.readOnlyReason(object),
      canRemove: object.steps.some(
        ({ isOwn, file }) => isOwn && file.objects.get(object.id)![0].newId !== NO_ID,
      ),
    };
  }

  changedSince(before: MapObjects): ObjectRef[] {
    const [olds, news] = [before.gathered.ownFiles, this.gathered.ownFiles];
    const ids = new Set<string>();
    for (const path of new Set([...olds, ...news].map((file) => pathKey(file.path)))) {
      const [old, now] = [olds, news].map((files) => [...files].find((file) => pathKey(file.path) === path));
      // Any text of object data may have changed in the wts.
      if (now instanceof ObjectFile) for (const id of now.objects.keys()) ids.add(id);
      if (old === now) continue;
      const [was, is] = [old, now].map((file) => file?.contents() ?? new Map<string, string>());
      for (const id of [...was.keys(), ...is.keys()]) if (was.get(id) !== is.get(id)) ids.add(id);
    }
    const all = [...this.catalog.objects, ...before.catalog.objects].filter(({ id }) => ids.has(id));
    return [...new Map(all.map(({ kind, id }) => [`${kind} ${id}`, { kind, id }])).values()];
  }

  /** The text files ignore case. A campaign counts from the other end, away from the ids that its maps have. */
  freeId(base: ObjectRef): string {
    const letter = KINDS[this.kindOf(base)].letter ?? (/^[a-z]/i.test(base.id) ? base.id[0] : 'h');
    const taken = new Set(this.catalog.objects.map(({ id }) => id.toLowerCase()));
    const [first, step] = this.gathered.stem === 'war3campaign' ? [36 ** 2 - 1, 36 ** 3 - 1] : [0, 1];
    for (let count = 0; count < 36 ** 3; count++) {
      const id = letter + ((first + count * step) % 36 ** 3).toString(36).toUpperCase().padStart(3, '0');
      if (!taken.has(id.toLowerCase())) return id;
    }
    return fail(words.noFreeId);
  }

  pathsOf = (kind: 'picture' | 'model', text: string): string[] =>
    spellingsOf({ path: text.split(',')[0], kind });

  usesOf = (object: ObjectRef): Promise<ObjectUses> => usesOf(this, object);

  apply = (edit: ObjectEdit, write: EditContext['write']): Promise<void> =>
    applyObjectEdit(this, edit, write);
}
