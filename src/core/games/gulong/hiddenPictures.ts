// Asked for X.tga, the game looks for X.pic first, in both of its archives.
import { equalBytes } from '../../base/bytes';
import { extensionOf, pathKey, withoutExtension } from '../../base/paths';
import { problem } from '../../base/problems';
import type { RelatedFile } from '../../contracts/fileType';
import {
  noted,
  type Check,
  type DerivedFile,
  type Deriver,
  type Finding,
  type Snapshot,
} from '../../contracts/rules';
import { encodePic } from '../../filetypes/pic/format';
import { loadsAfter } from '../shared/loadRanks';
import { optionalPart } from '../shared/optionalPart';
import { words } from './words';

interface Hidden {
  name: string;
  pic: RelatedFile;
  isExact: boolean;
  /** The PIC with the TGA's picture. Absent where that cannot be read, or a later archive would hide it. */
  repainted?: DerivedFile;
}

/** The changed TGAs that an unchanged PIC of another picture hides. */
async function hiddenBy(findPic: Snapshot['resolve'], snapshot: Snapshot): Promise<Hidden[]> {
  const { changes, game, archiveName, saving, resolve, signal } = snapshot;
  const changed = new Set(changes.flatMap(({ to }) => (to ? pathKey(to) : [])));
  const hidden: Hidden[] = [];
  for (const { to: name = '', content } of changes) {
    const other = `${withoutExtension(name)}.pic`;
    const [pic] = extensionOf(name) === 'tga' && !changed.has(pathKey(other)) ? await findPic(other) : [];
    if (!pic) continue;
    signal.throwIfAborted();
    const [tga] = await resolve(name);
    const bytes = await optionalPart([], async () => encodePic(await tga.decode('picture')).bytes);
    const present = await optionalPart([], pic.read);
    if (bytes && present && equalBytes(bytes, present)) continue;
    const isOutranked = loadsAfter(game, pic.archiveName ?? '', saving?.fileName ?? archiveName);
    hidden.push({
      name,
      pic,
      isExact: content === 'exact',
      repainted: bytes && !isOutranked ? { path: pic.path, bytes } : undefined,
    });
  }
  return hidden;
}

export const derivePics: Deriver = async (snapshot) => {
  const all = await hiddenBy(snapshot.resolve, snapshot);
  const followed = all.filter(({ repainted, isExact }) => repainted && !isExact);
  return {
    files: followed.map(({ repainted }) => repainted!),
    findings: followed.map(({ name, pic }) => noted(problem(words.picFollows, { name, other: pic.path }))),
  };
};

export const hiddenPictures: Check = async (snapshot) =>
  // A patch archive takes nothing away from the one under it.
  (await hiddenBy(snapshot.saving?.onlyChanges ? snapshot.before : snapshot.resolve, snapshot)).map(
    ({ name, pic, repainted }): Finding => ({
      level: 'error',
      problem: problem(words.picHidesTga, { name, other: pic.path }),
      at: { path: name },
      fix: repainted && { label: problem(words.writePic), files: [repainted] },
    }),
  );
