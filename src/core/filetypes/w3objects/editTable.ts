import type { EditContext } from '../../contracts/fileType';
import type { TableEdit } from '../../contracts/views/table';
import { refuse } from '../shared/tables/cellRules';
import { checkEdit, editRows } from '../shared/tables/editRows';
import { ReferredStrings } from '../wts/references';
import { readObjectData, writeObjectData, type FieldChange, type GameObject } from './objectData';
import { lockOf, rowsOf, rulesOf, type ColumnName, type ObjectRow } from './table';
import { storedValue, valueOf } from './values';

type Typed = Partial<Record<ColumnName, string>>;

/** A copy gets a text of its own, so that changing it leaves the first row's alone. */
function changed(old: FieldChange, typed: Typed, isCopy: boolean, strings: ReferredStrings): FieldChange {
  const type = (typed.Type ?? old.type) as FieldChange['type'];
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
    endMark: isCopy ? new Uint8Array(4) : old.endMark,
  };
}

/** An object whose last row is deleted goes with it. */
export async function editTable(
  bytes: Uint8Array,
  edit: TableEdit,
  context: EditContext,
): Promise<Uint8Array> {
  const data = readObjectData(bytes, context.extension);
  const [rules, rows] = [rulesOf(data), rowsOf(data)];
  const strings = await ReferredStrings.of(context);
  for (const index of edit.remove ?? []) if (rows[index]?.change) refuse(lockOf(rows[index]));
  const edited = editRows<ObjectRow>(rows, checkEdit(rules, rows.length, edit), (row, cells, added) => {
    refuse(lockOf(row!));
    const typed = Object.fromEntries(Array.from(cells, ([column, text]) => [rules.header[column], text]));
    return { object: row!.object, change: changed(row!.change!, typed, Boolean(added), strings) };
  });

  const kept = new Map<GameObject, FieldChange[]>();
  for (const { object, change } of edited) {
    if (!kept.has(object)) kept.set(object, []);
    if (change) kept.get(object)!.push(change);
  }
  const rebuilt = (object: GameObject): GameObject =>
    object.sets.length === 1
      ? { ...object, sets: [{ ...object.sets[0], changes: kept.get(object)! }] }
      : object;
  const tables = data.tables.map((objects) => objects.filter((object) => kept.has(object)).map(rebuilt));
  strings.writeChanges(context);
  return writeObjectData({ ...data, tables });
}
