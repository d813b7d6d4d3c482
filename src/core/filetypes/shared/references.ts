import { fromByteString } from '../../base/bytes';
import { tidyPath } from '../../base/paths';
import { decodeText } from '../../base/text';
import type { FileContext, Reference, RelatedFile } from '../../contracts/fileType';

/**
 * The ways to read a name that is stored with one character a byte and may end at a zero. Nothing says which
 * encoding its author's tool wrote, so both that the archive's own names can have are given.
 */
export function readingsOf(stored: string, { codePage, game }: FileContext): string[] {
  const bytes = fromByteString(stored.split('\0', 1)[0]);
  const readings = (['utf-8', codePage ?? game.encodings.names] as const).map((encoding) =>
    decodeText(bytes, encoding),
  );
  return [...new Set(readings[0].includes('\ufffd') ? readings.slice(1) : readings)];
}

/** Empty for an empty path. */
export function referenceTo(stored: string, context: FileContext): Reference {
  return readingsOf(stored, context)
    .filter((path) => path.trim())
    .map(tidyPath);
}

export async function follow(
  reference: Reference,
  { resolve }: FileContext,
): Promise<RelatedFile | undefined> {
  for (const path of reference) {
    const [file] = await resolve(path);
    if (file) return file;
  }
  return undefined;
}
