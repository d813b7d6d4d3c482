import { baseName, withoutExtension } from '../base/paths';
import { kindOf } from '../operations/browse/filter';
import { fileSystemKey, safeName } from '../operations/extract/exportPaths';
import type { ExtractOptions } from '../operations/extract/extract';
import type { PooledJob } from '../operations/jobs/job';
import { Workspace } from './workspace';

/** Turns pictures and sprites into PNGs whose names collide with none of `paths`. */
export function pngConversion(
  workspace: Workspace,
  paths: Iterable<string>,
  { runner, signal }: PooledJob,
): ExtractOptions['convert'] {
  const taken = new Set(Array.from(paths, fileSystemKey));
  return async (item, { path }) => {
    if (!['picture', 'sprite'].includes(kindOf(item))) return undefined;
    const converted = await runner.run(
      'toPng',
      workspace.requestFor(item),
      signal,
      workspace.locator(workspace.idOf(item.archive)!),
    );
    if (!converted) return undefined;
    const name = baseName(path);
    const folder = path.slice(0, -name.length);
    let pngPath = folder + safeName(`${withoutExtension(name)}.png`);
    for (let number = 2; taken.has(fileSystemKey(pngPath)); number++)
      pngPath = folder + safeName(`${withoutExtension(name)}.png`, ` (${number})`);
    taken.add(fileSystemKey(pngPath));
    return { path: pngPath, bytes: converted.bytes };
  };
}
