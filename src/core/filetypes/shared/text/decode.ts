import { decodeText, type Encoding } from '../../../base/text';
import { checkPreviewSize } from '../limits';
import { splitLines } from './lines';

export { applyTextEdit } from './edit';
export { detectEncoding } from './encoding';

/** The text without its byte order mark, with '\n' for every line end: what `applyTextEdit` compares with. */
export function decodeForEditing(bytes: Uint8Array, encoding: Encoding): string {
  checkPreviewSize(bytes.length);
  return splitLines(bytes, encoding)
    .map(({ start, end }) => decodeText(bytes.subarray(start, end), encoding))
    .join('\n');
}
