import { pathKey } from '../base/paths';
import { fail } from '../base/problems';
import type { ColumnLink, NewRow } from '../contracts/views/table';
import { words as tableWords } from '../filetypes/shared/tables/words';
import { openRequest } from '../operations/files/openRequest';
import type { FileHandle } from './describing';
import type { DocumentId } from './editedArchive';
import { contentKeyOf, type Edit } from './edits';
import type { Workspace } from './workspace';

export type LinkedFile = FileHandle & { contentKey: string };

/** The keys that pad a string table, as the game's own do. */
const FILLER = 'x';

const pathsOf = ({ path, otherPaths = [] }: ColumnLink): string[] => [path, ...otherPaths];

/** The table that each link leads to, where an open archive has it. */
export function linkedFiles(
  workspace: Workspace,
  { id, links }: { id: DocumentId; links: ColumnLink[] },
): (LinkedFile | undefined)[] {
  return links.map((link) => {
    for (const path of pathsOf(link))
      for (const { id: documentId, item } of workspace.nearestItems(id, path)) {
        const contentKey = contentKeyOf(documentId, item);
        return { ...workspace.requestFor(item), documentId, id: item.id, size: item.size, contentKey };
      }
    return undefined;
  });
}

/**
 * The edit that adds a text to the archive's string table in each of its languages. The game knows a text by its
 * number, which must be the same in all, so the shorter ones are padded.
 */
export async function stringAddition(
  workspace: Workspace,
  { id, link, key, text }: { id: DocumentId; link: ColumnLink; key: string; text: string },
): Promise<Edit> {
  const found = pathsOf(link).flatMap((path) => workspace.nearestItems(id, path, { alone: true }));
  const items = new Map(found.map(({ item }) => [pathKey(item.path), item]));
  const tables = await Promise.all(
    Array.from(items.values(), async (item) => {
      const table = await (
        await openRequest(workspace.requestFor(item), workspace.locator(id))
      ).decode('table');
      return { ...table, item };
    }),
  );
  if (tables.length === 0) fail(tableWords.noStringTable, { path: link.path });
  const position = Math.max(...tables.map(({ rows }) => rows.length));
  const edits = tables.map(({ item, header, rows }): Edit => {
    const [keyAt, textAt] = [link.column!, link.shows!].map((heading) => header.indexOf(heading));
    const rowOf = (rowKey: string, rowText: string): NewRow => ({
      before: rows.length,
      cells: { [keyAt]: rowKey, [textAt]: rowText },
    });
    const padding = Array.from({ length: position - rows.length }, () => rowOf(FILLER, FILLER));
    const edit = { kind: 'table' as const, insert: [...padding, rowOf(key, text)] };
    return { kind: 'content', file: item.id, edit, expects: contentKeyOf(id, item) };
  });
  return { kind: 'several', edits };
}
