import type { ViewOptions } from '../../core/contracts/views';
import { modelOf, type PackedTable, type TableModel } from '../../core/operations/tables/tableModel';
import type { FileDescription, FileHandle } from '../../core/workspace/describing';
import { readingOptions, tableReader, withOptions } from '../readers';

/** A table as it is in one content of its file. */
export interface TableVersion extends TableModel {
  contentKey: string;
}

const SMALL_CELLS = 200_000;
const VERSIONS_KEPT = 64;

/** Whether a table is read again after every change, since it may show parts of other files. */
export const isReread = ({ outline, rows }: TableModel): boolean =>
  rows.length * outline.header.length <= SMALL_CELLS ||
  Boolean(outline.columns?.some(({ isDerived }) => isDerived));

/** Reads a file's table in one way, and keeps its last versions, so that undo and redo cost no reading. */
export class TableVersions {
  private readonly known = new Map<string, TableVersion>();
  private original?: PackedTable;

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
