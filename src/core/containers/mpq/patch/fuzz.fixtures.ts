import { pack, u32 } from '../../../../testing/bytes';
import { text } from '../../../../testing/fuzzTargets';
import { randomBytes } from '../../../../testing/random';
import { applyPatch, parsePatchHeader, PATCH_HEADER_BYTES } from './patchFile';

function patchTarget(name, kind, payload, unpackedSize = payload.length) {
  const header = pack('PTCH', u32(68 + unpackedSize, text.length, 9), 'MD5_', u32(40), new Uint8Array(32));
  const run = async (bytes) => applyPatch(parsePatchHeader(bytes), bytes.subarray(PATCH_HEADER_BYTES), text);
  return { name, bytes: pack(header, 'XFRM', u32(12 + payload.length), kind, payload), run };
}

export function fuzzTargets() {
  const control = u32(3, 2, 40, 4, 0, 0x80000005);
  const bsdiff = pack(
    'BSDIFF40',
    u32(control.length, 0, 7, 0, 9, 0),
    control,
    randomBytes(9),
    new Uint8Array(50),
  );
  const runs = pack(u32(bsdiff.length), 0x80 | (bsdiff.length - 51), bsdiff.subarray(0, -50), 49);
  return [
    patchTarget('COPY', 'COPY', randomBytes(9)),
    patchTarget('BSD0', 'BSD0', bsdiff),
    patchTarget('BSD0 in runs', 'BSD0', runs, bsdiff.length),
  ];
}
