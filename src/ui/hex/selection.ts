import { MiB, toHex } from '../../core/base/bytes';
import { decodeText } from '../../core/base/text';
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

export async function copySelection(
  { contentKey, content, codePage }: HexSubject,
  selection: HexSelection,
  as: 'hex' | 'text',
): Promise<void> {
  const range = rangeOf(selection);
  if (range.length > MAX_COPY_BYTES)
    return notify({ tone: 'error', title: message('hex.copyLimit', { limit: formatSize(MAX_COPY_BYTES) }) });
  const text = readers
    .call('readRange', { key: contentKey, content, ...range })
    .then(({ bytes }) =>
      as === 'hex' ? toHex(bytes, ' ').toUpperCase() : decodeText(bytes, codePage ?? 'utf-8'),
    );
  if (!(await copyText(text))) notify({ tone: 'error', title: message(words.notCopied) });
}
