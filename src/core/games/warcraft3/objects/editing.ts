import { groupBy } from '../../../base/groupBy';
import { pathKey } from '../../../base/paths';
import { fail, followedBy, problem, refuse, toLocalProblem } from '../../../base/problems';
import { decodeText } from '../../../base/text';
import type { EditContext } from '../../../contracts/fileType';
import type { ObjectChange, ObjectEdit, ObjectRef } from '../../../contracts/objects';
import type { CellEdit } from '../../../contracts/views/table';
import { storedLevel, VALUE_RULE } from '../../../filetypes/profile/values';
import { objectionTo, ruleHolding } from '../../../filetypes/shared/playerTexts/rules';
import { spliced, type TextSpan } from '../../../filetypes/shared/playerTexts/spans';
import { fitField, listItems } from '../../../filetypes/shared/tables/fieldValues';
import { editSlk } from '../../../filetypes/slk/edit';
import { FIELDS } from '../../../filetypes/w3objects/fields';
import {
  changesOf,
  idOf,
  NO_ID,
  readObjectData,
  writeObjectData,
  type FieldChange,
  type GameObject,
  type ObjectData,
  type ValueType,
} from '../../../filetypes/w3objects/objectData';
import { lockOf } from '../../../filetypes/w3objects/table';
import { storedNumber, storedValue, TEXT_RULE, valueOf } from '../../../filetypes/w3objects/values';
import { words as objectWords } from '../../../filetypes/w3objects/words';
import { referredKey, ReferredStrings } from '../../../filetypes/wts/references';
import { optionalPart } from '../../shared/optionalPart';
import { changesAt, ObjectFile, TableFile } from './files';
import { KINDS, KINDS_BY_TYPE, NO_OBJECT, objectFiles, type Kind } from './kinds';
import type { DataLayer, Lineage, MapObjects } from './mapObjects';
import type { KeyedLine, Spec, ValuePlace } from './tables';
import { words } from './words';

type Setting = Extract<ObjectChange, { action: 'set' }>;
type TextPlace = Extract<ValuePlace, { section: unknown }>;

const MOST_LEVELS = 100_000;

/** One file of object data while it is changed. */
class OpenData {
  readonly data: ObjectData;
  readonly objects: Map<string, GameObject[]>;

  constructor(kind: Kind, file?: ObjectFile) {
    // Version 2 with two empty tables, which every patch of the expansion reads.
    this.data = readObjectData(file?.bytes ?? Uint8Array.of(2, ...Array<number>(11).fill(0)), kind);
    this.objects = groupBy(this.data.tables.flat(), idOf);
  }

  add(id: string, baseId: string): GameObject {
    if (!this.objects.has(id)) {
      const object = { baseId, newId: id === baseId ? NO_ID : id, sets: [{ flags: 0, changes: [] }] };
      this.data.tables[Number(id !== baseId)].push(object);
      this.objects.set(id, [object]);
    }
    return this.objects.get(id)!.at(-1)!;
  }

  remove(id: string): void {
    this.data.tables = this.data.tables.map((objects) => objects.filter((object) => idOf(object) !== id));
    this.objects.delete(id);
  }
}

/** The changes to one key of a text file, by their place in its value. */
interface LineEdit {
  place: TextPlace;
  texts: Map<number | undefined, string>;
  spec: Spec;
  levelCount: number;
}

/** `line` has the key, or else is its section's heading. */
function spliceFor(
  { place: { lines, key }, texts, spec, levelCount }: LineEdit,
  { file, line }: KeyedLine,
): [Pick<TextSpan, 'start' | 'end'>, string] {
  const old = lines.length > 0 ? line.levels : [];
  const parts = old.map(({ start, end }) => decodeText(file.bytes.subarray(start, end), 'utf-8'));
  const { kind } = spec.field.type;
  // The game splits a list, and a hero's names, at commas outside quotes.
  const isList = kind !== 'text' || /List$/.test(spec.type);
  const whole = texts.get(undefined);
  if (whole !== undefined) {
    const items = isList && !old[0]?.isQuoted ? whole.split(',') : [whole];
    parts.splice(0, Infinity, ...items.map((item) => storedLevel(item, old[0]?.isQuoted)));
  } else {
    // The last level stands for those after it, which must stay as they were.
    const last = Math.max(...(texts.keys() as Iterable<number>));
    const filler = spec.hasLevels ? (parts.at(-1) ?? '""') : spec.storedAs === 'text' ? '""' : '0';
    const length = spec.hasLevels ? Math.max(last + 1, Math.min(last + 2, levelCount)) : last + 1;
    while (parts.length < length) parts.push(filler);
    for (const [index, text] of texts) parts[index!] = storedLevel(text, old[index!]?.isQuoted);
  }
  if (old.length > 0) return [{ start: old[0].start, end: old.at(-1)!.end }, parts.join()];
  const lineEnd = file.bytes[line.end] === 0x0a ? '\n' : '\r\n';
  return [{ start: line.end, end: line.end }, `${lineEnd}${key}=${parts.join()}`];
}

