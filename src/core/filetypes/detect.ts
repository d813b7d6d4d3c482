import { kindOfExtension } from './fileTypes';
import { fitsLayoutOf, sniffLayout } from './sniff/layouts';
import { sniffSignature } from './sniff/signatures';
import { sniffText } from './sniff/text';

export const SNIFF_BYTES = 4096;

/**
 * A file's type as a lower-case extension, or 'bin'. `head` is its first SNIFF_BYTES bytes.
 * The content decides. The name breaks ties, and stands where the content says nothing, so that a damaged
 * picture still reaches its decoder, which can say what is wrong with it.
 */
export function detectExtension(head: Uint8Array, size: number, nameExtension = ''): string {
  const named = nameExtension.toLowerCase();
  const signed = sniffSignature(head, named);
  if (signed) return signed;
  if (fitsLayoutOf(named, head, size)) return named;
  const sniffed = sniffText(head, named) ?? sniffLayout(head, size, named);
  if (sniffed) return sniffed;
  const kind = kindOfExtension(named);
  return kind === 'other' || (kind === 'text' && size > 0) ? 'bin' : named;
}
