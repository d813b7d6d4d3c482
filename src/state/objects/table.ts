import { withoutExtension } from '../../core/base/paths';
import { problem, refuse, toProblem } from '../../core/base/problems';
import type { ObjectField, ObjectSummary, Slot } from '../../core/contracts/objects';
import type { CellDetail, ColumnRule, TableRules } from '../../core/contracts/views/table';
import { fitField } from '../../core/filetypes/shared/tables/fieldValues';
import { pack, unpack } from '../../core/filetypes/shared/tables/packedRow';
import { nameOfObject } from '../../core/operations/objects/names';
import type { PackedTable } from '../../core/operations/tables/tableModel';
import type { DocumentId } from '../../core/workspace/editedArchive';
import type { ObjectTable } from '../../core/workspace/objects';
import { message, t } from '../../i18n';
import { downloadBlob } from '../../platform/download';
import type { Doc } from '../documents';
import { runJob } from '../jobs';
import { notify } from '../notices';
import { outbox } from '../outbox';
import { tableReader } from '../readers';
import { askEncoding } from '../tables/csvEncoding';
import { words as tableWords } from '../tables/words';
import { callWorkspace } from '../workspace';
import { capitalised, Catalog } from './catalog';
import { setValues } from './editing';
import { words } from './words';

/** The table of one kind's objects by their fields, as the grid and CSV have it. */
export class ObjectSheet {
  readonly rules: TableRules;
  /** The number of columns before the first field. */
  readonly lead: number;

  constructor(
    readonly catalog: Catalog,
    readonly kind: string,
    readonly table: ObjectTable,
  ) {
    const hasLevels = table.rows.some(({ level }) => level > 0);
    const readOnly = problem(words.namesRow);
    const leading: [string, ColumnRule][] = [
      [`${t(words.object)} {object}`, { readOnly, isDerived: true }],
      ['ID {id}', { readOnly, isPartOfKey: true }],
    ];
    if (hasLevels) leading.push([`${t(words.level)} {level}`, { readOnly, isPartOfKey: true }]);
    this.lead = leading.length;
    const noRows = problem(words.rowsAreObjects);
    this.rules = {
      header: [
        ...leading.map(([heading]) => heading),
        ...table.columns.map(({ id, label }) => `${capitalised(label)} {${id.replace('\0', '')}}`),
      ],
      columns: [...leading.map(([, rule]) => rule), ...table.columns.map(() => ({}))],
      keyColumn: this.lead - 1,
      refuses: { insert: noRows, duplicate: noRows, remove: noRows },
    };
  }

  /** Each object has a field of its own there, or none. */
  isShared = (column: number): boolean =>
    !this.catalog.field(this.kind, this.table.columns[column - this.lead].id);
}

export class ObjectSheetRow {
  readonly id: string;
  readonly object: ObjectSummary;
  #cells?: string[];
  #details?: Record<number, CellDetail>;

  /** `sent` are values that the table does not have yet. */
  constructor(
    private readonly sheet: ObjectSheet,
    private readonly row: ObjectTable['rows'][number],
    private readonly sent: (Slot & { text?: string })[] = [],
  ) {
    this.id = `${row.id} ${row.level}`;
    this.object = sheet.catalog.object([sheet.kind], row.id);
  }

  get cells(): string[] {
    if (this.#cells) return this.#cells;
    const { name, alias, id } = this.object;
    const lead = [[name, alias].filter(Boolean).join(' · '), id, String(this.row.level)].slice(
      0,
      this.sheet.lead,
    );
    const texts = new Map(this.sent.map(({ field, level, text }) => [`${field} ${level}`, text]));
    const sentAt = (column: number): string | undefined => {
      const slot = this.slotAt(column);
      return slot && texts.get(`${slot.field} ${slot.level}`);
    };
    return (this.#cells = [...lead, ...unpack(this.row.cells)].map(
      (text, column) => (texts.size > 0 ? sentAt(column) : undefined) ?? text,
    ));
  }

