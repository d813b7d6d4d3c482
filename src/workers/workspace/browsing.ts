import type { Job } from '../../core/base/job';
import { localeTag } from '../../core/base/locales';
import { baseName, extensionOf } from '../../core/base/paths';
import type { Problem } from '../../core/base/problems';
import type { CodePage } from '../../core/base/text';
import { isSpecialName } from '../../core/containers/shared/naming';
import type { Entry, Fact, NameSource, Recorded } from '../../core/contracts/archive';
import type { FileKind } from '../../core/contracts/fileType';
import {
  hasContent,
  isNameless,
  itemContent,
  itemProblem,
  typeOf,
  type ChangeKind,
  type Item,
} from '../../core/contracts/item';
import type { SourceRef } from '../../core/contracts/sourceRef';
import { kindOf } from '../../core/operations/browse/filter';
import { sortNodes } from '../../core/operations/browse/sorting';
import { isFolder } from '../../core/operations/browse/tree';
import type { ViewQuery, VisibleRow } from '../../core/operations/browse/treeView';
import { recordSurvey } from '../../core/operations/jobs/survey';
import {
  archives,
  documentIdOf,
  itemsIn,
  listingOf,
  pool,
  touch,
  type DocumentId,
  type Scope,
} from './documents';

export interface Layout {
  /** Of the visible rows, top to bottom. Folders have negative ids. */
  ids: Int32Array;
  depths: Uint16Array;
  matches: number;
}

export interface Row extends Omit<VisibleRow, 'node'> {
  id: number;
  path: string;
  size: number;
  kind: FileKind | 'folder';
  type: string;
  change?: ChangeKind | 'inside';
  fileCount?: number;
  damaged?: boolean;
  nameless?: boolean;
  locale?: string;
  role?: Entry['role'];
  /** The archive that it comes from, in a view of several. */
  origin?: DocumentId;
}

/** A file's content and where it stands: all that a viewer needs. */
export interface FileHandle {
  documentId: DocumentId;
  id: number;
  path: string;
  size: number;
  content: SourceRef;
}

export interface FileDescription extends FileHandle {
  /** Changes whenever the content may have. */
  contentKey: string;
  /** As an extension, told from the content first. */
  type: string;
  /** Set where the archive has a code page that its text is in too. */
  codePage?: CodePage;
  /** Reading it showed that its row in the tree is out of date. */
  correctsRow: boolean;
  editable: boolean;
  nameless: boolean;
  problem?: Problem;
  change?: ChangeKind;
  origin?: DocumentId;
  hides: { origin?: DocumentId; content: SourceRef }[];
  entry?: Pick<Entry, 'name' | 'storedSize' | 'codec' | 'offset' | 'role' | 'shadowed'> & {
    nameSource?: NameSource;
    locale: string;
    recorded: Recorded;
    facts: Fact[];
  };
}

export function layOut({ id, query }: { id: DocumentId; query: ViewQuery }): Layout {
  const { view, items } = listingOf(id);
  view.update(items, query);
  const layout = {
    ids: new Int32Array(view.rows.length),
    depths: new Uint16Array(view.rows.length),
    matches: view.matches.length,
  };
  view.rows.forEach(({ node, depth }, index) => {
    layout.ids[index] = node.id;
    layout.depths[index] = depth;
  });
  return layout;
}

export function rows({ id, start, end }: { id: DocumentId; start: number; end: number }): Row[] {
  return listingOf(id)
    .view.rows.slice(start, end)
    .map(({ node, ...place }): Row => {
      const common = { ...place, id: node.id, path: node.path, size: node.size };
      if (isFolder(node)) {
        return {
          ...common,
          kind: 'folder',
          type: '',
          fileCount: node.fileCount,
          change: node.changed ? 'inside' : undefined,
        };
      }
      return {
        ...common,
        kind: kindOf(node),
        type: typeOf(node),
        change: node.change,
        damaged: itemProblem(node) !== undefined,
        nameless: isNameless(node),
        locale: localeTag(node.entry?.locale ?? 0),
        role: node.content ? 'file' : node.entry?.role,
        origin: archives.has(id) ? undefined : documentIdOf(node.archive),
      };
    });
}