/** One edit under way. A value is changed where it lies. One that the archive lacks goes into its object data. */
class Editing {
  private readonly opened = new Map<string, OpenData>();
  private readonly cells = new Map<TableFile, CellEdit[]>();
  private readonly lines = new Map<string, LineEdit>();
  private readonly fields = new Map<string, Spec[]>();
  private readonly levelCounts = new Map<string, number>();
  private references?: Map<string | undefined, unknown[]>;

  constructor(
    private readonly map: MapObjects,
    private readonly edit: ObjectEdit,
    private readonly strings?: ReferredStrings,
  ) {
    for (const change of edit.changes)
      if (change.action === 'set' && change.field === KINDS[map.kindOf(change)].levelCount)
        this.levelCounts.set(change.kind + change.id, Number(change.text));
  }

  private ownLayers = (kind?: Kind): DataLayer[] =>
    this.map.gathered.layers.filter(({ file, isOwn }) => isOwn && file.kind === (kind ?? file.kind));

  private open(kind: Kind, path: string): OpenData {
    const { file } = this.ownLayers(kind).find((layer) => pathKey(layer.file.path) === pathKey(path)) ?? {};
    if (!this.opened.has(file?.path ?? path)) this.opened.set(file?.path ?? path, new OpenData(kind, file));
    return this.opened.get(file?.path ?? path)!;
  }

  /** The first, and the skin file if there is one. Both list every custom object. */
  private dataFiles(kind: Kind): string[] {
    const paths = objectFiles(this.map.gathered.stem ?? fail(words.noPlaceForField), kind);
    return paths.filter(
      (path, index) =>
        index === 0 || this.ownLayers(kind).some(({ file }) => pathKey(file.path) === pathKey(path)),
    );
  }

  /** A text of the wts that several fields share stays as it is for the others. */
  private bytesFor(type: ValueType, text: string, old?: FieldChange): Uint8Array {
    if (type !== 'text') return storedNumber(type, text);
    this.references ??= groupBy(
      this.ownLayers().flatMap(({ file }) => file.data.tables.flat().flatMap(changesOf)),
      (change) => (change.type === 'text' ? referredKey(valueOf(change)) : undefined),
    );
    const stored = old?.type === 'text' ? valueOf(old) : '';
    const isShared = referredKey(stored) && this.references.get(referredKey(stored))?.length !== 1;
    const strings = this.strings ?? fail(words.objectFileUnread, { path: `${this.map.gathered.stem}.wts` });
    return storedValue(type, text, isShared ? '' : stored, strings);
  }

  private store({ kind, id, steps }: Lineage, spec: Spec, level: number, text: string): void {
    const { storedAs: type, dataColumn, table, category, field } = spec;
    const holder = steps.find(({ file, isOwn }) => isOwn && file.changeAt(id, field.id, level));
    const paths = this.dataFiles(kind);
    const isSkin = table === 'Profile' && category !== 'tech';
    const data = this.open(kind, holder?.file.path ?? paths.at(isSkin ? -1 : 0)!);
    const baseId = steps.find(({ isOwn }) => isOwn)?.file.objects.get(id)![0].baseId ?? id;
    const object = data.add(id, baseId);
    const olds = changesAt(data.objects.get(id)!, field.id, level);
    const old = olds.at(-1);
    refuse(lockOf({ object, change: old }));
    const value = this.bytesFor(type, text, old);
    for (const change of olds)
      Object.assign(change, { type, value, dataColumn: dataColumn || change.dataColumn });
    if (!old)
      object.sets[0].changes.push({
        field: field.id,
        type,
        level,
        dataColumn,
        value,
        endMark: new Uint8Array(4),
      });
  }

