import { KiB } from '../../base/bytes';
import { loadDigests, type Digests } from '../../base/digests';
import { native } from '../../base/native';
import { instantiate } from '../wasm/instance';

const FOLDED_BYTES = 300;

async function loadFolding(): Promise<Digests['crc32']> {
  const [{ crc32 }, { exports, decoderOf }] = await Promise.all([loadDigests(), instantiate()]);
  const folded = new Uint8Array(FOLDED_BYTES);
  let size = 0;
  const fold = decoderOf(() => exports.foldForCrc32(size), 'CRC-32');
  return (bytes) => {
    if ((size = bytes.length) < KiB) return crc32(bytes);
    fold(bytes, folded);
    return crc32(folded);
  };
}

let folding: Promise<Digests['crc32']> | undefined;

/** For a zip, which needs the checksum of every byte. By table alone, that takes a third as long as inflating. */
export const loadFastCrc32 = async (): Promise<Digests['crc32']> =>
  native.crc32 ?? (folding ??= loadFolding());
