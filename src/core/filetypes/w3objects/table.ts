import { groupBy } from '../../base/groupBy';
import { extensionOf, withoutExtension } from '../../base/paths';
import { problem, toLocalProblem, type Problem } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { FileContext } from '../../contracts/fileType';
import type { CellDetail, CellType, ColumnRule, Table, TableRules } from '../../contracts/views/table';
import { checkTableSize, tableTextBudget } from '../shared/limits';
import { integerType } from '../shared/tables/cellRules';
import { referredKey, ReferredStrings } from '../wts/references';
import { WTS_RULE } from '../wts/strings';
import { FIELDS, ICON_FIELDS, NAME_FIELDS } from './fields';
import { LABELS } from './labels';
import {
  changesOf,
  idOf,
  NO_ID,
  readObjectData,
  type FieldChange,
  type GameObject,
  type ObjectData,
  type ValueType,
} from './objectData';
import { CELL_TYPES, firstText, valueOf } from './values';
import { words } from './words';

/** An object that changes nothing has one row, without a change. */
export interface ObjectRow {
  object: GameObject;
  change?: FieldChange;
}

const idType = (reason: Problem): CellType => ({ kind: 'text', forbidden: [[/^(?![ -~]{4}$)/, reason]] });
const OBJECT_ID = idType(problem(words.objectId));
const REFERRED_TEXT: CellType = { kind: 'text', forbidden: WTS_RULE.forbidden };
const COLUMNS = {
  Object: { type: OBJECT_ID, hint: words.objectHint, isPartOfKey: true },
  Name: { readOnly: problem(words.namesObject), isDerived: true },
  Base: { type: OBJECT_ID, hint: words.baseHint, isPartOfKey: true },
  Field: { type: idType(problem(words.fieldId)), isPartOfKey: true },
  Level: { type: integerType(32, false), hint: words.levelHint, isPartOfKey: true },
  Data: { type: integerType(32, false), hint: words.dataHint },
  Value: {},
  Type: { type: { kind: 'text', forbidden: [[/^(?!(int|real|unreal|text)$)/, problem(words.valueType)]] } },
} satisfies Record<string, ColumnRule>;

export type ColumnName = keyof typeof COLUMNS;

const HEADINGS: Record<ColumnName, Wording> = {
  Object: ['Object', '物体', '物件'],
  Name: ['Name', '名称', '名稱'],
  Base: ['Base', '基础物体', '基礎物件'],
  Field: ['Field', '字段', '欄位'],
  Level: ['Level', '等级', '等級'],
  Data: ['Data', '数据列', '資料欄'],
  Value: ['Value', '值', '值'],
  Type: ['Type', '类型', '類型'],
};

export function rulesOf({ hasLevels }: ObjectData): Omit<TableRules, 'header'> & { header: ColumnName[] } {
  const all = Object.keys(COLUMNS) as ColumnName[];
  const header = all.filter((name) => hasLevels || (name !== 'Level' && name !== 'Data'));
  const columns = header.map((name): ColumnRule => ({ ...COLUMNS[name], label: HEADINGS[name] }));
  return { header, columns, keyColumn: 1, refuses: { blank: problem(words.duplicateInstead) } };
}

export function rowsOf({ tables }: ObjectData): ObjectRow[] {
  return tables.flat().flatMap((object): ObjectRow[] => {
    const changes = changesOf(object);
    return changes.length > 0 ? changes.map((change) => ({ object, change })) : [{ object }];
  });
}

export interface Repeat {
  place: string;
  row: number;
  problem: Problem;
}

/** The rows whose object has that field and level already. The game would keep only the last. */
export function repeatsAmong(rows: readonly ObjectRow[]): Repeat[] {
  const seen = new Set<string>();
  return rows.flatMap(({ object, change }, row) => {
    if (!change) return [];
    const place = `${idOf(object)} ${change.field} ${change.level}`;
    if (seen.size < seen.add(place).size) return [];
    return { place, row, problem: problem(words.fieldTwice, { id: idOf(object), field: change.field }) };
  });
}

export function newRepeat(before: readonly Repeat[], after: readonly Repeat[]): Repeat | undefined {
  const had = groupBy(before, ({ place }) => place);
  return after.find(({ place }) => !had.get(place)?.pop());
}

export function lockOf({ object: { sets }, change }: ObjectRow): CellDetail['readOnly'] {
  if (typeof change?.type === 'number') return problem(words.unknownValueType);
  return sets.length !== 1 || sets[0].flags !== 0 ? problem(words.severalSets) : undefined;
}

/** Version 3 keeps names and icons in a second file, which may be missing or damaged. */
async function skinObjects({ path, extension, resolve }: FileContext): Promise<GameObject[]> {
  const skinPath = path.replace(/(war3(?:map|campaign))(\.\w+)$/i, '$1Skin$2');
  const [skin] = skinPath === path ? [] : await resolve(skinPath);
  try {
    return skin && !skin.isElsewhere ? readObjectData(await skin.read(), extension).tables.flat() : [];
  } catch (error) {
    toLocalProblem(error);
    return [];
  }
}

