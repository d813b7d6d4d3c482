import type { DocumentId } from '../core/workspace/editedArchive';
import { create } from 'zustand';
import { clearSelection, selectedFileId } from './browsing';
import { activate, isLoose, updateDoc, type Doc } from './documents';
import { leavePreview, previewedFileId, toggleGallery } from './gallery';

/** On a phone there is room for one pane. A file or the gallery brings up the second, unless this says otherwise. */
const useChosenPane = create<'files' | 'inspector' | undefined>(() => undefined);

export const choosePane = (pane?: 'files' | 'inspector'): void => useChosenPane.setState(pane, true);

export function useShowsInspector(doc: Doc | undefined): boolean {
  const chosen = useChosenPane();
  if (!doc?.summary) return false;
  const isOnOverview = !(doc.isBrowsed ?? (doc.origin.kind !== 'archive' || isLoose(doc)));
  return chosen ? chosen === 'inspector' : isOnOverview || doc.gallery || selectedFileId(doc) !== undefined;
}

export function backToFiles(id: DocumentId): void {
  choosePane();
  clearSelection(id);
  updateDoc(id, { gallery: false, isBrowsed: true });
}

export function showGallery(id: DocumentId): void {
  choosePane();
  updateDoc(id, { gallery: true });
}

/** The archive's page shows where nothing else does: its overview, or else that place of its structure. */
export function showArchivePage(id: DocumentId, structure?: Doc['structure']): void {
  choosePane();
  updateDoc(id, {
    selection: new Set(),
    gallery: false,
    isTranslating: false,
    shownObject: undefined,
    isBrowsed: false,
    structure,
  });
  activate(id);
}

/** From a file that was picked in the gallery, that leads to the gallery first. */
export function goBack(doc: Doc): void {
  choosePane();
  if (previewedFileId(doc) !== undefined) leavePreview(doc);
  else if (doc.gallery) toggleGallery(doc);
  else updateDoc(doc.id, { isBrowsed: true });
}
