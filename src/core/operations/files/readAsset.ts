import { openSource } from '../../containers/openSource';
import type { SourceRef } from '../../contracts/sourceRef';
import { checkPreviewSize } from '../../filetypes/shared/limits';

/** A whole file or its start, in a buffer of its own, unless it is too large to preview. */
export async function readAsset(content: SourceRef, length = Infinity): Promise<Uint8Array<ArrayBuffer>> {
  const source = await openSource(content);
  checkPreviewSize(source.size);
  return new Uint8Array(await source.read(0, Math.min(source.size, length)));
}
