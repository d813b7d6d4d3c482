import { hasContent, itemContent } from '../../core/contracts/item';
import type { SourceRef } from '../../core/contracts/sourceRef';
import type { MapInfo } from '../../core/contracts/mapInfo';
import { readAsset } from '../../core/operations/files/readAsset';
import type { Encoding } from '../../core/base/text';
import { archiveOf, listingOf, type DocumentId } from './documents';

export function contentAt({ id, path }: { id: DocumentId; path: string }): SourceRef | undefined {
  const item = listingOf(id).itemAt(path);
  return item && hasContent(item) ? itemContent(item) : undefined;
}

export async function mapInfo({
  id,
  encoding,
}: {
  id: DocumentId;
  encoding?: Encoding;
}): Promise<MapInfo | undefined> {
  const mapCard = await archiveOf(id).archive.game.mapCard?.();
  return mapCard?.default(async (path) => {
    const content = contentAt({ id, path });
    return content && readAsset(content);
  }, encoding);
}
