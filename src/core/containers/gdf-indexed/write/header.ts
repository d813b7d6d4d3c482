import { fromByteString } from '../../../base/bytes';
import { FieldWriter } from '../../../base/fieldWriter';
import { MIN_HEADER_BYTES, type IndexedHeader } from '../records';
import type { IndexedProfile } from '../profile';

export function indexedHeader({
  magic,
  headerSize,
  count,
  indexOffset,
}: IndexedHeader): Uint8Array<ArrayBuffer> {
  return new FieldWriter(new Uint8Array(MIN_HEADER_BYTES))
    .bytes(fromByteString(magic))
    .u32(headerSize)
    .u32(count)
    .u32(indexOffset).buffer;
}

export function emptyIndexedGdf({ magic }: IndexedProfile): Uint8Array<ArrayBuffer> {
  return indexedHeader({ magic, headerSize: MIN_HEADER_BYTES, count: 0, indexOffset: MIN_HEADER_BYTES });
}
