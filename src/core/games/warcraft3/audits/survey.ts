import { baseName, extensionOf, withoutExtension } from '../../../base/paths';
import { problem } from '../../../base/problems';
import type { TextRule } from '../../../contracts/playerTexts';
import type { Finding } from '../../../contracts/rules';
import { readProfile } from '../../../filetypes/profile/values';
import { languageOf } from '../../../filetypes/script/languages';
import { readMentions } from '../../../filetypes/script/literals';
import { readSlk } from '../../../filetypes/slk/records';
import { readCampaignDetails } from '../../../filetypes/w3i/campaignDetails';
import type { Details } from '../../../filetypes/w3i/detailsReader';
import { DETAILS_RULE } from '../../../filetypes/w3i/editDetails';
import { readMapDetails } from '../../../filetypes/w3i/mapDetails';
import { FIELDS, type FieldFacts } from '../../../filetypes/w3objects/fields';
import {
  idOf,
  NO_ID,
  readObjectData,
  type FieldChange,
  type GameObject,
} from '../../../filetypes/w3objects/objectData';
import { rowsOf, rulesOf, type ColumnName } from '../../../filetypes/w3objects/table';
import { TEXT_RULE, valueOf } from '../../../filetypes/w3objects/values';
import { referredKey } from '../../../filetypes/wts/references';
import { byContent, type Place } from './mapFiles';
import { words } from './words';

/** By the extension of its object data: the table of the game's own objects of each kind. */
export const KINDS = {
  w3u: 'Units/UnitData.slk',
  w3t: 'Units/ItemData.slk',
  w3a: 'Units/AbilityData.slk',
  w3h: 'Units/AbilityBuffData.slk',
  w3q: 'Units/UpgradeData.slk',
  w3b: 'Units/DestructableData.slk',
  w3d: 'Doodads/Doodads.slk',
};
export type Kind = keyof typeof KINDS;
export const ALL_KINDS = Object.keys(KINDS) as Kind[];

export interface IdUse {
  id: string;
  /** It must be an object of one of these. */
  kinds: readonly Kind[];
  isBase?: boolean;
  at: Place;
}

/** All that the audits need of one file, which depends on no other. */
export class Survey {
  readonly findings: Finding[] = [];
  /** The objects that it makes, each at its first row. */
  readonly objects = new Map<string, Place>();
  /** Those of which it changes a field. */
  readonly changed = new Set<string>();
  /** Each at the first place that has it. */
  readonly ids = new Map<string, IdUse>();
  readonly strings = new Map<string, Place>();
  readonly icons = new Set<string>();

  constructor(readonly path: string) {}

  useId(use: IdUse): void {
    const key = `${use.id} ${use.kinds} ${use.isBase}`;
    if (!this.ids.has(key)) this.ids.set(key, use);
  }

  /** `type` is the game's for that field, such as "abilityList". */
  addValue(text: string, at: Place, type = ''): void {
    const key = referredKey(text);
    if (key && !this.strings.has(key)) this.strings.set(key, at);
    const kinds = key ? undefined : KINDS_BY_TYPE.get(type);
    for (const part of kinds ? text.split(',') : []) {
      const id = part.trim().slice(0, 4);
      if (!NO_OBJECT.test(id)) this.useId({ id, kinds: kinds!, at });
    }
  }
}

const KINDS_BY_TYPE = new Map<string, Kind[]>([
  // Some abilities name an item where they say that they want a unit.
  ['unitCode', ['w3u', 'w3t']],
  ['unitList', ['w3u', 'w3t']],
  ['itemList', ['w3t']],
  ['abilCode', ['w3a']],
  ['abilityList', ['w3a']],
  ['heroAbilityList', ['w3a']],
  ['buffList', ['w3h']],
  ['effectList', ['w3h']],
  ['upgradeCode', ['w3q']],
  ['upgradeList', ['w3q']],
  ['techList', ['w3u', 'w3q']],
]);
/** Blanks, and requirements that any hero, altar or town hall meets. */
const NO_OBJECT = /^([-_0]*|HERO|TALT|TWN\d)$/;
/** Those that stand on a button, which can be disabled. */
const BUTTON_COLUMNS = /^(art|unart|researchart)$/i;

/** Items with one cooldown id share their cooldown. It need be no ability's. */
const idTypeOf = (facts?: FieldFacts): string => (facts?.column === 'cooldownID' ? '' : (facts?.type ?? ''));

/** An optimised map has its objects in tables like the game's. This gives the type of their columns. */
const COLUMN_TYPES = new Map(
  [...FIELDS.values()]
    .filter((facts) => facts.dataColumn === 0 && KINDS_BY_TYPE.has(idTypeOf(facts)))
    .map(({ table, column, type }) => [`${table} ${column}`.toLowerCase(), type]),
);

function typeOfColumn(table: string, column: string): string | undefined {
  const key = `${table} ${column}`.toLowerCase();
  return COLUMN_TYPES.get(key) ?? COLUMN_TYPES.get(key.replace(/\d+$/, ''));
}

export const TABLES = [...Object.values(KINDS), 'Units/UnitAbilities.slk', 'Units/UnitBalance.slk'];

