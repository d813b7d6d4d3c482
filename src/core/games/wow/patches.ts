// Whether the client loads an archive, and takes its files.
import { baseName, pathKey } from '../../base/paths';
import { followedBy, problem } from '../../base/problems';
import { noted, warned, type Check, type Finding, type Snapshot } from '../../contracts/rules';
import { loadsAfter } from '../shared/loadRanks';
import { isLoadedEarly, isModPatch, lateLocaleOf, patchNames, SIGNED_CODE } from './archiveNames';
import { words } from './words';

/** From version 4 on, the game finds its archives by other means. */
export const patchName: Check = ({ game, archiveName, otherArchives, saving }) => {
  if (!saving || game.id === 'wow4') return [];
  const name = baseName(saving.fileName);
  // Under any other name it is plainly a working copy.
  const isMeantToLoad = saving.onlyChanges || /^patch/i.test(name);
  const [wanted] = patchNames(archiveName, otherArchives);
  if (!isLoadedEarly(name))
    return [
      { level: isMeantToLoad ? 'error' : 'note', problem: problem(words.wowPatchName, { name, wanted }) },
    ];
  const locale = lateLocaleOf([archiveName, ...otherArchives, name]);
  if (!isMeantToLoad || !locale) return [];
  return [
    lateLocaleOf([name]) === locale
      ? noted(problem(words.localeFolder, { name, locale }))
      : warned(problem(words.localePatchesWin, { name, locale, wanted })),
  ];
};

/** By path, whether it is changed: of a mod's own patch all that match, and of Blizzard's archives only the changed. */
export async function moddedPaths(
  { archiveName, changes, original, saving }: Snapshot,
  wanted: RegExp,
): Promise<Map<string, boolean>> {
  const touched = new Set(changes.flatMap(({ from }) => (from ? pathKey(from) : [])));
  const stored = isModPatch(archiveName) && !saving?.onlyChanges ? await original(wanted) : [];
  return new Map([
    ...stored.flatMap(({ path }) => (touched.has(pathKey(path)) ? [] : [[path, false] as const])),
    ...changes.flatMap(({ to }) => (to && wanted.test(to) ? [[to, true] as const] : [])),
  ]);
}

/** Many private servers' clients lack the check, so it is no error. */
export const signedCode: Check = async (snapshot) => {
  const deleted = snapshot.changes.flatMap(({ from = '', to }) =>
    from !== to && SIGNED_CODE.test(from) ? from : [],
  );
  const gone = isModPatch(snapshot.archiveName) ? [] : deleted;
  const paths = [...(await moddedPaths(snapshot, SIGNED_CODE)), ...gone.map((path) => [path, true] as const)];
  // A change is told of even where the patch had that file before.
  return paths.map(([path, isChanged]) => ({
    ...(isChanged ? warned : noted)(problem(words.signedCode)),
    at: { path },
  }));
};

/** Every archive has files of its own whose names are in brackets. */
const GAME_FILES = /^(?!\(\w+\)$)/;

export const hiddenFiles: Check = async (snapshot) => {
  const { game, archiveName, otherArchives, saving, elsewhere, original, signal } = snapshot;
  // A working copy will take the opened archive's place.
  const name = saving && isLoadedEarly(baseName(saving.fileName)) ? saving.fileName : archiveName;
  const isUnderOwn = saving?.onlyChanges && loadsAfter(game, archiveName, name);
  if (!isUnderOwn && !otherArchives.some((other) => loadsAfter(game, other, name))) return [];
  const [wanted] = patchNames(archiveName, otherArchives);
  const findings = Array.from(
    await moddedPaths(snapshot, GAME_FILES),
    async ([path, isChanged]): Promise<Finding | []> => {
      signal.throwIfAborted();
      const holders = [
        (await elsewhere(path))[0]?.archiveName,
        isUnderOwn && (await original(path)).length > 0 && archiveName,
      ];
      const archive = holders.find((holder) => holder && loadsAfter(game, holder, name));
      if (!archive) return [];
      // Until it is saved, a change may yet go into a later patch.
      const level = isChanged && saving ? 'error' : 'warning';
      const cause = problem(isChanged ? words.changeHidden : words.fileHidden, { archive });
      const isMendable = isChanged && loadsAfter(game, wanted, archive);
      return {
        level,
        problem: isMendable ? followedBy(cause, problem(words.saveAsLater, { wanted })) : cause,
        at: { path },
      };
    },
  );
  return (await Promise.all(findings)).flat();
};
