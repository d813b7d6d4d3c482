import type { Encoding } from '../base/text';
import type { MapInfo } from '../contracts/mapInfo';
import { resolverOver } from '../operations/files/openRequest';
import type { DocumentId } from './editedArchive';
import { Workspace } from './workspace';

export async function mapInfo(
  workspace: Workspace,
  { id, encoding }: { id: DocumentId; encoding?: Encoding },
): Promise<MapInfo | undefined> {
  const mapCard = await workspace.archive(id).archive.game.mapCard?.();
  return mapCard?.default(resolverOver(workspace.locator(id, { alone: true })), encoding);
}
