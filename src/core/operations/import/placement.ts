import { groupBy } from '../../base/groupBy';
import { fileSystemKey } from '../extract/exportPaths';
import { baseName, folderOf } from '../../base/paths';
import { isGamePath } from '../../games/detect';
import { joinPath } from '../../base/paths';
import type { ExportMap } from './exportMap';

/** How the paths of a folder or a zip line up with those of an extraction. */
export interface Placement {
  /** Wrapping folders to take off the front. */
  strip: number;
  /** The folder that the rest lies in. */
  prefix: string;
}

const SAMPLE_SIZE = 400;
/** One file that matches outweighs any number of folders that do. */
const FILE_WEIGHT = 1_000_000;

export function placed(path: string, { strip, prefix }: Placement): string {
  return joinPath(prefix, strip === 0 ? path : path.split('/').slice(strip).join('/'));
}

export function commonFolders(paths: readonly string[]): string[] {
  let common = folderOf(paths[0] ?? '');
  for (const path of paths) while (common !== '' && !path.startsWith(`${common}/`)) common = folderOf(common);
  return common === '' ? [] : common.split('/');
}

function evidenceFor(map: ExportMap, sample: readonly string[], placement: Placement): number {
  let evidence = 0;
  for (const path of sample) {
    const key = fileSystemKey(placed(path, placement));
    if (map.expects(key)) evidence += FILE_WEIGHT;
    for (let folder = folderOf(key); folder.length > placement.prefix.length; folder = folderOf(folder))
      if (map.folders.has(folder)) evidence++;
  }
  return evidence;
}

function startsAtGameFolder(paths: readonly string[]): boolean {
  return paths.some((path) => /^data\//i.test(path) || isGamePath(path));
}

/**
 * The placements that fit the archive best: one where the answer is clear.
 * `isWrapper` decides about the outermost folder where nothing else does.
 */
export function bestPlacements(
  map: ExportMap,
  paths: readonly string[],
  isWrapper: (folder: string) => boolean,
): Placement[] {
  const common = commonFolders(paths);
  const step = Math.ceil(paths.length / SAMPLE_SIZE);
  const sample = paths.filter((_, index) => index % step === 0);
  const foldersByName = groupBy(map.folders.keys(), baseName);
  const atRoot = Array.from({ length: common.length + 1 }, (_, strip) => ({ strip, prefix: '' }));
  const nested = atRoot.flatMap(({ strip }) => {
    const tops = new Set(sample.map((path) => fileSystemKey(folderOf(path).split('/')[strip] ?? '')));
    const prefixes = new Set([...tops].flatMap((top) => foldersByName.get(top) ?? []).map(folderOf));
    return [...prefixes].filter(Boolean).map((prefix) => ({ strip, prefix }));
  });

  const scored = [...atRoot, ...nested].map((placement) => ({
    placement,
    score: evidenceFor(map, sample, placement),
  }));
  const top = scored.reduce((most, { score }) => Math.max(most, score), 0);
  if (top > 0) {
    const best = scored.filter(({ score }) => score === top).map(({ placement }) => placement);
    return best[0].prefix === '' ? [best[0]] : best;
  }
  const byGame = atRoot.find((placement) =>
    startsAtGameFolder(sample.map((path) => placed(path, placement))),
  );
  return [byGame ?? atRoot[common.length > 0 && isWrapper(common[0]) ? 1 : 0]];
}