  get details(): Record<number, CellDetail> {
    if (this.#details) return this.#details;
    const details: Record<number, CellDetail> = { 0: { icon: this.object.icon } };
    for (let column = this.sheet.lead; column < this.cells.length; column++) {
      const field = this.fieldAt(column);
      if (!field)
        details[column] = this.row.isFirst || this.sheet.isShared(column) ? NO_SUCH_FIELD : IN_FIRST_LEVEL;
      else if (field.column || field.type.kind !== 'number')
        details[column] = {
          display: this.sheet.catalog.worded(field.type, this.cells[column]),
          note: field.column && t(field.label),
        };
    }
    return (this.#details = details);
  }

  fieldAt(column: number): ObjectField | undefined {
    const { catalog, kind, lead, table } = this.sheet;
    const field = catalog.field(kind, this.row.fields[column - lead] ?? table.columns[column - lead]?.id);
    return field?.hasLevels || this.row.isFirst ? field : undefined;
  }

  slotAt(column: number): Slot | undefined {
    const field = this.fieldAt(column);
    return (
      field && {
        kind: this.sheet.kind,
        id: this.row.id,
        field: field.id,
        level: field.hasLevels ? this.row.level : 0,
      }
    );
  }

  /** Throws why the text is refused. */
  fit(column: number, text: string, pastLimits: boolean): string {
    const field = this.fieldAt(column);
    if (!field) refuse(this.details[column]?.readOnly ?? problem(words.namesRow));
    return fitField(field!.type, text, this.cells[column], pastLimits);
  }
}

const NO_SUCH_FIELD = { readOnly: problem(words.lacksThisField) };
const IN_FIRST_LEVEL = { readOnly: problem(words.inFirstLevel) };

const packed = ({ rules }: ObjectSheet, rows: readonly ObjectSheetRow[]): PackedTable => ({
  outline: { ...rules, format: '', encoding: 'utf-8' },
  rows: rows.map(({ cells }) => pack(cells)),
});

export async function exportObjects(
  { name }: Doc,
  sheet: ObjectSheet,
  rows: readonly ObjectSheetRow[],
): Promise<void> {
  const csv = await tableReader.call('exportTable', { table: packed(sheet, rows), shown: [...rows.keys()] });
  downloadBlob(csv, `${withoutExtension(name)}-${sheet.kind}.csv`);
}

/** Makes a CSV's differences one edit. If any value is refused, nothing is changed. */
export async function importObjects(
  id: DocumentId,
  catalog: Catalog,
  kind: string,
  csv: File,
  pastLimits: boolean,
): Promise<void> {
  const failure = message(tableWords.notImported, { name: csv.name });
  await runJob(
    { label: message(tableWords.importing, { name: csv.name }), failure, documentIds: [id] },
    async ({ signal }) => {
      const encoding = await askEncoding(csv, signal);
      await outbox.settle(id);
      const sheet = new ObjectSheet(
        catalog,
        kind,
        await callWorkspace('objectTable', { id, kind, withStock: true }, { signal }),
      );
      const rows = sheet.table.rows.map((row) => new ObjectSheetRow(sheet, row));
      const { readings, unknown } = await tableReader.call(
        'importTable',
        { table: packed(sheet, rows), csv, encoding },
        { signal },
      );
      // An id is never renamed, so the rows go by their keys alone.
      const { edit, refusals } = readings.find(({ way }) => way !== 'byPosition') ?? readings[0];
      const files = refusals.map(({ row, heading, problem: cause }) => ({
        path: `${row} › ${heading}`,
        problem: cause.code === words.namesRow.code ? problem(words.noSuchRowOfObjects) : cause,
      }));
      const settings = edit.cells.flatMap(({ row, column, text }) => {
        try {
          return { ...rows[row].slotAt(column)!, text: rows[row].fit(column, text, pastLimits) };
        } catch (error) {
          files.push({
            path: `${nameOfObject(rows[row].object)} › ${sheet.rules.header[column]}`,
            problem: toProblem(error),
          });
          return [];
        }
      });
      if (files.length > 0)
        return notify({
          tone: 'error',
          title: failure,
          lists: [{ heading: message(tableWords.misfits), files }],
        });
      refuse(settings.length > 0 ? await setValues(id, settings, { pastLimits }) : undefined);
      notify({
        tone: unknown.length > 0 ? 'warning' : settings.length > 0 ? 'success' : 'info',
        title: message(words.valuesImported, { name: csv.name, count: settings.length }),
        lists: [{ heading: message(tableWords.unknownColumns), files: unknown }],
      });
    },
  );
}
