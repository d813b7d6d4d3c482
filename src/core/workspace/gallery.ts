import { fail } from '../base/problems';
import type { FileKind } from '../contracts/fileType';
import { hasContent, itemProblem, typeOf, type Item } from '../contracts/item';
import { fileTypeOf } from '../filetypes/registry';
import { sortNodes } from '../operations/browse/sorting';
import { handleOf, type FileHandle } from './describing';
import type { DocumentId } from './editedArchive';
import { itemsIn, type Scope } from './listing';
import { words } from './words';
import { Workspace } from './workspace';

const SHOWN_KINDS: FileKind[] = ['picture', 'sprite', 'model'];

function hasThumbnail(item: Item): boolean {
  const type = fileTypeOf(typeOf(item), item.path);
  return Boolean(type?.views && SHOWN_KINDS.includes(type.kind) && hasContent(item) && !itemProblem(item));
}

/** The ids of the files that have a thumbnail, by name. */
export function galleryFiles(
  workspace: Workspace,
  { id, scope }: { id: DocumentId; scope: Scope },
): number[] {
  const shown = itemsIn(workspace.listing(id), scope).filter(hasThumbnail);
  return sortNodes(shown, { column: 'name', descending: false }).map((item) => item.id);
}

export function galleryFile(
  workspace: Workspace,
  { id, file }: { id: DocumentId; file: number },
): FileHandle {
  return handleOf(workspace, id, workspace.listing(id).item(file) ?? fail(words.fileGone));
}
