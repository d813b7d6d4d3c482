import { create } from 'zustand';
import { baseName } from '../../core/base/paths';
import { fail, refuse, toProblem, type Problem } from '../../core/base/problems';
import type { ViewOptions } from '../../core/contracts/views';
import type { TableEdit } from '../../core/contracts/views/table';
import {
  modelOf,
  newRowId,
  rebased,
  withEdit,
  type PackedTable,
  type TableModel,
} from '../../core/operations/tables/tableModel';
import type { FileDescription, FileHandle } from '../../core/workspace/describing';
import { words as workspaceWords } from '../../core/workspace/words';
import { message } from '../../i18n';
import { deliver, editJob } from '../commands';
import { runJob, type JobHandle } from '../jobs';
import { notify } from '../notices';
import { outbox, placeOfFile } from '../outbox';
import { readingOptions, tableReader, withOptions } from '../readers';
import { callWorkspace } from '../workspace';
import { headingOf } from './heading';
import { words } from './words';

/** A table as it is in one content of its file. */
interface TableVersion extends TableModel {
  contentKey: string;
}

const SMALL_CELLS = 200_000;
const VERSIONS_KEPT = 64;

/** Whether a table is read again after every change, since it may show parts of other files. */
const isReread = ({ outline, rows }: TableModel): boolean =>
  rows.length * outline.header.length <= SMALL_CELLS ||
  Boolean(outline.columns?.some(({ isDerived }) => isDerived));

/** Reads a file's table in one way, and keeps its last versions, so that undo and redo cost no reading. */
class TableVersions {
  private readonly known = new Map<string, TableVersion>();
  original?: PackedTable;

  constructor(private options: ViewOptions) {}

  find(contentKey: string): TableVersion | undefined {
    return this.known.get(contentKey);
  }

  /** `isRead` versions share no rows with the earlier ones, which for a large table are then too much to hold. */
  keep(version: TableVersion, isRead = false): TableVersion {
    if (isRead && !isReread(version)) this.known.clear();
    this.known.delete(version.contentKey);
    this.known.set(version.contentKey, version);
    if (this.known.size > VERSIONS_KEPT) this.known.delete(this.known.keys().next().value!);
    return version;
  }

  /** Rows that `previous` has too keep their ids. */
  async read(file: FileDescription, previous?: TableVersion, signal?: AbortSignal): Promise<TableVersion> {
    const readContent = (source: FileHandle['content']): Promise<PackedTable> =>
      tableReader.call(
        'readTable',
        withOptions({ ...file, content: source }, this.options),
        readingOptions(file, signal),
      );
    const { contentKey, content, original } = file;
    const table = await readContent(content);
    // An edit must not make a guess flip.
    this.options = {
      ...this.options,
      encoding: table.outline.encoding,
      columnKinds: table.outline.reading?.columnKinds,
    };
    // The archive's own file need not be a table at all.
    const first = this.original ?? (original ? await readContent(original).catch(() => table) : table);
    signal?.throwIfAborted();
    this.original = first;
    return { ...modelOf(table, first, previous, previous?.contentKey === contentKey), contentKey };
  }
}

/** An edit that the page shows, and that the workspace has yet to make. */
interface WaitingEdit {
  session: TableSession;
  /** The table that `edit`'s rows and columns refer to. */
  basis: TableModel;
  edit: TableEdit;
  newIds: number[];
  result: TableModel;
  /** Set once it has lost its row or column. */
  problem?: Problem;
}

const MOST_VALUES_LISTED = 100;

const placeOf = (file: FileHandle): string => `${placeOfFile(file)}:${file.type}`;
const waitingFor = (file: FileHandle): WaitingEdit[] => outbox.waitingAt(placeOf(file));

const mayMoveRows = ({ cells = [], insert = [], remove = [] }: TableEdit, { outline }: TableModel): boolean =>
  insert.length + remove.length > 0 || cells.some(({ column }) => outline.columns?.[column]?.isPartOfKey);

/**
 * Edits one table. An edit shows at once, and waits for its turn among the archive's commands. If an import or an undo
 * has changed the file by then, the edit follows its rows to where they now are.
 */
export class TableSession {
  readonly useShown = create<{ table?: TableModel; problem?: Problem }>(() => ({}));
  /** Those that `stored` is one of. */
  private versions?: TableVersions;
  /** Another way to read the file takes over only when no edit waits. */
  private wanted = new TableVersions({});
  private choices?: { options: ViewOptions; edition: number };
  /** What the file holds, as far as we know. */
  private stored?: TableVersion;
  /** Whether the file may have put rows elsewhere than `stored` has them. */
  private isForecast = false;
  private reading?: AbortController;

  constructor(private file: FileDescription) {}

  private get waiting(): WaitingEdit[] {
    return waitingFor(this.file);
  }

  /** What the table's changes are marked against, once it is read. */
  get original(): PackedTable {
    return this.versions!.original!;
  }

