import { concatBytes, fromByteString, hasMagic, viewOf } from '../../base/bytes';

const HEADER_BYTES = 28;
const MIP_TABLE_BYTES = 64;

/**
 * The Warcraft III beta's BLP0 is a BLP1 whose levels are files of their own. This joins it with its first
 * level, so that `decodePicture` can read it. Any other file comes back as it is.
 */
export async function withCompanion(
  bytes: Uint8Array,
  name: string,
  readFile: (name: string) => Promise<Uint8Array | undefined>,
): Promise<Uint8Array> {
  const level = hasMagic(bytes, 'BLP0') && (await readFile(name.replace(/(\.blp)?$/i, '.b00')));
  if (!level) return bytes;
  const tables = new Uint8Array(2 * MIP_TABLE_BYTES);
  viewOf(tables).setUint32(0, bytes.length + tables.length, true);
  viewOf(tables).setUint32(MIP_TABLE_BYTES, level.length, true);
  return concatBytes([
    fromByteString('BLP1'),
    bytes.subarray(4, HEADER_BYTES),
    tables,
    bytes.subarray(HEADER_BYTES),
    level,
  ]);
}
