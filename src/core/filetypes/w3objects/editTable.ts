import { fail, refuse } from '../../base/problems';
import type { EditContext } from '../../contracts/fileType';
import type { TableEdit } from '../../contracts/views/table';
import { checkEdit, editRows } from '../shared/tables/editRows';
import { ReferredStrings } from '../wts/references';
import { FIELDS, isStoredAs } from './fields';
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
} from './objectData';
import { lockOf, newRepeat, repeatsAmong, rowsOf, rulesOf, type ColumnName, type ObjectRow } from './table';
import { storedValue, valueOf } from './values';
import { words } from './words';

type Typed = Partial<Record<ColumnName, string>>;

/** The editor's custom ids have a digit in second place, and none of the game's own has. */
const STOCK_ID = /^[A-Za-z]{2}/;

const NO_CHANGE: FieldChange = {
  field: '',
  type: 'text',
  level: 0,
  dataColumn: 0,
  value: new Uint8Array(),
  endMark: new Uint8Array(4),
};

/** The objects of a file while an edit makes new ones, and gives them other bases. */
class Objects {
  private readonly byId: Map<string, GameObject>;
  private readonly byField: Map<string, FieldChange>;
  /** Those that go to the end of the table that their ids now call for. */
  private readonly moved = new Set<GameObject>();

  constructor(private readonly tables: ObjectData['tables']) {
    const all = tables.flat();
    this.byId = new Map(all.map((object) => [idOf(object), object]));
    this.byField = new Map(all.flatMap(changesOf).map((change) => [change.field, change]));
  }

  /** What a row that becomes this field starts with. A map may have fields of its own, which its other rows show. */
  startOf(field: string, old: FieldChange, typed: Typed): Typed {
    const [facts, like] = [FIELDS.get(field), this.byField.get(field)];
    const known =
      facts ??
      (typeof like?.type === 'string' && { ...like, storedAs: like.type, hasLevels: like.level > 0 });
    if (!known && typed.Value && !typed.Type) fail(words.checkUnknownField, { field });
    const { storedAs = 'text', hasLevels = false, dataColumn = 0 } = known || {};
    return {
      Type: storedAs,
      Level: String(hasLevels ? Math.max(1, old.level) : 0),
      Data: String(dataColumn),
      // The old value means nothing in another type.
      ...((!known || storedAs !== old.type) && { Value: '' }),
    };
  }

  /** The object that a row of `old` belongs to now. A new one is the game's own, or else has the base of `old`. */
  ownerOf(old: GameObject | undefined, typed: Typed): GameObject {
    const id = typed.Object ?? (old ? idOf(old) : fail(words.objectId));
    const known = old && idOf(old) === id ? old : this.byId.get(id);
    const baseId = typed.Base ?? (known ?? (STOCK_ID.test(id) ? undefined : old))?.baseId ?? id;
    if (known?.baseId === baseId) return known;
    const ids = { baseId, newId: id === baseId ? NO_ID : id };
    const object = Object.assign(known ?? { sets: [{ flags: 0, changes: [] }] }, ids);
    const isInPlace = this.tables[ids.newId === NO_ID ? 0 : 1].includes(object);
    if (!isInPlace) this.moved.add(object);
    if (!known) this.byId.set(id, object);
    return object;
  }

  /** An object that has no row left is gone. */
  tablesWith(rows: ObjectRow[]): ObjectData['tables'] {
    const kept = new Map<GameObject, FieldChange[]>();
    for (const { object, change } of rows) {
      if (!kept.has(object)) kept.set(object, []);
      if (change) kept.get(object)!.push(change);
    }
    const rebuilt = (object: GameObject): GameObject =>
      object.sets.length === 1
        ? { ...object, sets: [{ ...object.sets[0], changes: kept.get(object)! }] }
        : object;
    return this.tables.map((objects, table) =>
      objects
        .filter((object) => !this.moved.has(object))
        .concat([...this.moved].filter(({ newId }) => (newId === NO_ID) === (table === 0)))
        .filter((object) => kept.has(object))
        .map(rebuilt),
    );
  }
}

