import { openSource } from '../../containers/openSource';
import type { SourceRef } from '../../contracts/sourceRef';
import { checkPreviewSize } from '../../filetypes/shared/limits';

/** A whole file, in a buffer of its own, unless it is too large to preview. */
export async function readAsset(content: SourceRef): Promise<Uint8Array<ArrayBuffer>> {
  const source = await openSource(content);
  checkPreviewSize(source.size);
  return new Uint8Array(await source.read(0, source.size));
}
