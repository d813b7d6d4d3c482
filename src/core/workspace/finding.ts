import { baseName, looseKey } from '../base/paths';
import { isNameless, type Item } from '../contracts/item';
import type { DocumentId } from './editedArchive';
import type { Workspace } from './workspace';

export interface FoundFile {
  documentId: DocumentId;
  id: number;
  path: string;
}

/** Lower is better: the name itself, then its start, then anywhere in it, then only in the folders. */
function rankOf(key: string, lastWord: string): number {
  const name = baseName(key);
  const at = name.indexOf(lastWord);
  return (name === lastWord ? 0 : at === 0 ? 1 : at > 0 ? 2 : 3) + key.length / 1e4;
}

/** The best few files whose paths hold every typed word. Of equals, those of the earlier listing come first. */
export function findByName(
  workspace: Workspace,
  { ids, typed, limit }: { ids: DocumentId[]; typed: string; limit: number },
): { files: FoundFile[]; total: number } {
  const wanted = typed.split(/\s+/).map(looseKey).filter(Boolean);
  if (wanted.length === 0) return { files: [], total: 0 };
  const found: { documentId: DocumentId; item: Item; rank: number }[] = [];
  for (const documentId of ids)
    for (const item of workspace.listing(documentId).items) {
      const key = looseKey(item.path);
      if (!wanted.every((word) => key.includes(word))) continue;
      found.push({
        documentId,
        item,
        rank: rankOf(key, baseName(wanted.at(-1)!)) + Number(isNameless(item)),
      });
    }
  const best = found.sort((a, b) => a.rank - b.rank).slice(0, limit);
  return {
    files: best.map(({ documentId, item: { id, path } }) => ({ documentId, id, path })),
    total: found.length,
  };
}
