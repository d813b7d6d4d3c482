// What the bytes of the files that are brought say: whether they differ, and whether they are what their names promise.
import { baseName, extensionOf } from '../../base/paths';
import { problem, type Problem } from '../../base/problems';
import { isSpecialName } from '../../containers/shared/naming';
import type { FileKind } from '../../contracts/fileType';
import { hasContent, itemProblem, typeOf, type Item } from '../../contracts/item';
import type { SourceRef } from '../../contracts/sourceRef';
import { fileTypeOf, kindOfExtension } from '../../filetypes/registry';
import { sourceKindOf } from '../convert/sourceNames';
import { isClutter } from '../edit/staged';
import { outcomesOf, type Outcome } from '../jobs/batches';
import type { Digest } from '../jobs/contentTasks';
import type { PooledJob } from '../jobs/job';
import type { ImportTarget } from './destinations';
import type { Arrival } from './placing';
import { words } from './words';

/** So that it can be read in batches like a file of the archive. */
export const asItem = ({ file: { content, size }, path }: Arrival, { archive }: ImportTarget): Item => ({
  id: -1,
  path,
  size,
  archive,
  content,
});

async function digestsOf(items: readonly Item[], job: PooledJob): Promise<Map<Item, Outcome<Digest>>> {
  const digests = new Map<Item, Outcome<Digest>>();
  const run = (contents: SourceRef[]): Promise<Outcome<Digest>[]> =>
    job.runner.run('digestContents', { contents, md5: true }, job.signal);
  for await (const [item, outcome] of outcomesOf(items, run, job)) digests.set(item, outcome);
  return digests;
}

/** The item whose content the file could equal. Only reading tells the size of some entries. */
function rivalOf({ file, item }: Arrival): Item | undefined {
  if (!item || item.change === 'deleted' || itemProblem(item)) return undefined;
  if (sourceKindOf(file.path) && extensionOf(file.path) !== typeOf(item)) return undefined;
  return item.size === file.size || item.entry?.needsSurvey ? item : undefined;
}

/** Finds the files that equal what they would replace, and those that cannot be read. */
export async function compareArrivals(
  arrivals: readonly Arrival[],
  target: ImportTarget,
  job: PooledJob,
): Promise<Map<Arrival, 'unchanged' | Problem>> {
  const read = arrivals.filter((arrival) => rivalOf(arrival) || arrival.file.crc32 !== undefined);
  const incoming = read.map((arrival) => asItem(arrival, target));
  // Apart, so that each side is read in long runs.
  const brought = await digestsOf(incoming, job);
  const present = await digestsOf(
    read.flatMap((arrival) => rivalOf(arrival) ?? []),
    job,
  );
  const verdicts = new Map<Arrival, 'unchanged' | Problem>();
  read.forEach((arrival, index) => {
    const [found, rival, { crc32 }] = [
      brought.get(incoming[index])!,
      present.get(arrival.item!),
      arrival.file,
    ];
    if (crc32 !== undefined && (found.problem || found.crc32 !== crc32))
      verdicts.set(arrival, problem(words.zipMemberDamaged));
    else if (found.problem) verdicts.set(arrival, found.problem);
    else if (rival && !rival.problem && found.md5 === rival.md5 && found.crc32 === rival.crc32)
      verdicts.set(arrival, 'unchanged');
  });
  return verdicts;
}

