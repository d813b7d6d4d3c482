import { hasContent, itemContent } from '../../core/contracts/item';
import type { SourceRef } from '../../core/contracts/sourceRef';
import type { MapInfo } from '../../core/games/maps';
import { readAsset } from '../../core/operations/files/readAsset';
import type { Encoding } from '../../core/base/text';
import { listingOf, type DocumentId } from './documents';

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
  const { readMapInfo } = await import('../../core/games/maps');
  return readMapInfo(async (path) => {
    const content = contentAt({ id, path });
    return content && readAsset(content);
  }, encoding);
}