/** The next row, from `from` on and round again, whose name starts with what was typed. */
export function rowStartingWith({
  id,
  typed,
  from,
}: {
  id: DocumentId;
  typed: string;
  from: number;
}): number | undefined {
  const all = listingOf(id).view.rows;
  for (let step = 0; step < all.length; step++) {
    const index = (from + step) % all.length;
    if (baseName(all[index].node.path).toLowerCase().startsWith(typed.toLowerCase())) return index;
  }
  return undefined;
}

export function locate(input: {
  id: DocumentId;
  file: number | string;
}): { id: number; ancestors: number[] } | undefined {
  const listing = listingOf(input.id);
  const item = typeof input.file === 'number' ? listing.item(input.file) : listing.itemAt(input.file);
  return item && { id: item.id, ancestors: listing.view.ancestorsOf(item) };
}

export function measure({ id, ids }: { id: DocumentId; ids: number[] }): {
  files: number;
  size: number;
  path?: string;
} {
  const listing = listingOf(id);
  const items = itemsIn(listing, { ids });
  const path = ids.length === 1 ? (listing.view.folder(ids[0]) ?? listing.item(ids[0]))?.path : undefined;
  return { files: items.length, size: items.reduce((sum, item) => sum + item.size, 0), path };
}

function handleOf(documentId: DocumentId, item: Item): FileHandle {
  return { documentId, id: item.id, path: item.path, size: item.size, content: itemContent(item) };
}

/** Readable files of some kinds or with some names, a page at a time. */
export function findFiles(input: {
  id: DocumentId;
  scope: Scope;
  kinds?: FileKind[];
  /** Tested against the whole path. */
  pattern?: RegExp;
  start?: number;
  end: number;
}): { total: number; files: FileHandle[] } {
  const listing = listingOf(input.id);
  const inScope = new Set(itemsIn(listing, input.scope));
  const found = sortNodes(listing.items, { column: 'name', descending: false }).filter(
    (item) =>
      inScope.has(item) &&
      hasContent(item) &&
      !itemProblem(item) &&
      (input.kinds?.includes(kindOf(item)) || input.pattern?.test(item.path)),
  );
  return {
    total: found.length,
    files: found.slice(input.start, input.end).map((item) => handleOf(input.id, item)),
  };
}

const contentNumbers = new WeakMap<object, number>();
let lastContentNumber = 0;

function contentKeyOf(documentId: DocumentId, item: Item): string {
  const { content, entry } = item;
  const origin = `${documentId}:${item.id}:${documentIdOf(item.archive)}`;
  if (!content) return `${origin}:${entry!.id}`;
  if (!contentNumbers.has(content)) contentNumbers.set(content, ++lastContentNumber);
  return `${origin}:+${contentNumbers.get(content)}`;
}

/** Also reads the file's start, which may correct its row. */
export async function describe(
  input: { id: DocumentId; file: number },
  { signal }: Job,
): Promise<FileDescription | undefined> {
  const item = listingOf(input.id).item(input.file);
  if (!item) return undefined;
  const { archive, entry } = item;
  const handle = handleOf(input.id, item);
  const known = itemProblem(item);
  const extensions = [isNameless(item) ? '' : extensionOf(item.path)];
  const [survey] = known
    ? [{ problem: known }]
    : await pool.call('surveyContents', { contents: [handle.content], extensions }, { signal });
  recordSurvey(item, survey);
  const correctsRow = !item.content && (entry!.size !== item.size || survey.problem !== known);
  if (correctsRow) touch([item]);

  return {
    ...handle,
    ...(survey.problem
      ? { type: typeOf(item), problem: survey.problem }
      : { type: survey.type, size: survey.size }),
    correctsRow,
    contentKey: contentKeyOf(input.id, item),
    codePage: archive.nameEncoding ?? (archive.container.names.mayBeUtf8 ? undefined : archive.codePage),
    editable: archives.has(input.id) && hasContent(item) && !isSpecialName(entry?.name),
    nameless: isNameless(item),
    change: item.change,
    origin: documentIdOf(archive),
    hides: (item.hides ?? []).map((hidden) => ({
      origin: documentIdOf(hidden.archive),
      content: itemContent(hidden),
    })),
    entry: entry && {
      name: entry.name,
      nameSource: entry.nameSource,
      storedSize: entry.storedSize,
      codec: entry.codec,
      offset: entry.offset,
      role: entry.role,
      shadowed: entry.shadowed,
      locale: localeTag(entry.locale),
      recorded: archive.recorded(entry),
      facts: archive.entryFacts(entry),
    },
  };
}