/** What lies inside the scopes and was not brought. A file that cannot be read was never extracted, so it is not missing. */
export async function missingFiles(
  target: ImportTarget,
  scopes: readonly string[],
  arrivals: readonly Arrival[],
  job: PooledJob,
): Promise<{ missing: Item[]; unreadable: Item[] }> {
  const seen = new Set(arrivals.map(({ item }) => item?.id));
  const absent = [...target.listing.exportMap.files].flatMap(([path, id]) => {
    const item = target.item(id)!;
    const isInScope = scopes.some((scope) => scope === '' || path.startsWith(`${scope}/`));
    return isInScope && !seen.has(id) && hasContent(item) && !isSpecialName(item.path) && !isClutter(path)
      ? item
      : [];
  });
  const digests = await digestsOf(
    absent.filter((item) => !itemProblem(item)),
    job,
  );
  const isReadable = (item: Item): boolean => digests.has(item) && !digests.get(item)!.problem;
  return { missing: absent.filter(isReadable), unreadable: absent.filter((item) => !isReadable(item)) };
}

const MEDIA: FileKind[] = ['picture', 'sprite', 'sound', 'model'];
const isMedia = (extension: string): boolean =>
  MEDIA.includes(kindOfExtension(extension)) && fileTypeOf(extension)?.views !== undefined;

/** Whether every file of this type begins with a signature. */
function isSigned(extension: string): boolean {
  const { signatures = [], layouts } = fileTypeOf(extension) ?? {};
  return (
    !layouts?.[extension] && signatures.some(([, ...only]) => only.length === 0 || only.includes(extension))
  );
}

async function typesOf(items: readonly Item[], job: PooledJob): Promise<Map<Item, string>> {
  // Where a signature is due, a name is no proof.
  const hintOf = ({ path }: Item): string =>
    isMedia(extensionOf(path)) && isSigned(extensionOf(path)) ? '' : extensionOf(path);
  const outcomes = outcomesOf(
    items,
    (contents, batch) =>
      job.runner.run('surveyContents', { contents, extensions: batch.map(hintOf) }, job.signal),
    job,
  );
  const types = new Map<Item, string>();
  // Storing a file that cannot be read reports the cause.
  for await (const [item, outcome] of outcomes) if (!outcome.problem) types.set(item, outcome.type);
  return types;
}

export const wantedTypeOf = ({ item, path }: Arrival): string => (item ? typeOf(item) : extensionOf(path));

function isMisfit(found: string, named: string, wanted: string): boolean {
  if (found.replace('jpeg', 'jpg') === wanted.replace('jpeg', 'jpg')) return false;
  // A layout may fit by chance, so it does not overrule a name.
  const isSure = isSigned(found) || found === 'mp3';
  if (isMedia(wanted)) return named !== wanted || isSigned(wanted) || isSure;
  return wanted !== 'bin' && isSure && kindOfExtension(found) !== kindOfExtension(wanted);
}

/** For each file whose bytes are not of the format that its path promises, the type that they have. */
export async function misfitsAmong(
  arrivals: readonly Arrival[],
  target: ImportTarget,
  job: PooledJob,
): Promise<Map<Arrival, string>> {
  const doubtful = arrivals.filter((arrival) => {
    const wanted = wantedTypeOf(arrival);
    return (
      !arrival.ownPath &&
      arrival.file.size > 0 &&
      (isMedia(wanted) || extensionOf(arrival.file.path) !== wanted)
    );
  });
  const incoming = doubtful.map((arrival) => ({
    ...asItem(arrival, target),
    path: baseName(arrival.file.path),
  }));
  const types = await typesOf(incoming, job);
  const misfits = new Map<Arrival, string>();
  doubtful.forEach((arrival, index) => {
    const found = types.get(incoming[index]);
    if (found && isMisfit(found, extensionOf(arrival.file.path), wantedTypeOf(arrival)))
      misfits.set(arrival, found);
  });
  // Some archives come with such files, and one of those may be replaced by its like.
  const keptName = [...misfits.keys()].filter(
    (each) => each.item && !itemProblem(each.item) && extensionOf(each.file.path) === wantedTypeOf(each),
  );
  const before = await typesOf(
    keptName.map(({ item }) => item!),
    job,
  );
  for (const arrival of keptName)
    if (before.get(arrival.item!) === misfits.get(arrival)) misfits.delete(arrival);
  return misfits;
}
