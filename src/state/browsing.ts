import { baseName } from '../core/base/paths';
import { toProblem } from '../core/base/problems';
import type { Filter } from '../core/operations/browse/filter';
import type { ViewQuery } from '../core/operations/browse/treeView';
import type { Match } from '../core/operations/search/byteSearch';
import { message } from '../i18n';
import {
  activate,
  addDoc,
  allDocs,
  archivesBehind,
  docOf,
  newDoc,
  outerIdOf,
  removeDocs,
  updateDoc,
  type Doc,
  type DocumentId,
} from './documents';
import { notify } from './notices';
import { rangeOf, shownOf, toggled, type Outline, type Selection } from './selection';
import { callWorkspace, whenArchivesChange } from './workspace';

const layouts = new Map<DocumentId, { running: Promise<void>; next?: Promise<void> }>();

/** What is out of sight must not stay selected, where Delete would reach it. The preview and the gallery are sight too. */
function stillInSight(doc: Doc, layout: Outline): Selection {
  const inSight = doc.gallery
    ? [...doc.selection].every((row) => row >= 0)
    : selectedFileId(doc) !== undefined;
  return inSight ? doc.selection : shownOf(layout, doc.selection);
}

async function fetchLayout(id: DocumentId): Promise<void> {
  const query = docOf(id)?.query;
  if (!query) return;
  try {
    const { layout, summary } = await callWorkspace('layOut', { id, query });
    updateDoc(id, (doc) => ({ layout, summary, selection: stillInSight(doc, layout) }));
  } catch (error) {
    const doc = docOf(id);
    // An inner archive goes with the file that it was.
    if (outerIdOf(id) && toProblem(error).code === 'archiveClosed') removeDocs((other) => other.id === id);
    else if (doc)
      notify({
        tone: 'error',
        title: message('browse.failed', { name: doc.name }),
        lines: [toProblem(error)],
      });
  }
}

/** Fetches the rows on show. Requests that pile up while the worker is busy become one. */
export function layOut(id: DocumentId): Promise<void> {
  const underWay = layouts.get(id);
  if (underWay) return (underWay.next ??= underWay.running.then(() => layOut(id)));
  const running = fetchLayout(id).finally(() => layouts.delete(id));
  layouts.set(id, { running });
  return running;
}

/** Adds a tab whose files the worker has, and goes to it. */
export async function show(doc: Doc): Promise<void> {
  addDoc(doc);
  activate(doc.id);
  await layOut(doc.id);
}

/** For after these archives' names, sizes or edits have changed. It covers the views over them too. */
export async function refresh(...archiveIds: DocumentId[]): Promise<void> {
  const affected = allDocs().filter(
    (doc) =>
      doc.origin.kind !== 'rejected' &&
      [doc.id, ...archivesBehind(doc)].some((id) => archiveIds.includes(id)),
  );
  for (const { id } of affected) updateDoc(id, ({ revision }) => ({ revision: revision + 1 }));
  await Promise.all(affected.map(({ id }) => layOut(id)));
}

/** The files that follow from an edit can take seconds to make, so they wait for a pause. */
const DERIVE_AFTER_MS = 500;
let deriveTimer: ReturnType<typeof setTimeout>;

whenArchivesChange((ids) => {
  clearTimeout(deriveTimer);
  // A failure shows when the files are read or saved.
  deriveTimer = setTimeout(
    () => void callWorkspace('deriveAll', undefined).catch(() => undefined),
    DERIVE_AFTER_MS,
  );
  return refresh(...ids);
});

/** Goes to the tab of an archive that lies inside another, which is opened if need be. Resolves with whether it was. */
export async function showInner(id: DocumentId): Promise<boolean> {
  const [outer, file] = [outerIdOf(id)!, Number(baseName(id))];
  await callWorkspace('openInner', { id: outer, file });
  const name = baseName(await callWorkspace('pathOfFile', { id: outer, file }));
  const isNew = !docOf(id);
  if (isNew) await show({ ...newDoc(name, { kind: 'archive' }, docOf(outer)?.label), id });
  activate(id);
  return isNew;
}

export function setQuery(id: DocumentId, update: Partial<ViewQuery>): Promise<void> {
  updateDoc(id, ({ query }) => ({ query: { ...query, ...update } }));
  return layOut(id);
}

export async function setFilter(doc: Doc, update: Partial<Filter>): Promise<void> {
  if (isPickingInGallery(doc)) clearSelection(doc.id);
  // Under another filter, a folder that was selected along with its files would stand for other files.
  else if (doc.selection.size > 1)
    updateDoc(doc.id, { selection: new Set([...doc.selection].filter((row) => row >= 0)) });
  await setQuery(doc.id, { filter: { ...doc.query.filter, ...update }, toggled: new Map() });
  updateDoc(doc.id, ({ selection, layout }) => (layout ? { selection: shownOf(layout, selection) } : {}));
}

export function setExpanded(id: DocumentId, folderIds: number[], expanded: boolean): Promise<void> {
  const folders = new Map(docOf(id)?.query.toggled);
  for (const folderId of folderIds) folders.set(folderId, expanded);
  return setQuery(id, { toggled: folders });
}

export type SelectMode = 'only' | 'toggle' | 'range' | 'focus';

export function select({ id }: Doc, rowId: number, mode: SelectMode): void {
  updateDoc(id, ({ selection, layout, gallery, anchorId = rowId }) => {
    const moved = { focusId: rowId, spot: undefined };
    if (mode === 'focus') return moved;
    if (mode === 'only' || !layout) return { ...moved, anchorId: rowId, selection: new Set([rowId]) };
    if (mode === 'toggle')
      return {
        ...moved,
        anchorId: rowId,
        selection: toggled(layout, gallery ? selection : shownOf(layout, selection), rowId),
      };
    const [anchor, end] = [layout.ids.indexOf(anchorId), layout.ids.indexOf(rowId)];
    return { ...moved, anchorId, selection: rangeOf(layout, anchor < 0 ? end : anchor, end) };
  });
}

export function selectAll({ id, layout }: Doc): void {
  updateDoc(id, { selection: new Set(layout?.ids) });
}

export function clearSelection(id: DocumentId): void {
  updateDoc(id, { selection: new Set(), spot: undefined });
}

export const isPickingInGallery = ({ gallery, galleryPick, selection }: Doc): boolean =>
  gallery && galleryPick?.selection === selection;

/** The one file or folder that is selected. */
export function soleSelection({ selection }: Doc): number | undefined {
  return selection.size === 1 ? [...selection][0] : undefined;
}

export function selectedFileId(doc: Doc): number | undefined {
  const id = soleSelection(doc);
  return id !== undefined && id >= 0 ? id : undefined;
}

/** Opens the folders above a file, given by id or path. Returns its id if it exists. */
export async function expandTo(id: DocumentId, file: number | string): Promise<number | undefined> {
  const found = await callWorkspace('findRow', { id, file });
  if (found) await setExpanded(id, found.ancestors, true);
  return found?.id;
}

/** Shows and selects a file, wherever it is. */
export async function reveal(id: DocumentId, file: number | string, spot?: Match): Promise<boolean> {
  if (outerIdOf(id) && !docOf(id)) await showInner(id);
  activate(id);
  const fileId = await expandTo(id, file);
  if (fileId === undefined) return false;
  if (!docOf(id)?.layout?.ids.includes(fileId)) {
    await setQuery(id, { filter: { text: '' } });
    await expandTo(id, fileId);
  }
  updateDoc(id, { selection: new Set([fileId]), focusId: fileId, anchorId: fileId, spot });
  return true;
}
