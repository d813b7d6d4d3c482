import { createHash } from 'node:crypto';

const bytesOf = (data) => Buffer.from(data);
const md5 = (data) => createHash('md5').update(bytesOf(data)).digest();
const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

function patchFile(kind, before, after, payload, unpackedSize = payload.length) {
  return Buffer.concat([
    bytesOf('PTCH'),
    words(68 + unpackedSize, bytesOf(before).length, bytesOf(after).length),
    bytesOf('MD5_'),
    words(40),
    md5(before),
    md5(after),
    bytesOf('XFRM'),
    words(12 + payload.length),
    bytesOf(kind),
    payload,
  ]);
}

export const copyPatch = (before, after) => patchFile('COPY', before, after, bytesOf(after));

function packRuns(bytes) {
  const runs = bytes.toString('latin1').match(/\0{1,128}|[^\0]{1,128}/g);
  const packed = runs.map((run) =>
    run[0] === '\0'
      ? Buffer.of(run.length - 1)
      : Buffer.from(String.fromCharCode(127 + run.length) + run, 'latin1'),
  );
  return Buffer.concat([words(bytes.length), ...packed]);
}

/** `moves` are [bytes to add to the old file, bytes to copy, seek]. By default one covers the whole file. */
export function bsdiffPatch(before, after, { packed = false, moves = undefined } = {}) {
  const [old, made] = [bytesOf(before), bytesOf(after)];
  const shared = Math.min(old.length, made.length);
  const [control, diff, extra] = [[], [], []];
  let [from, to] = [0, 0];
  for (const [added, copied, seek] of moves ?? [[shared, made.length - shared, 0]]) {
    control.push(added, copied, seek < 0 ? 0x80000000 - seek : seek);
    for (let at = 0; at < added; at++) diff.push(made[to++] - (old[from++] ?? 0));
    extra.push(...made.subarray(to, (to += copied)));
    from += seek;
  }
  const payload = Buffer.concat([
    bytesOf('BSDIFF40'),
    words(control.length * 4, 0, diff.length, 0, made.length, 0, ...control),
    bytesOf(diff),
    bytesOf(extra),
  ]);
  return patchFile('BSD0', before, after, packed ? packRuns(payload) : payload, payload.length);
}

/** A file for `buildMpq`. */
export const patchEntry = (name, patch) => ({
  name,
  data: patch,
  codec: 'zlib',
  patchedSize: patch.readUInt32LE(12),
});
