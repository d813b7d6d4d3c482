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
  renameDoc,
  updateDoc,
  type Doc,
  type DocumentId,
} from './documents';
import { notify } from './notices';
import { hiddenOf, rangeOf, toggled, type Outline } from './selection';
import { callWorkspace, whenArchivesChange } from './workspace';

const layouts = new Map<DocumentId, { running: Promise<void>; next?: Promise<void> }>();

function changeSelection(id: DocumentId, removed: readonly number[], added: readonly number[] = []): void {
  const doc = docOf(id);
  if (!doc || removed.length + added.length === 0) return;
  const selection = new Set([...hiddenOf(removed, doc.selection), ...added]);
  updateDoc(
    id,
    isPickingInGallery(doc) ? { selection, galleryPick: { ...doc.galleryPick!, selection } } : { selection },
  );
}

/** A closed folder or a filter takes nothing out of the selection. Only what no longer exists leaves it. */
async function dropGoneRows(id: DocumentId, { ids }: Outline): Promise<void> {
  const doc = docOf(id);
  const rows = doc && selectedFileId(doc) === undefined ? hiddenOf(ids, doc.selection) : [];
  if (rows.length > 0) changeSelection(id, await callWorkspace('rowsGone', { id, rows }));
}

async function fetchLayout(id: DocumentId): Promise<void> {
  const query = docOf(id)?.query;
  if (!query) return;
  try {
    const { layout, summary } = await callWorkspace('layOut', { id, query });
    const name = summary.archive?.name;
    if (name && name !== docOf(id)?.name) renameDoc(id, name);
    updateDoc(id, { layout, summary });
    await dropGoneRows(id, layout);
  } catch (error) {
    const doc = docOf(id);
    // An inner archive goes with the file that it was.
    if (outerIdOf(id) && toProblem(error).code === 'archiveClosed') removeDocs((other) => other.id === id);
    else if (doc)
      notify({
        tone: 'error',
        title: message('browse.failed', { name: doc.label }),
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
  const { id, selection, gallery } = doc;
  // The gallery is to show the new matches, and neither a preview nor the files of an earlier selection.
  if (isPickingInGallery(doc)) updateDoc(id, { galleryPick: { scope: 'matches', selection } });
  else if (gallery && selectedFileId(doc) !== undefined) clearSelection(id);
  // Under another filter a folder would stand for other files, so those that it stands for now take its place.
  const rows = selection.size > 1 ? [...selection].filter((row) => row < 0) : [];
  const files = rows.length > 0 ? callWorkspace('filesShownAs', { id, rows }) : [];
  const shown = setQuery(id, { filter: { ...doc.query.filter, ...update }, toggled: new Map() });
  changeSelection(id, rows, await files);
  await shown;
}

export function setExpanded(id: DocumentId, folderIds: number[], expanded: boolean): Promise<void> {
  const folders = new Map(docOf(id)?.query.toggled);
  for (const folderId of folderIds) folders.set(folderId, expanded);
  return setQuery(id, { toggled: folders });
}

export type SelectMode = 'only' | 'toggle' | 'range' | 'focus';

export function select({ id }: Doc, rowId: number, mode: SelectMode): void {
  updateDoc(id, ({ selection, layout, anchorId = rowId }) => {
    const moved = { focusId: rowId, spot: undefined };
    if (mode === 'focus') return moved;
    if (mode === 'only' || !layout) return { ...moved, anchorId: rowId, selection: new Set([rowId]) };
    if (mode === 'toggle')
      return {
        ...moved,
        anchorId: rowId,
        selection: toggled(layout, selection, rowId),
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
  updateDoc(id, {
    selection: new Set([fileId]),
    focusId: fileId,
    anchorId: fileId,
    spot,
    isTranslating: false,
    shownObject: undefined,
  });
  return true;
}
