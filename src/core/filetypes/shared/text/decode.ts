import { fail } from '../../../base/problems';
import type { Encoding } from '../../../base/text';
import { checkPreviewSize, MAX_TEXT_LINES } from '../limits';
import { decodeStretch, stretchesOf } from './stretches';
import { words } from './words';

export { applyTextEdit } from './edit';
export { detectEncoding } from './encoding';

/** The text without its byte order mark, with '\n' for every line end: what `applyTextEdit` compares with. */
export function decodeForEditing(bytes: Uint8Array, encoding: Encoding): string {
  checkPreviewSize(bytes.length);
  const text = stretchesOf(bytes, encoding)
    .map((stretch) => decodeStretch(stretch, encoding))
    .join('');
  for (let lines = 0, at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
    if (++lines > MAX_TEXT_LINES) fail(words.tooManyLines, { limit: MAX_TEXT_LINES });
  return text;
}