  /** Call it whenever the archive has changed. A new `edition` means that the same options may now read otherwise. */
  show(file: FileDescription, options: ViewOptions, edition: number): void {
    this.file = file;
    const keyFor = (chosen: ViewOptions): string =>
      JSON.stringify({ ...chosen, encoding: chosen.encoding ?? this.stored?.outline.encoding });
    if (!this.choices || edition !== this.choices.edition || keyFor(options) !== keyFor(this.choices.options))
      this.wanted = new TableVersions(options);
    this.choices = { options, edition };
    void this.refresh();
  }

  /** `basis` is the table that the edit was made on. Resolves with whether it was stored. */
  async edit(edit: TableEdit, basis: TableModel, group?: string): Promise<boolean> {
    const { documentId } = this.file;
    this.reading?.abort();
    const newIds = (edit.insert ?? []).map(newRowId);
    const waiting: WaitingEdit = {
      session: this,
      basis,
      edit,
      newIds,
      result: withEdit(basis, edit, newIds),
    };
    const turn = { place: placeOf(this.file), value: waiting };
    const storing = runJob(editJob(documentId, true), (job) =>
      outbox.inTurn(documentId, () => this.store(waiting, job, group), turn),
    );
    this.replay();
    const isStored = await storing;
    this.replay();
    // Otherwise the file's next description is on its way.
    if (this.file.contentKey === this.stored!.contentKey) void this.refresh();
    return isStored ?? false;
  }

  /** The workspace refuses an edit of other content than the one that it was made on. Only then is the file read first. */
  private async store(
    waiting: WaitingEdit,
    job: JobHandle,
    group?: string,
    isStale = this.isForecast,
  ): Promise<boolean> {
    const [{ documentId: id, id: file, type }, versions] = [this.file, this.versions!];
    try {
      if (isStale) await this.catchUp();
      else this.replay();
      refuse(waiting.problem);
      const [{ encoding, reading }, expects] = [waiting.basis.outline, this.stored!.contentKey];
      const edit = { kind: 'table', ...waiting.edit } as const;
      const { problems, contentKey } = await deliver(
        id,
        { kind: 'content', file, type, edit, expects, options: { encoding, ...reading } },
        job,
        group,
      );
      refuse(problems[0]?.problem);
      this.stored = Object.assign(waiting.result, { contentKey: contentKey! });
      this.isForecast = mayMoveRows(waiting.edit, waiting.basis) && isReread(this.stored);
      if (!this.isForecast) versions.keep(this.stored);
      return true;
    } catch (error) {
      if (toProblem(error).code === 'fileChanged' && !isStale) return this.store(waiting, job, group, true);
      this.reportRefusal(waiting.edit, waiting.basis, toProblem(error));
      return false;
    }
  }

  private async describe(signal?: AbortSignal): Promise<FileDescription> {
    const { documentId: id, id: file, type } = this.file;
    const described = await callWorkspace('describe', { id, file });
    signal?.throwIfAborted();
    return { ...(described ?? fail(workspaceWords.fileGone)), type };
  }

  /** Reads the file as it is now. */
  private async catchUp(signal?: AbortSignal): Promise<void> {
    const versions = (this.versions ??= this.wanted);
    const described = await this.describe(signal);
    const known = versions.find(described.contentKey);
    this.adopt(known ?? versions.keep(await versions.read(described, this.stored, signal), true));
  }

  /** The table after every earlier edit, whether or not it is on show. */
  async latest(signal: AbortSignal): Promise<TableModel> {
    await outbox.settle(this.file.documentId);
    await this.catchUp(signal);
    return this.useShown.getState().table!;
  }

  private async refresh(): Promise<void> {
    if (this.waiting.length > 0) return;
    this.reading?.abort();
    const { signal } = (this.reading = new AbortController());
    const versions = this.wanted;
    try {
      // A description from before the last edit would take that edit off the screen, and the cursor off a new row.
      const isInDoubt = this.stored && this.stored.contentKey !== this.file.contentKey;
      const current = isInDoubt ? await this.describe(signal) : this.file;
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
          `${rows[row].cells[outline.keyColumn ?? 0]} › ${headingOf(outline, column)}: ${text}`,
      );
    notify({
      tone: 'error',
      title: message(words.notStored, { name: baseName(this.file.path) }),
      lines: [problem],
      lists: [{ heading: message(words.typedValues), files: values }],
    });
  }
}

const onShow = new Map<string, TableSession>();

/** Until the result is called, other edits of the file go through this session, and so read it as the user chose. */
export function keepOnShow(file: FileHandle, session: TableSession): () => void {
  onShow.set(placeOf(file), session);
  return () => void onShow.delete(placeOf(file));
}

/** Coming back to a table whose edits still wait, the user sees them. */
export const sessionFor = (file: FileDescription): TableSession =>
  waitingFor(file)[0]?.session ?? new TableSession(file);

export const sessionToEdit = (file: FileDescription): TableSession =>
  onShow.get(placeOf(file)) ?? sessionFor(file);
