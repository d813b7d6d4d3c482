import { create } from 'zustand';
import { baseName } from '../../core/base/paths';
import { refuse, toProblem, type Problem } from '../../core/base/problems';
import type { ViewOptions } from '../../core/contracts/views';
import type { TableEdit } from '../../core/contracts/views/table';
import { newRowId, rebased, withEdit, type TableModel } from '../../core/operations/tables/tableModel';
import type { FileHandle } from '../../core/workspace/describing';
import type { Edit } from '../../core/workspace/edits';
import { message } from '../../i18n';
import { editJob, inTurn, sendCommand } from '../commandQueue';
import { runJob } from '../jobs';
import { notify } from '../notices';
import { isReread, TableVersions, type TableVersion } from './tableVersions';
import { words } from './words';

/** An edit that the page shows, and that the workspace has yet to make. */
interface WaitingEdit {
  /** The table that `edit`'s rows and columns refer to. */
  basis: TableModel;
  edit: TableEdit;
  newIds: number[];
  result: TableModel;
  /** Set once it has lost its row or column. */
  problem?: Problem;
}

const MOST_VALUES_LISTED = 100;

const mayMoveRows = ({ cells = [], insert = [], remove = [] }: TableEdit, { outline }: TableModel): boolean =>
  insert.length + remove.length > 0 || cells.some(({ column }) => outline.columns?.[column]?.isPartOfKey);

/** Those with edits that wait. */
const busySessions = new Map<string, TableSession>();
const keyOf = ({ documentId, id, type }: FileHandle): string => `${documentId}:${id}:${type}`;

/**
 * Edits one table. An edit shows at once, and waits for its turn among the archive's commands. If an import or an undo
 * has changed the file by then, the edit follows its rows to where they now are.
 */
export class TableSession {
  readonly useShown = create<{ table?: TableModel; problem?: Problem }>(() => ({}));
  /** Those that `stored` is one of. */
  private versions?: TableVersions;
  /** Another way to read the file takes over only when no edit waits. */
  private wanted?: TableVersions;
  private choices?: { options: ViewOptions; edition: number };
  /** What the file holds, as far as we know. */
  private stored?: TableVersion;
  /** Whether the file may have put rows elsewhere than `stored` has them. */
  private isForecast = false;
  private readonly waiting: WaitingEdit[] = [];
  private reading?: AbortController;

  constructor(private readonly file: FileHandle) {}

  /** Call it whenever the archive has changed. A new `edition` means that the same options may now read otherwise. */
  show(options: ViewOptions, edition: number): void {
    const keyFor = (chosen: ViewOptions): string =>
      JSON.stringify({ ...chosen, encoding: chosen.encoding ?? this.stored?.outline.encoding });
    if (!this.choices || edition !== this.choices.edition || keyFor(options) !== keyFor(this.choices.options))
      this.wanted = new TableVersions(this.file, options);
    this.choices = { options, edition };
    void this.refresh();
  }

  /** `basis` is the table that the edit was made on. Resolves with whether it was stored. */
  async edit(edit: TableEdit, basis: TableModel, group?: string): Promise<boolean> {
    const { documentId } = this.file;
    this.reading?.abort();
    const newIds = (edit.insert ?? []).map(newRowId);
    const waiting: WaitingEdit = { basis, edit, newIds, result: withEdit(basis, edit, newIds) };
    this.waiting.push(waiting);
    busySessions.set(keyOf(this.file), this);
    this.replay();

    const isStored = await runJob(editJob(documentId, true), (job) => {
      // Three turns in a row, so that nothing else can change the file between them.
      const command = inTurn(documentId, () => this.commandFor(waiting));
      const report = sendCommand(documentId, command, job, group);
      return inTurn(documentId, async () => {
        try {
          refuse((await report).problems[0]?.problem);
          const { contentKey } = await this.versions!.current();
          this.stored = Object.assign(waiting.result, { contentKey });
          this.isForecast = mayMoveRows(edit, basis) && isReread(this.stored);
          if (!this.isForecast) this.versions!.keep(this.stored);
          return true;
        } catch (error) {
          this.reportRefusal(edit, basis, toProblem(error));
          return false;
        } finally {
          this.waiting.shift();
          if (this.waiting.length === 0) busySessions.delete(keyOf(this.file));
          this.replay();
        }
      });
    });
    void this.refresh();
    return isStored ?? false;
  }

  private async commandFor(waiting: WaitingEdit): Promise<Edit> {
    const versions = this.versions!;
    const current = await versions.current();
    if (current.contentKey !== this.stored!.contentKey || this.isForecast)
      this.adopt(
        versions.find(current.contentKey) ?? versions.keep(await versions.read(current, this.stored), true),
      );
    refuse(waiting.problem);
    const { encoding, reading } = waiting.basis.outline;
    const { id: file, type } = this.file;
    return {
      kind: 'content',
      file,
      type,
      edit: { kind: 'table', ...waiting.edit },
      options: { encoding, ...reading },
    };
  }

  private async refresh(): Promise<void> {
    if (this.waiting.length > 0) return;
    this.reading?.abort();
    const { signal } = (this.reading = new AbortController());
    const versions = this.wanted!;
    try {
      const current = await versions.current();
      signal.throwIfAborted();
      const known = versions.find(current.contentKey);
      if (known) this.adopt(known);
      if (known && !isReread(known)) return;
      const version = await versions.read(current, this.stored, signal);
      signal.throwIfAborted();
      this.versions = versions;
      this.adopt(versions.keep(version, true));
    } catch (error) {
      if (!signal.aborted) this.useShown.setState({ problem: toProblem(error) });
    }
  }

  private adopt(version: TableVersion): void {
    this.stored = version;
    this.isForecast = false;
    this.replay();
  }

  /** Shows what the file holds with the waiting edits on top. */
  private replay(): void {
    let table: TableModel = this.stored!;
    for (const waiting of this.waiting) {
      try {
        if (waiting.basis !== table) {
          waiting.edit = rebased(waiting.edit, waiting.basis, table);
          [waiting.basis, waiting.result] = [table, withEdit(table, waiting.edit, waiting.newIds)];
        }
        [table, waiting.problem] = [waiting.result, undefined];
      } catch (error) {
        waiting.problem = toProblem(error);
      }
    }
    this.useShown.setState({ table, problem: undefined });
  }

  private reportRefusal({ cells = [] }: TableEdit, { outline, rows }: TableModel, problem: Problem): void {
    const values = cells
      .slice(0, MOST_VALUES_LISTED)
      .map(
        ({ row, column, text }) =>
          `${rows[row].cells[outline.keyColumn ?? 0]} › ${outline.header[column]}: ${text}`,
      );
    notify({
      tone: 'error',
      title: message(words.notStored, { name: baseName(this.file.path) }),
      lines: [problem],
      lists: [{ heading: message(words.typedValues), files: values }],
    });
  }
}

/** Coming back to a table whose edits still wait, the user sees them. */
export const sessionFor = (file: FileHandle): TableSession =>
  busySessions.get(keyOf(file)) ?? new TableSession(file);
