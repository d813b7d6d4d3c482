import { hasMagic, KiB, MiB } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import type { ByteSource } from '../../base/source';
import { LIMITS } from '../../base/limits';
import { credibleVersion, HEADER_MAGIC, HEADER_SIZES, MAP_PREFIX_MAGIC, USER_DATA_MAGIC } from './header';

const GAME_STEP = 512;
const OLD_TOOL_STEP = 16;
/** No game reads these, so no protector has a reason to put many decoys there. */
const MAX_UNALIGNED = 1024;

export interface HeaderCandidate {
  position: number;
  bytes: Uint8Array;
  /** Bytes in use in the user-data block that leads to it. */
  userDataSize?: number;
}

async function candidateAt(source: ByteSource, position: number): Promise<HeaderCandidate> {
  return { position, bytes: await source.read(position, HEADER_SIZES[4]) };
}

/** The games that write user data have later header versions; before a version 1 header it is a decoy. */
async function followUserData(source: ByteSource, position: number): Promise<HeaderCandidate | undefined> {
  const cursor = new Cursor(await source.read(position, 16), 8);
  if (cursor.remaining < 8) return undefined;
  const target = await candidateAt(source, position + cursor.u32());
  const found = target.bytes.length >= HEADER_SIZES[1] && hasMagic(target.bytes, HEADER_MAGIC);
  return found && credibleVersion(target.bytes) > 1 ? { ...target, userDataSize: cursor.u32() } : undefined;
}

/** Possible headers in the order in which the games try them; those only old tools accept come when there is none. */
export async function* headerCandidates(
  source: ByteSource,
  head: Uint8Array,
): AsyncGenerator<HeaderCandidate> {
  const skipsUserData = hasMagic(head, MAP_PREFIX_MAGIC);
  const end = Math.min(source.size, LIMITS.headerSearchBytes);
  const unaligned: number[] = [];
  let foundAligned = false;

  for (
    let start = 0, length = 4 * KiB;
    start < end;
    start += length, length = Math.min(length * 4, 4 * MiB)
  ) {
    const chunk = await source.read(start, length);
    for (let at = 0; at < chunk.length; at += OLD_TOOL_STEP) {
      if (chunk[at] !== 0x4d) continue;
      const aligned = at % GAME_STEP === 0;
      let candidate: HeaderCandidate | undefined;
      if (hasMagic(chunk, HEADER_MAGIC, at)) {
        if (aligned) candidate = await candidateAt(source, start + at);
        else if (unaligned.length < MAX_UNALIGNED) unaligned.push(start + at);
      } else if (aligned && !skipsUserData && hasMagic(chunk, USER_DATA_MAGIC, at)) {
        candidate = await followUserData(source, start + at);
      }
      if (!candidate) continue;
      foundAligned = true;
      yield candidate;
    }
  }
  if (!foundAligned) for (const position of unaligned) yield await candidateAt(source, position);
}
