import { create } from 'zustand';
import type { SourceRef } from '../core/contracts/sourceRef';
import type { ViewQuery } from '../core/operations/browse/treeView';
import type { Change } from '../core/operations/edit/changes';
import type { SaveOptions } from '../core/contracts/saveTypes';
import type { Match } from '../core/operations/search/byteSearch';
import type { CodePage } from '../core/base/text';
import type { Problem } from '../core/base/problems';
import type { Layout } from '../workers/workspace/browsing';
import type { DocumentId } from '../workers/workspace/documents';
import type { Summary } from '../workers/workspace/opening';

export type { DocumentId };

export type Origin =
  | { kind: 'archive'; ref: SourceRef; url?: string }
  /** Archives in load order, lowest first. */
  | { kind: 'merged'; members: DocumentId[] }
  | { kind: 'comparison'; members: [before: DocumentId, after: DocumentId] }
  /** A file that is no archive. It can still be looked at in hex. */
  | { kind: 'rejected'; blob: Blob; problem: Problem };

/** One tab. It holds all that is needed to build the worker's side again, pending edits included. */
export interface Doc {
  id: DocumentId;
  name: string;
  origin: Origin;
  summary?: Summary;
  nameEncoding?: CodePage;

  query: ViewQuery;
  layout?: Layout;
  /** Moves whenever names, sizes or edits may have changed. */
  revision: number;
  /** Shows thumbnails wherever no single file is selected. */
  gallery: boolean;
  selection: ReadonlySet<number>;
  focusId?: number;
  /** Where a range selection starts. */
  anchorId?: number;
  /** Bytes of the focused file to show. */
  spot?: Match;

  /** One step per action of the user. Undo moves `cursor` back. */
  history: Change[][];
  cursor: number;
  saveOptions: Partial<SaveOptions>;
  /** The last step and the map title at the time of the last save. */
  saved: { step?: Change[]; mapTitle?: string };
}

export const useDocuments = create<{ documents: Doc[]; activeId?: DocumentId }>(() => ({ documents: [] }));

let lastId = 0;

export function newDoc(name: string, origin: Origin): Doc {
  const query: ViewQuery = {
    filter: { text: '' },
    flat: false,
    sort: { column: 'name', descending: false },
    toggled: new Map(),
  };
  return {
    id: ++lastId,
    name,
    origin,
    query,
    revision: 0,
    gallery: false,
    selection: new Set(),
    history: [],
    cursor: 0,
    saveOptions: {},
    saved: {},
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

export function addDoc(doc: Doc): void {
  useDocuments.setState(({ documents, activeId }) => ({
    documents: [...documents, doc],
    activeId: activeId ?? doc.id,
  }));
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

export function changesOf({ history, cursor }: Doc): Change[] {
  return history.slice(0, cursor).flat();
}

export function pendingCount({ origin, summary }: Doc): number {
  return origin.kind === 'archive' && summary
    ? Object.values(summary.changes).reduce((sum, count) => sum + count)
    : 0;
}

export function isUnsaved(doc: Doc): boolean {
  const edited = pendingCount(doc) > 0 && doc.history[doc.cursor - 1] !== doc.saved.step;
  return edited || doc.saveOptions.mapTitle !== doc.saved.mapTitle;
}
