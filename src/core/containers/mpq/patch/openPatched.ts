import type { SourceRef } from '../../../contracts/sourceRef';
import { loadDigests } from '../../../base/digests';
import { memorySource, type ByteSource, type EntrySource } from '../../../base/source';
import { fail } from '../../../base/problems';
import {
  applyPatch,
  checkUnitSize,
  parsePatchHeader,
  PATCH_HEADER_BYTES,
  type PatchHeader,
} from './patchFile';
import { words as containerWords } from '../../shared/words';
import { words } from './words';

type Open = (ref: SourceRef) => Promise<ByteSource>;

interface PatchLink {
  header: PatchHeader;
  source: ByteSource;
}

/**
 * The patches that lead to the top one, lowest first, and the file that they start from.
 * Some updates build on the last one and some on the original, so the MD5s pick the way.
 */
async function route(top: SourceRef, open: Open): Promise<{ steps: PatchLink[]; base?: SourceRef }> {
  const steps: PatchLink[] = [];
  let ref: SourceRef | undefined = top;
  for (; ref?.kind === 'patched'; ref = ref.base) {
    const source = await open(ref.patch);
    const header = parsePatchHeader(await source.read(0, PATCH_HEADER_BYTES));
    if (steps.length > 0 && header.md5After !== steps[0].header.md5Before) continue;
    steps.unshift({ header, source });
    if (header.sizeBefore === 0) return { steps };
  }
  return { steps, base: ref };
}

/** Patches are applied in memory, whole, with the MD5 checked before and after each. */
export async function openPatched(ref: SourceRef, open: Open): Promise<EntrySource> {
  const { steps, base } = await route(ref, open);
  const { md5 } = await loadDigests();
  const [{ header: first }] = steps;
  let bytes: Uint8Array = new Uint8Array();
  if (base) {
    const source = await open(base);
    checkUnitSize(source.size);
    bytes = await source.read(0, source.size);
    const found = md5(bytes);
    if (found === steps.at(-1)!.header.md5After) return memorySource(bytes);
    if (found !== first.md5Before) fail(words.patchWrongBase, { found, expected: first.md5Before });
  } else if (first.kind !== 'COPY' && first.sizeBefore > 0) fail(containerWords.patchLacksBase);

  for (const { header, source } of steps) {
    bytes = applyPatch(header, await source.read(PATCH_HEADER_BYTES, header.storedPayloadSize), bytes);
    const found = md5(bytes);
    if (found !== header.md5After) fail(words.patchWrongResult, { found, expected: header.md5After });
  }
  return memorySource(bytes);
}
