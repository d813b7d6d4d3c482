import { hasContent, itemContent } from '../../core/archive/item';
import type { SourceRef } from '../../core/archive/sourceRef';
import type { MapInfo } from '../../core/assets/maps';
import { readAsset } from '../../core/assets/readAsset';
import type { Encoding } from '../../core/io/text';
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
  const { readMapInfo } = await import('../../core/assets/maps');
  return readMapInfo(async (path) => {
    const content = contentAt({ id, path });
    return content && readAsset(content);
  }, encoding);
}