  /** A stock object that is left without a change goes too. */
  private drop({ kind, id, steps }: Lineage, field: string, level: number): void {
    for (const { file } of steps.filter((step) => step.isOwn && step.file.changeAt(id, field, level))) {
      const data = this.open(kind, file.path);
      const objects = data.objects.get(id) ?? [];
      const gone = changesAt(objects, field, level);
      for (const set of objects.flatMap(({ sets }) => sets))
        set.changes = set.changes.filter((change) => !gone.includes(change));
      if (objects.every((object) => object.newId === NO_ID && changesOf(object).length === 0))
        data.remove(id);
    }
  }

  private storeInTables(object: Lineage, place: ValuePlace, spec: Spec, text: string): void {
    if ('table' in place) {
      const { table, heading } = place;
      const column = table.columns.get(heading)!;
      if (!this.cells.has(table)) this.cells.set(table, []);
      for (const row of table.rowsById.get(object.id)!)
        this.cells.get(table)!.push({ row, column, text: text.replaceAll('\n', '|n') });
      return;
    }
    refuse(objectionTo(text, VALUE_RULE));
    const key = `${object.id} ${place.key}`;
    if (!this.lines.has(key))
      this.lines.set(key, { place, spec, texts: new Map(), levelCount: this.map.levelCountOf(object) ?? 1 });
    this.lines.get(key)!.texts.set(place.index, text);
  }

  private specFor(object: Lineage, { kind, id, field, level, text }: Setting): Spec {
    if (!this.fields.has(kind + id)) this.fields.set(kind + id, this.map.fieldsOf(object));
    const spec =
      this.fields.get(kind + id)!.find((each) => each.field.id === field) ??
      fail(words.notItsField, { field, id });
    if (!spec.hasLevels) return level === 0 ? spec : fail(words.fieldLacksLevels, { field });
    const known = this.edit.pastLimits
      ? undefined
      : this.levelCounts.get(kind + id) || this.map.levelCountOf(object);
    const count = Math.min(known ?? MOST_LEVELS, MOST_LEVELS);
    const isLevel = Number.isInteger(level) && level >= 1 && (level <= count || text === undefined);
    return isLevel || this.map.levelsOf(object).includes(level)
      ? spec
      : fail(words.noSuchLevel, { field, count });
  }

  /** What only the map can say: whether the ids that a value adds are those of objects. */
  private checkIds({ type }: Spec, text: string, former: string): void {
    const kinds = KINDS_BY_TYPE.get(type)!;
    for (const id of listItems(text)) {
      if (listItems(former).includes(id) || NO_OBJECT.test(id)) continue;
      const fits = this.edit.pastLimits ? id.length === 4 : kinds.some((kind) => this.map.mayExist(kind, id));
      if (!fits) fail(words.objectUnknown, { id });
    }
  }

  set(setting: Setting): void {
    const { map } = this;
    const object = map.existing(setting);
    refuse(map.readOnlyReason(object));
    const [spec, { level }] = [this.specFor(object, setting), setting];
    const { type, id: field } = spec.field;
    const former = map.valueAt(object, spec, level);
    if (setting.text !== undefined && setting.text === former?.text) return;
    let text = setting.text && fitField(type, setting.text, former?.text, this.edit.pastLimits);
    if (text === '' && spec.storedAs !== 'text') text = undefined;
    if (text !== undefined && text === former?.text) return;
    if (text && type.kind === 'objects') this.checkIds(spec, text, former?.text ?? '');

    const isInData =
      object.root !== object.id || object.steps.some(({ file, id }) => file.changeAt(id, field, level));
    const place = isInData ? undefined : map.gathered.tables.find(object.kind, object.id, spec, level);
    // Only object data can move a text that is too long to the wts.
    const isMoved = map.gathered.stem && ruleHolding(text ?? '', TEXT_RULE) !== TEXT_RULE;
    if (map.ownFileOf(place) && !isMoved) {
      if (text === undefined && !former) return;
      // The game would read a blank as 0. Only a key of a text file can have been absent, which a revert asks for.
      const mayBeBlank =
        former?.text === '' || former?.text === '0' || (this.edit.pastLimits && 'key' in place!);
      this.storeInTables(
        object,
        place!,
        spec,
        text ?? former?.stock ?? (mayBeBlank ? '' : fail(words.nothingToInherit)),
      );
    } else if (text === undefined) this.drop(object, field, level);
    else this.store(object, spec, level, text);
  }

