import { updateDoc, type DocumentId } from './documents';
import { showSearch } from './search';

/** Apart from the rest of Translate, which loads on demand. */
export function showTranslate(id: DocumentId): void {
  showSearch(false);
  updateDoc(id, { isTranslating: true, shownObject: undefined });
}
