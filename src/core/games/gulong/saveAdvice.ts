import { pathKey, withoutExtension } from '../../base/paths';
import { problem } from '../../base/problems';
import { pathOf } from '../../contracts/item';
import type { SavePlan } from '../../contracts/writer';
import { words } from './words';

/** Asked for X.tga, the game looks for X.pic first. */
function warnOfHiddenPictures({ archive, files, vacated, options, review }: SavePlan): void {
  const changed = files.filter((file) => file.content || file.newName);
  const pictures = changed.filter(({ path }) => /\.tga$/i.test(path));
  if (pictures.length === 0) return;
  // A patch archive takes nothing away from the one under it.
  const gone = new Set(options.onlyChanges ? [] : vacated);
  const untouched = new Set(
    archive.entries.filter((entry) => !gone.has(entry)).map((entry) => pathKey(pathOf(entry))),
  );
  for (const { path } of changed) untouched.delete(pathKey(path));
  for (const { path: name } of pictures) {
    const other = `${withoutExtension(name)}.pic`;
    if (untouched.has(pathKey(other))) review.warnings.push(problem(words.picHidesTga, { name, other }));
  }
}

export default function advise(plan: SavePlan): void {
  const { options, review } = plan;
  warnOfHiddenPictures(plan);
  if (options.onlyChanges && !/^DataEx\.gdf$/i.test(options.fileName))
    review.notes.push(problem(words.gdfPatchName));
  review.notes.push(problem(words.readPatch));
}
