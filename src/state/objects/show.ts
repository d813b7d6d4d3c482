import type { Game } from '../../core/contracts/game';
import type { ObjectRef } from '../../core/contracts/objects';
import { gameById } from '../../core/games/registry';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { updateDoc, type Doc } from '../documents';
import { showSearch } from '../search';

// Apart from the rest of Objects, which loads on demand.

export const objectsOfGame = ({ summary }: Doc): Game['objects'] =>
  summary?.archive && gameById(summary.archive.game).objects;

/** Without a kind, it starts at the first that has any. */
export function showObjects(id: DocumentId, chosen: Partial<ObjectRef> = {}): void {
  showSearch(false);
  updateDoc(id, { shownObject: chosen, isTranslating: false });
}