/** The editor writes ".tga" for many an icon that is stored as BLP. */
async function iconFinder(
  objects: GameObject[],
  { resolve }: FileContext,
): Promise<(path: string) => string> {
  const icons = objects.flatMap(changesOf).filter(({ field }) => ICON_FIELDS.includes(field));
  const missing = new Set<string>();
  for (const path of new Set(icons.map(valueOf)))
    if (extensionOf(path) !== 'blp' && (await resolve(path)).length === 0) missing.add(path);
  return (path) => (missing.has(path) ? `${withoutExtension(path)}.blp` : path);
}

/** An unknown field starts as an empty text, until the user says more. */
const isUntold = ({ field, type, value }: FieldChange): boolean =>
  !FIELDS.has(field) && type === 'text' && value.length === 0;

export async function decodeTable(bytes: Uint8Array, context: FileContext): Promise<Table> {
  const data = readObjectData(bytes, context.extension);
  const [rules, rows, spend] = [rulesOf(data), rowsOf(data), tableTextBudget()];
  checkTableSize(rows.length, rules.header.length);
  const strings = await ReferredStrings.of(context);
  const objects = [...(await skinObjects(context)), ...data.tables.flat()];
  const iconAt = await iconFinder(objects, context);
  const byId = (fields: string[]): Map<string, string | undefined> =>
    new Map(
      objects.map((object) => [idOf(object), firstText(object, fields)] as const).filter(([, text]) => text),
    );
  const [names, icons] = [byId(NAME_FIELDS), byId(ICON_FIELDS)];

  function cellsOf(row: ObjectRow): Partial<Record<ColumnName, [text: string, CellDetail?]>> {
    const { object, change } = row;
    const icon = icons.get(idOf(object));
    const ofObject: ReturnType<typeof cellsOf> = {
      Object: [idOf(object)],
      Name: [strings.show(names.get(idOf(object)) ?? ''), icon ? { icon: iconAt(icon) } : undefined],
      Base: [object.baseId],
    };
    if (!change) return ofObject;
    const [stored, facts, note] = [valueOf(change), FIELDS.get(change.field), LABELS.get(change.field)?.[0]];
    const shown = strings.show(stored);
    const detail = {
      type: CELL_TYPES[facts?.storedAs ?? (change.type as ValueType)],
      ...(shown !== stored && { note: stored, type: REFERRED_TEXT }),
      ...(stored && ICON_FIELDS.includes(change.field) && { icon: iconAt(stored) }),
    };
    return {
      ...ofObject,
      Field: [change.field, note ? { note } : undefined],
      Level: [String(change.level)],
      Data: [String(change.dataColumn)],
      Value: [shown, detail],
      Type: [String(change.type)],
    };
  }

  const details: Table['details'] = {};
  const texts = rows.map((row, index) => {
    const [cells, readOnly] = [cellsOf(row), lockOf(row)];
    return rules.header.map((name, column) => {
      const [text = '', detail] = cells[name] ?? [];
      if (detail || readOnly) (details[index] ??= {})[column] = { ...detail, ...(readOnly && { readOnly }) };
      spend(text.length);
      return text;
    });
  });
  const format = `${context.extension.toUpperCase()} ${data.version}`;
  const unknown = new Set(rows.flatMap(({ change }) => (change && isUntold(change) ? change.field : [])));
  const notes = repeatsAmong(rows)
    .slice(0, 1)
    .map((repeat) => repeat.problem);
  if (unknown.size > 0)
    notes.push(problem(words.checkUnknownField, { field: [...unknown].slice(0, 8).join(', ') }));
  return {
    ...rules,
    notes,
    format,
    encoding: 'utf-8',
    hasFixedEncoding: true,
    rows: texts,
    details,
    objects: rows.map(({ object }) => (object.newId === NO_ID ? undefined : object.newId)),
  };
}

/** As in "Footman, hit points". Without the wts, a name that lies there gives way to the id. */
export function describeCell(
  header: readonly string[],
  cells: readonly string[],
  column: number,
): Wording | undefined {
  const cell = (name: ColumnName): string => cells[header.indexOf(name)] ?? '';
  if (header[column] !== 'Value') return undefined;
  const name = referredKey(cell('Name')) ? '' : cell('Name');
  const label = LABELS.get(cell('Field'));
  const level = Number(cell('Level')) > 0 ? ` (${cell('Level')})` : '';
  const worded = (language: number): string =>
    `${name || cell('Object')}${language === 0 ? ', ' : '，'}${label?.[language] ?? cell('Field')}${level}`;
  return [worded(0), worded(1), worded(2)];
}

/** Such as "h000 abilList". */
export function subjectOf({ object, change }: ObjectRow): string {
  return change ? `${idOf(object)} ${FIELDS.get(change.field)?.column ?? change.field}` : idOf(object);
}