  /** It starts as its base is in this map. */
  create({ kind: kindId, id, base, name }: Extract<ObjectChange, { action: 'create' }>): void {
    const { map } = this;
    const model = map.existing({ kind: kindId, id: base });
    const { kind } = model;
    refuse(map.readOnlyReason(model));
    if (!/^\w{4}$/.test(id)) fail(objectWords.objectId);
    const isTaken =
      map.catalog.objects.some((object) => object.id === id) ||
      [...this.opened.values()].some(({ objects }) => objects.has(id));
    if (isTaken || id === base) fail(words.objectIdTaken, { id });
    const own = model.steps.filter(({ isOwn }) => isOwn);
    const baseId = own.at(-1)?.file.objects.get(base)![0].baseId ?? base;
    const copies = this.dataFiles(kind).map((path) => {
      const copy = this.open(kind, path).add(id, baseId);
      const { file, strings } = own.find((step) => pathKey(step.file.path) === pathKey(path)) ?? {};
      const changes = file
        ?.changesOf(base)
        .filter((change) => file.changeAt(base, change.field, change.level) === change);
      // Its texts are its own, so that changing one leaves the base's alone.
      copy.sets[0].changes = (changes ?? []).map((change) => {
        const isReference = change.type === 'text' && referredKey(valueOf(change));
        const value =
          isReference && strings ? this.bytesFor('text', strings.show(valueOf(change))) : change.value;
        return { ...change, value, endMark: new Uint8Array(4) };
      });
      return copy;
    });
    if (!name) return;
    const [field] = KINDS[kind].names;
    const level = Number(FIELDS.get(field)!.hasLevels);
    const value = this.bytesFor('text', fitField({ kind: 'text' }, name));
    const olds = changesAt(copies, field, level);
    for (const change of olds) Object.assign(change, { type: 'text', value });
    if (olds.length === 0)
      copies.at(-1)!.sets[0].changes.push({
        field,
        type: 'text',
        level,
        dataColumn: 0,
        value,
        endMark: new Uint8Array(4),
      });
  }

  remove(wanted: ObjectRef): void {
    const { canRemove, readOnly } = this.map.describe(wanted);
    refuse(readOnly);
    if (!canRemove) fail(words.notRemovable, { id: wanted.id });
    const { kind, id, steps } = this.map.existing(wanted);
    for (const { file } of steps.filter(({ isOwn }) => isOwn)) this.open(kind, file.path).remove(id);
  }

  async finish(write: EditContext['write']): Promise<void> {
    for (const [path, { data }] of this.opened) write(path, writeObjectData(data));
    for (const [{ path, bytes }, cells] of this.cells) write(path, await editSlk(bytes, 'utf-8', { cells }));
    const targets = [...this.lines.values()].flatMap((edit) =>
      (edit.place.lines.length > 0 ? edit.place.lines : edit.place.section.slice(0, 1))
        .filter(({ file }) => this.map.gathered.ownFiles.has(file))
        .map((line) => ({ file: line.file, splice: spliceFor(edit, line) })),
    );
    for (const [{ path, bytes }, own] of groupBy(targets, ({ file }) => file))
      write(
        path,
        spliced(
          bytes,
          own.map(({ splice }) => splice).sort(([a], [b]) => a.start - b.start),
        ),
      );
    this.strings?.writeChanges({ write });
  }
}

export async function applyObjectEdit(
  map: MapObjects,
  edit: ObjectEdit,
  write: EditContext['write'],
): Promise<void> {
  const { stem = '', own } = map.gathered;
  const editing = new Editing(
    map,
    edit,
    await optionalPart([], () => ReferredStrings.of({ path: stem, resolve: own })),
  );
  // Of two changes to one value, the later counts.
  const keyOf = (change: ObjectChange, index: number): string | number =>
    change.action === 'set' ? [change.kind, change.id, change.field, change.level].join() : index;
  for (const change of new Map(edit.changes.map((each, index) => [keyOf(each, index), each])).values()) {
    try {
      if (change.action === 'set') editing.set(change);
      else if (change.action === 'create') editing.create(change);
      else editing.remove(change);
    } catch (error) {
      if (change.action !== 'set' || edit.changes.length === 1) throw error;
      // Among many values, the refusal must say which.
      const place = [change.id, change.field, change.level || []].flat().join(' › ');
      refuse(followedBy(toLocalProblem(error), problem(words.refusedAt, { place })));
    }
  }
  await editing.finish(write);
}
