import { listedFiles } from '../../writing/listing';
import { hashedCodePage } from '../../../operations/save/nameEncoder';
import type { SavePlan } from '../../../contracts/writer';
import { fromByteString, toByteString } from '../../../base/bytes';
import { FieldWriter } from '../../../base/fieldWriter';
import { decodeText, isAscii, loadEncoding } from '../../../base/text';
import type { HashedGdf } from '../archive';

/** Old lines keep their order and spelling, and new ones follow. Not yet encrypted. */
export async function listfileBytes(plan: SavePlan<HashedGdf>): Promise<Uint8Array<ArrayBuffer>> {
  const { archive, options } = plan;
  const codePage = hashedCodePage(archive, options);
  const oldText = archive.listedNames.join('\n');
  const oldRawNames = (
    isAscii(oldText) ? oldText : toByteString((await loadEncoding(codePage)).encode(oldText))
  ).split('\n');

  const files = listedFiles(plan);
  const unlisted = new Set(files.filter((file) => file.newName === undefined).map((file) => file.rawName!));
  const lines = archive.listedNames
    .filter((_, line) => unlisted.delete(oldRawNames[line]))
    .concat(
      [...unlisted].map((rawName) => decodeText(fromByteString(rawName), codePage)),
      files.flatMap((file) => file.newName ?? []),
    );

  const text = lines.map((line) => `${line}\r\n`).join('');
  const writer = new FieldWriter(new Uint8Array(text.length * 2));
  for (let index = 0; index < text.length; index++) writer.u16(text.charCodeAt(index));
  return writer.buffer;
}
