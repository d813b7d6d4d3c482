import type { SourceRef } from '../../core/archive/sourceRef';
import { readAsset } from '../../core/assets/readAsset';
import { applyTextEdit, decodeForEditing, detectEncoding } from '../../core/assets/text';
import type { CodePage, Encoding } from '../../core/io/text';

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