/** Where a change is not stored as its field's id demands, the game reads it as something else. */
function misfit(path: string, change: FieldChange, header: ColumnName[], index: number): Finding | undefined {
  const facts = FIELDS.get(change.field);
  if (!facts || typeof change.type === 'number') return undefined;
  const isFloat = (type: unknown): boolean => type === 'real' || type === 'unreal';
  const [column, wanted]: [ColumnName?, (string | number)?] =
    change.type !== facts.storedAs && !(isFloat(change.type) && isFloat(facts.storedAs))
      ? ['Type', facts.storedAs]
      : header.includes('Data') && change.dataColumn !== facts.dataColumn && facts.dataColumn > 0
        ? ['Data', facts.dataColumn]
        : header.includes('Level') &&
            facts.hasLevels &&
            change.level === 0 &&
            !facts.objects.includes('doodad')
          ? ['Level', 1]
          : [];
  if (!column) return undefined;
  const values = { column, wanted: wanted! };
  const keepsValue =
    column !== 'Type' ||
    wanted === 'text' ||
    (wanted === 'int' ? /^-?\d{1,9}$/ : /^-?\d+(\.\d+)?$/).test(valueOf(change));
  const cells = [{ row: index, column: header.indexOf(column), text: String(wanted) }];
  return {
    level: 'warning',
    problem: problem(words.fieldMisfit, { field: change.field, ...values }),
    at: { path, row: index + 1, column },
    fix: keepsValue ? { label: problem(words.setCell, values), edit: { kind: 'table', cells } } : undefined,
  };
}

function surveyObjects(survey: Survey, bytes: Uint8Array, kind: Kind): void {
  const data = readObjectData(bytes, kind);
  const [{ path }, { header }] = [survey, rulesOf(data)];
  const seen = new Set<string>();
  let last: GameObject | undefined;
  rowsOf(data).forEach(({ object, change }, index) => {
    const [id, at] = [idOf(object), (column: ColumnName): Place => ({ path, row: index + 1, column })];
    if (object !== last) {
      if (seen.has(id))
        survey.findings.push({ level: 'error', problem: problem(words.idTwice, { id }), at: at('Object') });
      else if (object.newId !== NO_ID) survey.objects.set(id, at('Object'));
      survey.useId({ id: object.baseId, kinds: [kind], isBase: true, at: at('Base') });
      seen.add(id);
      last = object;
    }
    if (!change) return;
    survey.changed.add(id);
    const wrong = misfit(path, change, header, index);
    if (wrong) survey.findings.push(wrong);
    if (change.type !== 'text') return;
    const facts = FIELDS.get(change.field);
    const [text, column] = [valueOf(change), facts?.column ?? change.field];
    survey.addValue(text, at('Value'), idTypeOf(facts));
    if (BUTTON_COLUMNS.test(column)) survey.icons.add(text);
    checkLength(survey, change.value.length, TEXT_RULE, `${id} ${column}`, at('Value'));
  });
}

function checkLength(survey: Survey, bytes: number, { overflow }: TextRule, where: string, at: Place): void {
  const limit = overflow!.bytes;
  if (bytes > limit)
    survey.findings.push({ level: 'error', problem: problem(words.textCrashes, { where, limit }), at });
}

function surveyDetails(survey: Survey, { texts }: Details): void {
  const at = { path: survey.path };
  for (const { text, start, end, where } of texts.filter(({ readOnly }) => !readOnly)) {
    survey.addValue(text, at);
    checkLength(survey, end - start, DETAILS_RULE, where, at);
  }
}

function surveyTable(survey: Survey, bytes: Uint8Array): void {
  const [{ path }, { rules, rows }] = [survey, readSlk(bytes, 'utf-8')];
  const types = rules.header.map((column) => typeOfColumn(withoutExtension(baseName(path)), column));
  rows.forEach((cells, index) => {
    const at = (column: number): Place => ({ path, row: index + 1, column: rules.header[column] });
    const [id] = cells;
    if (survey.objects.has(id))
      survey.findings.push({ level: 'warning', problem: problem(words.idTwice, { id }), at: at(0) });
    else if (id) survey.objects.set(id, at(0));
    cells.forEach((text, column) => text && survey.addValue(text, at(column), types[column]));
  });
}

function surveyProfile(survey: Survey, bytes: Uint8Array): void {
  for (const { name, text, line } of readProfile(bytes, () => true)) {
    survey.addValue(text, { path: survey.path, line }, typeOfColumn('Profile', name));
    if (BUTTON_COLUMNS.test(name)) survey.icons.add(text);
  }
}

/** The editor numbers custom objects so, and none of the game's own looks like it. */
export const CUSTOM_ID = /^[A-Za-z]0[\dA-Z]{2}$/;

function surveyScript(survey: Survey, bytes: Uint8Array, extension: string): void {
  const wanted = new RegExp(`^TRIGSTR_|${CUSTOM_ID.source}`);
  for (const { text, line, isId } of readMentions(bytes, languageOf(extension), wanted)) {
    const at = { path: survey.path, line };
    if (isId) survey.useId({ id: text, kinds: ALL_KINDS, at });
    else survey.addValue(text, at);
  }
}

/** An optimised map has some sixty such files, and the game's archives a few more. */
export const surveyOf = byContent(256, ({ path, bytes }) => {
  const [survey, extension] = [new Survey(path), extensionOf(path)];
  if (extension in KINDS) surveyObjects(survey, bytes, extension as Kind);
  else if (extension === 'w3i') surveyDetails(survey, readMapDetails(bytes));
  else if (extension === 'w3f') surveyDetails(survey, readCampaignDetails(bytes));
  else if (extension === 'slk') surveyTable(survey, bytes);
  else if (extension === 'txt') surveyProfile(survey, bytes);
  else surveyScript(survey, bytes, extension);
  return survey;
});