/** A copy gets a text of its own, so that changing it leaves the first row's alone. */
function changed(old: FieldChange, typed: Typed, isCopy: boolean, strings: ReferredStrings): FieldChange {
  const type = (typed.Type ?? old.type) as ValueType;
  const stored = valueOf(old);
  const shown = strings.show(stored);
  const text = typed.Value ?? shown;
  const keepsValue = type === old.type && text === shown && (!isCopy || shown === stored);
  return {
    field: typed.Field ?? old.field,
    type,
    level: Number(typed.Level ?? old.level),
    dataColumn: Number(typed.Data ?? old.dataColumn),
    value: keepsValue ? old.value : storedValue(type, text, isCopy ? '' : stored, strings),
    endMark: old.endMark,
  };
}

/** Refuses what an edit would leave stored otherwise than its field demands. Faults that were there can stay. */
function checkStorage(
  { field, type, level, dataColumn }: FieldChange,
  old: FieldChange,
  hasLevels: boolean,
): void {
  const facts = FIELDS.get(field);
  if (!facts) return;
  const isNew = field !== old.field;
  const demand = (column: ColumnName, wanted: string | number): never =>
    fail(words.fieldDemands, { field, column, wanted: String(wanted) });
  if ((isNew || type !== old.type) && !isStoredAs(type, facts)) demand('Type', facts.storedAs);
  if (!hasLevels) return;
  if ((isNew || dataColumn !== old.dataColumn) && dataColumn !== facts.dataColumn)
    demand('Data', facts.dataColumn);
  if (!isNew && level === old.level) return;
  if (!facts.hasLevels && level !== 0) demand('Level', 0);
  if (facts.hasLevels && level === 0 && !facts.objects.includes('doodad')) demand('Level', '≥ 1');
}

export async function editTable(
  bytes: Uint8Array,
  edit: TableEdit,
  context: EditContext,
): Promise<Uint8Array> {
  const data = readObjectData(bytes, context.extension);
  const [rules, rows, objects] = [rulesOf(data), rowsOf(data), new Objects(data.tables)];
  const strings = await ReferredStrings.of(context);
  for (const index of edit.remove ?? [])
    if (rows[index]?.change) refuse(lockOf({ object: rows[index].object }));
  const edited = editRows<ObjectRow>(rows, checkEdit(rules, rows.length, edit), (row, cells, added) => {
    let typed: Typed = Object.fromEntries(
      Array.from(cells, ([column, text]) => [rules.header[column], text]),
    );
    const object = objects.ownerOf(row?.object, typed);
    refuse((row && lockOf(row)) ?? lockOf({ object }));
    if (!row?.change && !typed.Field) return typed.Value || typed.Type ? fail(words.noChanges) : { object };

    const old = row?.change ?? NO_CHANGE;
    if (typed.Field && typed.Field !== old.field)
      typed = { ...objects.startOf(typed.Field, old, typed), ...typed };
    const facts = FIELDS.get(typed.Field ?? old.field);
    if (facts && !isStoredAs(old.type, facts) && (added || typed.Value !== undefined))
      typed.Type ??= facts.storedAs;
    // The mark may be the id of the object that the row came from.
    const endMark = added || object !== row?.object ? NO_CHANGE.endMark : old.endMark;
    const change = changed({ ...old, endMark }, typed, Boolean(added), strings);
    checkStorage(change, old, data.hasLevels);
    return { object, change };
  });
  // A plain copy is the first step in adding a field. A save is refused until it has been told apart.
  const copies = edit.insert?.filter(({ cells = {} }) => Object.keys(cells).length === 0).length ?? 0;
  const [had, repeats] = [repeatsAmong(rows), repeatsAmong(edited)];
  if (repeats.length > had.length + copies) refuse(newRepeat(had, repeats)?.problem);
  strings.writeChanges(context);
  return writeObjectData({ ...data, tables: objects.tablesWith(edited) });
}
