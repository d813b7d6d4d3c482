import { baseName, extensionOf, withoutExtension } from '../../../base/paths';
import { problem } from '../../../base/problems';
import type { TextRule } from '../../../contracts/playerTexts';
import type { Finding } from '../../../contracts/rules';
import { languageOf } from '../../../filetypes/script/languages';
import { readMentions } from '../../../filetypes/script/literals';
import { readCampaignDetails } from '../../../filetypes/w3i/campaignDetails';
import type { Details } from '../../../filetypes/w3i/detailsReader';
import { DETAILS_RULE } from '../../../filetypes/w3i/editDetails';
import { readMapDetails } from '../../../filetypes/w3i/mapDetails';
import { FIELDS, isStoredAs } from '../../../filetypes/w3objects/fields';
import { idOf, NO_ID, type FieldChange, type GameObject } from '../../../filetypes/w3objects/objectData';
import { rowsOf, rulesOf, subjectOf, type ColumnName } from '../../../filetypes/w3objects/table';
import { TEXT_RULE, valueOf } from '../../../filetypes/w3objects/values';
import { referredKey } from '../../../filetypes/wts/references';
import { ObjectFile, ProfileFile, TableFile } from '../objects/files';
import { ALL_KINDS, CUSTOM_ID, idTypeOf, KINDS, KINDS_BY_TYPE, NO_OBJECT, type Kind } from '../objects/kinds';
import { byContent, type Place } from './mapFiles';
import { words } from './words';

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

/** Those that stand on a button, which can be disabled. */
const BUTTON_COLUMNS = /^(art|unart|researchart)$/i;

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

/** Where a change is not stored as its field's id demands, the game reads it as something else. */
function misfit(path: string, change: FieldChange, header: ColumnName[], index: number): Finding | undefined {
  const facts = FIELDS.get(change.field);
  if (!facts || typeof change.type === 'number') return undefined;
  const [column, wanted]: [ColumnName?, (string | number)?] = !isStoredAs(change.type, facts)
    ? ['Type', facts.storedAs]
    : header.includes('Data') && change.dataColumn !== facts.dataColumn && facts.dataColumn > 0
      ? ['Data', facts.dataColumn]
      : header.includes('Level') && facts.hasLevels && change.level === 0 && !facts.objects.includes('doodad')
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

function surveyObjects(survey: Survey, { data, kind }: ObjectFile): void {
  const [{ path }, { header }] = [survey, rulesOf(data)];
  const seen = new Set<string>();
  let last: GameObject | undefined;
  rowsOf(data).forEach((row, index) => {
    const [{ object, change }, id] = [row, idOf(row.object)];
    const at = (column: ColumnName): Place => ({
      path,
      row: index + 1,
      column,
      subject: column === 'Value' ? subjectOf(row) : id,
    });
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
    if (wrong) survey.findings.push({ ...wrong, at: { ...wrong.at!, subject: id } });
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

function surveyTable(survey: Survey, { path, header, rows }: TableFile): void {
  const types = header.map((column) => typeOfColumn(withoutExtension(baseName(path)), column));
  rows.forEach((cells, index) => {
    const at = (column: number): Place => ({
      path,
      row: index + 1,
      column: header[column],
      subject: cells[0],
    });
    const [id] = cells;
    if (survey.objects.has(id))
      survey.findings.push({ level: 'warning', problem: problem(words.idTwice, { id }), at: at(0) });
    else if (id) survey.objects.set(id, at(0));
    cells.forEach((text, column) => text && survey.addValue(text, at(column), types[column]));
  });
}

function surveyProfile(survey: Survey, { path, lines }: ProfileFile): void {
  for (const { name = '', levels, line } of lines)
    for (const { text } of levels) {
      survey.addValue(text, { path, line }, typeOfColumn('Profile', name));
      if (text && BUTTON_COLUMNS.test(name)) survey.icons.add(text);
    }
}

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
  if (extension in KINDS) surveyObjects(survey, new ObjectFile(path, bytes));
  else if (extension === 'w3i') surveyDetails(survey, readMapDetails(bytes));
  else if (extension === 'w3f') surveyDetails(survey, readCampaignDetails(bytes));
  else if (extension === 'slk') surveyTable(survey, new TableFile(path, bytes));
  else if (extension === 'txt') surveyProfile(survey, new ProfileFile(path, bytes));
  else surveyScript(survey, bytes, extension);
  return survey;
});
