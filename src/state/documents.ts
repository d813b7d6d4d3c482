import { create } from 'zustand';
import { folderOf } from '../core/base/paths';
import type { Problem } from '../core/base/problems';
import { uniqueKey } from '../core/base/uniqueKey';
import type { ObjectRef } from '../core/contracts/objects';
import type { SourceRef } from '../core/contracts/sourceRef';
import type { ViewQuery } from '../core/operations/browse/treeView';
import { ownFolders } from '../core/operations/extract/batchNames';
import type { Match } from '../core/operations/search/byteSearch';
import type { VerifyReport } from '../core/operations/verify/verify';
import type { VisibleRows } from '../core/workspace/browsing';
import type { Summary } from '../core/workspace/describing';
import type { DocumentId } from '../core/workspace/editedArchive';
import type { Scope } from '../core/workspace/listing';
import type { Reopening } from '../platform/changeStore';

export type { DocumentId };

export type Origin =
  /** One that lies inside another has only its id to go by. `fingerprint` is set for one that began empty. */
  | { kind: 'archive'; ref?: SourceRef; reopening?: Reopening; fingerprint?: string }
  /** Archives in load order, lowest first, and those that the user has taken out of it. */
  | { kind: 'merged'; members: DocumentId[]; leftOut?: DocumentId[] }
  | { kind: 'comparison'; members: [before: DocumentId, after: DocumentId] }
  /** A file that is no archive. It can still be looked at in hex. */
  | { kind: 'rejected'; blob: Blob; problem: Problem };

/** One tab. With the store of changes, it holds all that is needed to build the worker's side again. */
export interface Doc {
  id: DocumentId;
  /** The file's. */
  name: string;
  /** What the page calls it, which no other tab is called. */
  label: string;
  /** The folder, zip, site or archive that it lies in. */
  from?: string;
  origin: Origin;
  summary?: Summary;
  /** A comparison that has yet to take in changes to its archives. */
  outdated?: boolean;
  /** What Verify last found, and when. */
  verified?: { report: VerifyReport; at: number };

  query: ViewQuery;
  layout?: VisibleRows;
  /** Moves whenever names, sizes or edits may have changed. */
  revision: number;
  /** Shows thumbnails wherever no single file is selected. */
  gallery: boolean;
  /** The last selection that was made in the gallery, which goes on showing `scope` while that lasts. */
  galleryPick?: { scope: Scope; selection: ReadonlySet<number> };
  /** Shows its texts in place of its files. */
  isTranslating?: boolean;
  /** Its page shows a table of its structure, or else its bytes, in place of the overview. */
  structure?: { table?: number; row?: number; spot?: Match };
  /** On a phone, its files have taken the place of its overview. Only an archive's tab begins with that. */
  isBrowsed?: boolean;
  /** Shows its objects in place of its files. */
  shownObject?: Partial<ObjectRef>;
  selection: ReadonlySet<number>;
  focusId?: number;
  /** Where a range selection starts. */
  anchorId?: number;
  /** Bytes of the focused file to show. */
  spot?: Match;

  /** Where its pending changes are stored. */
  journalId: string;
}

export const useDocuments = create<{ documents: Doc[]; activeId?: DocumentId }>(() => ({ documents: [] }));

let lastId = 0;

/** Gives each tab of that name the parts of its place that the others lack, or else a number. */
function toldApart(documents: Doc[], name: string): Doc[] {
  const places = documents.flatMap((doc) => (doc.name === name ? [doc.from?.split('/') ?? []] : []));
  const taken = new Set(documents.flatMap((doc) => (doc.name === name ? [] : doc.label)));
  return documents.map((doc) => {
    if (doc.name !== name) return doc;
    const own = ownFolders(doc.from?.split('/') ?? [], places);
    let label = own.join('') ? `${name} (${own.join('/')})` : doc.label;
    for (let number = 2; taken.has(label); number++) label = `${name} (${number})`;
    taken.add(label);
    return { ...doc, label };
  });
}

