import { create } from 'zustand';
import { clearSelection, selectedFileId } from './browsing';
import { updateDoc, type Doc, type DocumentId } from './documents';
import { leavePreview, previewedFileId, toggleGallery } from './gallery';

/** On a phone there is room for one pane. A file or the gallery brings up the second, unless this says otherwise. */
const useChosenPane = create<'files' | 'inspector' | undefined>(() => undefined);

export const choosePane = (pane?: 'files' | 'inspector'): void => useChosenPane.setState(pane, true);

export function useShowsInspector(doc: Doc | undefined): boolean {
  const chosen = useChosenPane();
  if (!doc?.summary) return false;
  return chosen ? chosen === 'inspector' : doc.gallery || selectedFileId(doc) !== undefined;
}

export function backToFiles(id: DocumentId): void {
  choosePane();
  clearSelection(id);
  updateDoc(id, { gallery: false });
}

/** From a file that was picked in the gallery, that leads to the gallery first. */
export function goBack(doc: Doc): void {
  choosePane();
  if (previewedFileId(doc) !== undefined) leavePreview(doc);
  else if (doc.gallery) toggleGallery(doc);
}
