import { MiB, toHex } from '../../core/base/bytes';
import { decodeText, type CodePage, type Encoding } from '../../core/base/text';
import { readByteOrderMark } from '../../core/filetypes/shared/text/byteOrderMark';
import { detectEncoding } from '../../core/filetypes/shared/text/encoding';
import type { Match } from '../../core/operations/search/byteSearch';
import { message } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { copyText } from '../../platform/clipboard';
import { notify } from '../../state/notices';
import { readers } from '../../state/readers';
import type { HexSubject } from './HexView';
import { words } from './words';

/** Both ends are included, and either can be the lower. */
export interface HexSelection {
  anchor: number;
  cursor: number;
}

export interface HexProps {
  subject: HexSubject;
  selection: HexSelection;
  onSelect(selection: HexSelection): void;
}

const MAX_COPY_BYTES = MiB;

export const selectionOf = ({ offset, length }: Match): HexSelection => ({
  anchor: offset + length - 1,
  cursor: offset,
});

export function rangeOf({ anchor, cursor }: HexSelection): Match {
  return { offset: Math.min(anchor, cursor), length: Math.abs(anchor - cursor) + 1 };
}

/** No other encoding has a zero after a letter, and then more text. */
async function encodingOf(bytes: Uint8Array, codePage?: CodePage): Promise<Encoding> {
  const zeros = [0, 0];
  bytes.forEach((byte, at) => byte === 0 && bytes[at - 1] > 0 && bytes[at + 1] > 0 && zeros[at % 2]++);
  return zeros[1] > 2 * zeros[0] && zeros[1] >= bytes.length / 8
    ? 'utf-16le'
    : detectEncoding(bytes, codePage);
}

export async function copySelection(
  { contentKey, content, codePage }: HexSubject,
  selection: HexSelection,
  as: 'hex' | 'text' | Encoding,
): Promise<void> {
  const range = rangeOf(selection);
  if (range.length > MAX_COPY_BYTES)
    return notify({ tone: 'error', title: message('hex.copyLimit', { limit: formatSize(MAX_COPY_BYTES) }) });
  const read = async (part: Match): Promise<Uint8Array> =>
    (await readers.call('readRange', { key: contentKey, content, ...part })).bytes;
  const text = read(range).then(async (bytes) => {
    if (as === 'hex') return toHex(bytes, ' ').toUpperCase();
    const marked = readByteOrderMark(await read({ offset: 0, length: 2 }))?.encoding;
    return decodeText(bytes, as === 'text' ? (marked ?? (await encodingOf(bytes, codePage))) : as);
  });
  if (!(await copyText(text))) notify({ tone: 'error', title: message(words.notCopied) });
}
