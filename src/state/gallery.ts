import type { Scope } from '../core/workspace/listing';
import { clearSelection, isPickingInGallery, reveal, selectedFileId, type SelectMode } from './browsing';
import { updateDoc, type Doc } from './documents';

/** What the tree has selected, or else the filter's matches. Selecting in the gallery itself does not narrow it. */
export function galleryScope(doc: Doc): Scope {
  if (isPickingInGallery(doc)) return doc.galleryPick!.scope;
  return doc.selection.size > 0 ? { ids: [...doc.selection] } : 'matches';
}

/** The file whose preview covers the gallery, if that is on. */
export const previewedFileId = (doc: Doc): number | undefined =>
  isPickingInGallery(doc) ? undefined : selectedFileId(doc);

export function pickInGallery(doc: Doc, files: Iterable<number>): void {
  const selection = new Set(files);
  updateDoc(doc.id, { selection, galleryPick: { scope: galleryScope(doc), selection }, spot: undefined });
}

/** As `select` does in the tree, but in the order of `shown`. A range that has no start yet starts at `from`. */
export function selectInGallery(
  doc: Doc,
  shown: number[],
  file: number,
  mode: SelectMode,
  from = file,
): void {
  const isPicking = isPickingInGallery(doc);
  const hasAnchor = isPicking && doc.selection.size > 0 && shown.includes(doc.anchorId!);
  const anchorId = mode !== 'range' ? file : hasAnchor ? doc.anchorId! : from;
  updateDoc(doc.id, mode === 'focus' ? { focusId: file } : { focusId: file, anchorId });
  if (mode === 'toggle') {
    const files = new Set(isPicking ? doc.selection : []);
    pickInGallery(doc, files.delete(file) ? files : files.add(file));
  } else if (mode !== 'focus') {
    const ends = [shown.indexOf(anchorId), shown.indexOf(file)];
    pickInGallery(doc, shown.slice(Math.min(...ends), Math.max(...ends) + 1));
  }
}

export function openFromGallery(doc: Doc, file: number): Promise<unknown> {
  pickInGallery(doc, [file]);
  return reveal(doc.id, file);
}

/** Lets go of the previewed file. One that was opened from the gallery is found there again, among the same files. */
export function leavePreview(doc: Doc): void {
  const { gallery, galleryPick } = doc;
  const cameFromGallery =
    gallery && galleryPick?.selection.size === 1 && galleryPick.selection.has(selectedFileId(doc)!);
  if (cameFromGallery) updateDoc(doc.id, { selection: galleryPick.selection, spot: undefined });
  else clearSelection(doc.id);
}

export function toggleGallery(doc: Doc): void {
  const isCovered = previewedFileId(doc) !== undefined;
  if (isCovered) leavePreview(doc);
  // The tree may not show what was selected in the gallery.
  else if (isPickingInGallery(doc)) clearSelection(doc.id);
  updateDoc(doc.id, { gallery: isCovered || !doc.gallery });
}
