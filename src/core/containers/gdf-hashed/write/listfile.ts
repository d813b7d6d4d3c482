import { listedFiles } from '../../shared/writing/listing';
import type { SavePlan } from '../../../contracts/writer';
import { fromByteString } from '../../../base/bytes';
import { FieldWriter } from '../../../base/fieldWriter';
import { decodeText, isAscii, type CodePage } from '../../../base/text';
import type { HashedGdf } from '../archive';
import type { SaveOptions } from '../../../contracts/saveTypes';
import { encodeNames } from '../../shared/nameEncoding';

/** The game has one code page for all names, so the names that are there decide. */
export function hashedCodePage(archive: HashedGdf, options: SaveOptions): CodePage {
  const chosen = archive.nameEncoding ?? options.codePage;
  const isProven = archive.entries.some(
    (entry) => entry.nameSource === 'listfile' && !isAscii(entry.rawName!),
  );
  return !isProven && (chosen === 'gbk' || chosen === 'big5') ? chosen : archive.codePage;
}

/** Old lines keep their order and spelling, and new ones follow. Not yet encrypted. */
export async function listfileBytes(plan: SavePlan<HashedGdf>): Promise<Uint8Array<ArrayBuffer>> {
  const { archive, options } = plan;
  const codePage = hashedCodePage(archive, options);
  const oldRawNames = await encodeNames(archive.listedNames, codePage);

  const files = listedFiles(plan);
  const unlisted = new Set(files.filter((file) => file.newName === undefined).map((file) => file.rawName!));
  const lines = archive.listedNames
    .filter((_, line) => unlisted.delete(oldRawNames[line]))
    .concat(
      [...unlisted].map((rawName) => decodeText(fromByteString(rawName), codePage)),
      files.flatMap((file) => file.newName ?? []),
    );
  return linesBytes(lines);
}

/** How both special files hold their lines. */
export function linesBytes(lines: readonly string[]): Uint8Array<ArrayBuffer> {
  const text = lines.map((line) => `${line}\r\n`).join('');
  const writer = new FieldWriter(new Uint8Array(text.length * 2));
  for (let index = 0; index < text.length; index++) writer.u16(text.charCodeAt(index));
  return writer.buffer;
}
