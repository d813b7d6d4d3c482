import type { RawName } from '../../../contracts/archive';
import type { SavePlan } from '../../../contracts/writer';
import { encodeNames } from '../../shared/nameEncoding';
import { isSpecialName } from '../../shared/naming';
import { specialFile } from '../../shared/writing/listing';
import type { HashedGdf } from '../archive';
import { gdfNameHashes } from '../nameHash';
import { hashedCodePage, linesBytes } from './listfile';

export const PATCH_STEPS = '(patchstep)';

const keyOf = (rawName: RawName): string => gdfNameHashes(rawName).join();

/**
 * Where an archive has steps, the patcher copies only the files that they add ("A NAME"), and fails on one
 * that is missing. So lines for files that are gone are dropped, and changed files join the last step.
 * Undefined where the steps stay as they are.
 */
export async function patchStepsBytes(
  plan: SavePlan<HashedGdf>,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const { archive, files, options } = plan;
  const old = archive.patchSteps;
  if (old.length === 0 || !specialFile(plan, PATCH_STEPS)) return undefined;
  const rawNames = await encodeNames(
    old.map((line) => line.slice(2)),
    hashedCodePage(archive, options),
  );
  const keys = rawNames.map(keyOf);
  const present = new Set(
    files.map(({ rawName, entry }) =>
      rawName === undefined ? [entry!.hashA, entry!.hashB].join() : keyOf(rawName),
    ),
  );
  const changed = new Map(
    files
      .filter(
        (file) => file.rawName !== undefined && !isSpecialName(file.path) && (file.content || file.newName),
      )
      .map((file) => [keyOf(file.rawName!), file.newName ?? file.entry!.name!]),
  );
  const kept = old.filter((line, at) =>
    line.startsWith('A ') ? present.has(keys[at]) : !(line.startsWith('D ') && changed.has(keys[at])),
  );
  const added = new Set(keys.filter((_, at) => old[at].startsWith('A ')));
  const fresh = [...changed].flatMap(([key, name]) => (added.has(key) ? [] : `A ${name}`));
  return kept.length === old.length && fresh.length === 0 ? undefined : linesBytes([...kept, ...fresh]);
}
