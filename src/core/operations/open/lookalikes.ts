import { hasMagic, KiB, toByteString } from '../../base/bytes';
import { problem, type Problem } from '../../base/problems';
import type { ByteSource } from '../../base/source';
import { words as zipWords } from '../../containers/zip/words';
import { words } from './words';

export const LOOKALIKE_BYTES = KiB;

const packer = (format: string): Problem => problem(words.otherPacker, { format });
const CASC = problem(words.cascStorage);

/** Any of these may hold an archive as it is, whose header a search would find. */
const LOOKALIKES: [magic: string, at: number, Problem][] = [
  ['Rar!\x1a\x07', 0, packer('RAR')],
  ['7z\xbc\xaf\x27\x1c', 0, packer('7z')],
  ['\x1f\x8b\x08', 0, packer('gzip')],
  ['ustar\x0000', 257, packer('tar')],
  ['ustar  \0', 257, packer('tar')],
  ['PK\x07\x08PK\x03\x04', 0, problem(zipWords.splitZip)],
  // A storage's .build.info. Then its data.000, whose first file follows one header of 30 bytes, or 17 of them.
  ['Branch!STRING:0|', 0, CASC],
  ['BLTE', 30, CASC],
  ['BLTE', 510, CASC],
];

/** The file may hold archives, but is for another program, or is to be opened by itself. */
export const isPassedOver = ({ code }: Problem): boolean =>
  [words.otherPacker, zipWords.splitZip, words.cascStorage, words.zipPassedOver].some(
    (each) => each.code === code,
  );

/** Names what people mistake for an archive, with the program that opens it. */
export const lookalikeProblem = (head: Uint8Array): Problem | undefined =>
  LOOKALIKES.find(([magic, at]) => hasMagic(head, magic, at))?.[2];

/** Names what a player downloads that holds no archive. Asked last, since any bytes may stand before a header. */
export function nonArchiveProblem(head: Uint8Array): Problem | undefined {
  const text = toByteString(head);
  if (/^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i.test(text)) return problem(words.webPage);
  if (text.startsWith('Warcraft III recorded game'))
    return problem(words.olderReplay, { game: 'Warcraft III' });
  return /^.{12}[rs]eRS/s.test(text) ? problem(words.olderReplay, { game: 'StarCraft' }) : undefined;
}

/** A self-extracting zip is a program with a zip after it. Its last record gives the length of the comment that ends the file. */
export async function endsAsZip(source: ByteSource): Promise<boolean> {
  const length = Math.min(source.size, 64 * KiB);
  const tail = toByteString(await source.read(source.size - length, length));
  const comment = tail.lastIndexOf('PK\x05\x06') + 22;
  return (
    comment >= 22 && tail.charCodeAt(comment - 2) + 256 * tail.charCodeAt(comment - 1) === length - comment
  );
}
