import type { Archive } from '../../../contracts/archive';
import { isRecovered, isSpecialName } from '../naming';
import { problem } from '../../../base/problems';
import type { SaveOptions } from '../../../contracts/saveTypes';
import type { PlannedFile, SavePlan } from '../../../contracts/writer';
import { words } from './words';

export const LISTFILE = '(listfile)';

/** The special file of this name that the game would get, if it is to be kept. */
export function specialFile({ archive, files }: SavePlan, name: string): PlannedFile | undefined {
  const entries = archive.find(name);
  const kept =
    entries.length === 0 ? [] : files.filter((file) => file.entry?.rawName?.toLowerCase() === name);
  return kept.find((file) => file.entry === entries[0]) ?? kept[0];
}

/** One that cannot be read is a protector's decoy, and stays as it is. */
export function writesListfile(plan: SavePlan): boolean {
  const { archive, options } = plan;
  const present = specialFile(plan, LISTFILE);
  const wasDeleted = !options.onlyChanges && !present && archive.find(LISTFILE).length > 0;
  return (
    !wasDeleted && Boolean(options.writeNames || options.onlyChanges || (present && !present.entry!.problem))
  );
}

/** It is new, renamed, or replaced under a name that the archive's list lacks. */
export const bringsName = ({ newName, content, entry, rawName }: PlannedFile): boolean =>
  newName !== undefined ||
  (content !== undefined &&
    rawName !== undefined &&
    entry?.nameSource !== 'listfile' &&
    !isSpecialName(rawName));

export function listedFiles({ files, options }: SavePlan): PlannedFile[] {
  const listsAll = options.writeNames || options.onlyChanges;
  return files.filter(
    (file) =>
      bringsName(file) ||
      file.entry?.nameSource === 'listfile' ||
      (listsAll && file.rawName !== undefined && !isSpecialName(file.rawName)),
  );
}

export function hasNamesToWrite(archive: Archive, { writeNames }: SaveOptions): boolean {
  return Boolean(writeNames) && (archive.find(LISTFILE).length === 0 || archive.entries.some(isRecovered));
}

/** The plan's files, with new content for a special file that is created if need be. */
export function withSpecialFile(plan: SavePlan, name: string, bytes: Uint8Array<ArrayBuffer>): PlannedFile[] {
  const present = specialFile(plan, name);
  const content = { kind: 'blob', blob: new Blob([bytes]) } as const;
  const file = { ...(present ?? { path: name, rawName: name, newName: name }), content, size: bytes.length };
  return [...plan.files.filter((other) => other !== present), file];
}

export function noteUnlistedFiles(plan: SavePlan): void {
  const total = plan.files.filter((file) => file.newName !== undefined).length;
  if (total > 0 && !writesListfile(plan)) plan.review.notes.push(problem(words.newFilesUnlisted, { total }));
}