export function newDoc(name: string, origin: Origin, from?: string): Doc {
  const query: ViewQuery = {
    filter: { text: '' },
    flat: false,
    sort: { column: 'name', descending: false },
    toggled: new Map(),
  };
  return {
    id: String(++lastId),
    name,
    label: name,
    from,
    origin,
    query,
    revision: 0,
    gallery: false,
    selection: new Set(),
    journalId: uniqueKey(),
  };
}

export const allDocs = (): Doc[] => useDocuments.getState().documents;
export const archiveDocs = (documents = allDocs()): Doc[] =>
  documents.filter((doc) => doc.origin.kind === 'archive');
export const docOf = (id: DocumentId | undefined): Doc | undefined => allDocs().find((doc) => doc.id === id);
export const activeDoc = (): Doc | undefined => docOf(useDocuments.getState().activeId);

export function useActiveDoc(): Doc | undefined {
  return useDocuments(({ documents, activeId }) => documents.find((doc) => doc.id === activeId));
}

/** Moves whenever `resolve` may find other files than before. */
export function useRevisionOfAll(): string {
  return useDocuments(({ documents }) => documents.map(({ id, revision }) => `${id}:${revision}`).join());
}

export function addDoc(doc: Doc): void {
  useDocuments.setState(({ documents, activeId }) => ({
    documents: toldApart([...documents, doc], doc.name),
    activeId: activeId ?? doc.id,
  }));
}

export function renameDoc(id: DocumentId, name: string): void {
  updateDoc(id, { name, label: name });
  useDocuments.setState(({ documents }) => ({ documents: toldApart(documents, name) }));
}

export function activate(id: DocumentId): void {
  if (docOf(id)) useDocuments.setState({ activeId: id });
}

export function updateDoc(id: DocumentId, update: Partial<Doc> | ((doc: Doc) => Partial<Doc>)): void {
  useDocuments.setState(({ documents }) => ({
    documents: documents.map((doc) =>
      doc.id === id ? { ...doc, ...(typeof update === 'function' ? update(doc) : update) } : doc,
    ),
  }));
}

/** The archives whose entries a tab shows. */
export function archivesBehind({ id, origin }: Doc): DocumentId[] {
  return 'members' in origin ? origin.members : [id];
}

export function pendingCount({ summary }: Doc): number {
  return summary?.archive?.history.changed ?? 0;
}

/** Pending changes that the last save lacks, and changes that it has and that were undone since. */
export function unsavedCount({ summary }: Doc): number {
  return summary?.archive?.history.unsaved ?? 0;
}

export const reopeningOf = (doc: Doc | undefined): Reopening | undefined =>
  doc?.origin.kind === 'archive' ? doc.origin.reopening : undefined;

export const urlIn = (reopening: Reopening | undefined): string | undefined =>
  reopening && 'url' in reopening ? reopening.url : undefined;

export const memberOf = (reopening: Reopening | undefined): string | undefined =>
  reopening && 'member' in reopening ? reopening.member : undefined;

/** The archive on show, which files may be meant for. */
export const activeArchive = (): Doc | undefined =>
  archiveDocs().find((doc) => doc === activeDoc() && !isLoose(doc));

export const isLoose = (doc: Doc | undefined): boolean => doc?.summary?.archive?.loose ?? false;

/** The archive that an inner one was opened from. */
export const outerIdOf = (id: DocumentId): DocumentId | undefined => folderOf(id) || undefined;

export function removeDocs(isGone: (doc: Doc) => boolean): void {
  useDocuments.setState(({ documents, activeId }) => {
    const [rest, at] = [
      documents.filter((doc) => !isGone(doc)),
      documents.findIndex(({ id }) => id === activeId),
    ];
    const isActiveGone = documents[at] !== undefined && isGone(documents[at]);
    return { documents: rest, activeId: isActiveGone ? rest[Math.min(at, rest.length - 1)]?.id : activeId };
  });
}
