import type { SourceRef } from '../../core/contracts/sourceRef';
import { readAsset } from '../../core/operations/files/readAsset';
import { applyTextEdit, decodeForEditing, detectEncoding } from '../../core/filetypes/shared/text/decode';
import type { CodePage, Encoding } from '../../core/base/text';

export interface TextSource {
  content: SourceRef;
  /** The user's choice. */
  encoding?: Encoding;
  /** The archive's. */
  codePage?: CodePage;
}

export async function readText(source: TextSource): Promise<{ text: string; encoding: Encoding }> {
  const bytes = await readAsset(source.content);
  const encoding = source.encoding ?? (await detectEncoding(bytes, source.codePage));
  return { text: decodeForEditing(bytes, encoding), encoding };
}

export async function rewriteText(input: {
  content: SourceRef;
  encoding: Encoding;
  text: string;
}): Promise<Blob> {
  return new Blob([await applyTextEdit(await readAsset(input.content), input.encoding, input.text)]);
}
