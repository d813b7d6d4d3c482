import { problem } from '../../base/problems';
import { isSpecialName } from '../../containers/shared/naming';
import { hasContent, itemProblem, type Item } from '../../contracts/item';
import type { Editable } from '../edit/changes';
import { FileStager, learnNames } from '../edit/fileStager';
import { isClutter, type IncomingFile, type Staged } from '../edit/staged';
import { outcomesOf, type Outcome } from '../jobs/batches';
import type { Digest } from '../jobs/contentTasks';
import type { PooledJob } from '../jobs/job';
import { bundlesOf, usableFiles, type ImportedFile } from './bundles';
import { ExportMap } from './exportMap';
import { atTopLevel, locate } from './locate';
import { words } from './words';

interface ImportOptions {
  deleteMissing?: boolean;
  /** The paths are known to count from the archive's top level, so nothing is guessed and no zip is expanded. */
  fromTopLevel?: boolean;
}

interface Arrival {
  file: ImportedFile;
  /** The file as an item, so that it can be read in batches like one. */
  incoming: Item;
  /** The item that it replaces, or its new path. */
  target: Item | string;
}

/** The item whose content the file could equal. Only reading tells the size of some entries. */
function rivalOf({ file, target }: Arrival): Item | undefined {
  if (typeof target === 'string' || target.change === 'deleted' || itemProblem(target)) return undefined;
  return target.size === file.size || target.entry?.needsSurvey ? target : undefined;
}

async function digestsOf(arrivals: readonly Arrival[], job: PooledJob): Promise<Map<Item, Outcome<Digest>>> {
  const items = arrivals.flatMap((arrival) => {
    const rival = rivalOf(arrival);
    return rival ? [arrival.incoming, rival] : arrival.file.crc32 === undefined ? [] : [arrival.incoming];
  });
  // Apart, so that each side is read in long runs.
  const sides = [items.filter((item) => !item.entry), items.filter((item) => item.entry)];
  const digests = new Map<Item, Outcome<Digest>>();
  for (const side of sides) {
    const outcomes = outcomesOf(
      side,
      (contents) => job.runner.run('digestContents', { contents, md5: true }, job.signal),
      job,
    );
    for await (const [item, outcome] of outcomes) digests.set(item, outcome);
  }
  return digests;
}

async function stageArrivals(
  stager: FileStager,
  arrivals: readonly Arrival[],
  job: PooledJob,
): Promise<void> {
  const digests = await digestsOf(arrivals, job);
  for (const { file, incoming, target } of arrivals) {
    const [found, present] = [
      digests.get(incoming),
      typeof target === 'string' ? undefined : digests.get(target),
    ];
    if (found?.problem || (found && file.crc32 !== undefined && found.crc32 !== file.crc32)) {
      const cause = file.crc32 === undefined ? found.problem! : problem(words.zipMemberDamaged);
      stager.staged.problems.push({ path: file.path, problem: cause });
    } else if (
      found &&
      present &&
      !present.problem &&
      found.md5 === present.md5 &&
      found.crc32 === present.crc32
    ) {
      stager.staged.unchanged++;
    } else stager.put(target, file);
  }
}

/** What an extraction would have delivered inside the scopes, and the import lacks. */
function missingItems(
  map: ExportMap,
  scopes: readonly string[],
  seen: ReadonlySet<Item | string>,
): Set<Item> {
  const missing = new Set<Item>();
  for (const [path, item] of map.files) {
    const extracted = hasContent(item) && !itemProblem(item);
    const inScope = scopes.some((scope) => scope === '' || path.startsWith(`${scope}/`));
    if (extracted && inScope && !seen.has(item) && !isSpecialName(item.path) && !isClutter(path))
      missing.add(item);
  }
  return missing;
}

/** Stages the differences between the archive and loose files, a folder or a zip laid out as it was extracted. */
export async function stageImport(
  edited: Editable,
  files: readonly IncomingFile[],
  { deleteMissing, fromTopLevel }: ImportOptions,
  job: PooledJob,
): Promise<Staged> {
  const { archive } = edited;
  const stager = new FileStager(edited);
  const { staged } = stager;
  let map = new ExportMap(edited);
  const located = fromTopLevel
    ? [atTopLevel(usableFiles(files, staged))]
    : (await bundlesOf(archive, map, files, staged, job.signal)).map((bundle) => locate(map, bundle, staged));
  const allPlaced = staged.problems.length === 0;
  const exported = located.flatMap((bundle) => bundle.files);

  const newPaths = exported.flatMap(([, path]) => (map.itemAt(path) ? [] : map.archivePathOf(path)));
  const { revision } = archive;
  learnNames(archive, newPaths);
  if (archive.revision !== revision) map = new ExportMap(edited);

  const arrivals: Arrival[] = [];
  const seen = new Set<Item | string>();
  for (const [file, path] of exported) {
    const target = map.itemAt(path) ?? map.itemAt(map.archivePathOf(path)) ?? map.archivePathOf(path);
    const incoming = { id: -1, path, size: file.size, archive, content: file.content };
    seen.add(target);
    if (isSpecialName(typeof target === 'string' ? target : target.path)) staged.ignored.push(file.path);
    else if (file.problem) staged.problems.push({ path: file.path, problem: file.problem });
    else if (stager.claim(target, file.path)) arrivals.push({ file, incoming, target });
  }
  await stageArrivals(stager, arrivals, job);

  // A file that could not be placed may be any of those that seem to be missing.
  if (deleteMissing && allPlaced) {
    const scopes = located.map(({ scope }) => scope);
    for (const { id } of missingItems(map, scopes, seen)) staged.changes.push({ kind: 'delete', id });
  }
  return staged;
}
