import { createSHA1 } from 'hash-wasm';
import { fromHex, toHex } from '../../base/bytes';
import { running, runningMd5, type RunningDigest } from '../../base/digests';
import type { Job } from '../../base/job';
import { problem } from '../../base/problems';
import { chunksOf, sliceSource } from '../../base/source';
import type { Archive } from '../../contracts/archive';
import type { Extent, SignatureCheck } from '../../contracts/structure';
import { MpqArchive } from './archive';
import { STRONG_SIGNATURE_BYTES } from './header';
import { PUBLIC_KEYS, type PublicKeys } from './publicKeys';
import { words } from './signatureWords';

const WEAK_BYTES = 72;
/** What stands before the digest. The weak one's ends with the DER code of MD5. */
const WEAK_PADDING = `0001${'ff'.repeat(27)}003020300c06082a864886f70d020505000410`;
const STRONG_PADDING = `0b${'bb'.repeat(235)}`;

/** What a little-endian signature hides under a key, in hex from its top byte. WebCrypto knows neither padding. */
function opened(signature: Uint8Array, modulus: bigint): string {
  const number = BigInt(`0x${toHex(signature.toReversed())}`);
  let power = number;
  for (let squarings = 0; squarings < 16; squarings++) power = power ** 2n % modulus;
  return ((power * number) % modulus).toString(16).padStart(signature.length * 2, '0');
}

/** Feeds it what is signed: the archive, with a map's prefix. `blank` counts as zeros. */
async function digestSigned(
  { header, source, surroundings }: MpqArchive,
  digest: RunningDigest<string>,
  job: Job,
  blank?: Extent,
): Promise<void> {
  const start = surroundings.mapTitle === undefined ? header.position : 0;
  const end = Math.min(header.position + header.archiveSize, source.size);
  let at = start;
  for await (let chunk of chunksOf(sliceSource(source, start, end - start), job.signal)) {
    if (blank && blank.offset < at + chunk.length && blank.offset + blank.length > at)
      chunk = new Uint8Array(chunk).fill(0, Math.max(0, blank.offset - at), blank.offset + blank.length - at);
    digest.update(chunk);
    at += chunk.length;
    job.report({ done: at - start, total: end - start, unit: 'bytes' });
  }
}

async function checkWeak(
  archive: MpqArchive,
  name: string,
  job: Job,
  key: bigint,
): Promise<SignatureCheck[]> {
  const [entry] = archive.find('(signature)');
  if (!entry || entry.size === 0) return [];
  const signature = (await archive.source.read(entry.offset, WEAK_BYTES)).subarray(8);
  // Packers leave room for one that they never make.
  if (signature.every((byte) => byte === 0)) return [];

  const signed = opened(signature, key);
  if (!signed.startsWith(WEAK_PADDING))
    return [{ kind: 'weak', result: 'unknownKey', finding: problem(words.signatureUnknown, { name }) }];

  const md5 = await runningMd5();
  await digestSigned(archive, md5, job, { offset: entry.offset, length: WEAK_BYTES });
  return signed === WEAK_PADDING + md5.finish()
    ? [{ kind: 'weak', result: 'valid', finding: problem(words.weakValid, { name }) }]
    : [{ kind: 'weak', result: 'mismatch', finding: problem(words.weakMismatch, { name }) }];
}

async function checkStrong(
  archive: MpqArchive,
  name: string,
  job: Job,
  keys: PublicKeys['strong'],
): Promise<SignatureCheck[]> {
  const { header, source, surroundings } = archive;
  if (!surroundings.strongSignature) return [];
  const signature = (
    await source.read(header.position + header.archiveSize, STRONG_SIGNATURE_BYTES)
  ).subarray(4);

  for (const [key, modulus] of signature.length > 0 ? Object.entries(keys) : []) {
    const signed = opened(signature, modulus);
    if (!signed.startsWith(STRONG_PADDING)) continue;

    const sha1 = running(await createSHA1(), (hex) => hex);
    await digestSigned(archive, sha1, job);
    const wanted = toHex(fromHex(signed.slice(STRONG_PADDING.length)).reverse());
    const tails = ['', 'ARCHIVE', name.replace(/[a-z]+/g, (letters) => letters.toUpperCase())];
    return tails.some((tail) => sha1.finish(new TextEncoder().encode(tail)) === wanted)
      ? [{ kind: 'strong', result: 'valid', finding: problem(words.strongValid, { name, key }) }]
      : [{ kind: 'strong', result: 'mismatch', finding: problem(words.strongMismatch, { name, key }) }];
  }
  return [{ kind: 'strong', result: 'unknownKey', finding: problem(words.signatureUnknown, { name }) }];
}

export default async function signatures(
  archive: Archive,
  name: string,
  job: Job,
  keys = PUBLIC_KEYS,
): Promise<SignatureCheck[]> {
  return [
    ...(await checkWeak(archive as MpqArchive, name, job, keys.weak)),
    ...(await checkStrong(archive as MpqArchive, name, job, keys.strong)),
  ];
}
