// Compares an archive with an extraction or a manifest: which files there are, their sizes and their CRC-32s.
import { hex32 } from '../../base/bytes';
import type { FileProblem } from '../../base/job';
import { localeTag } from '../../base/locales';
import { withoutExtension } from '../../base/paths';
import { problem, type Problem } from '../../base/problems';
import { isSpecialName } from '../../containers/shared/naming';
import { hasContent, type Item } from '../../contracts/item';
import type { SourceRef } from '../../contracts/sourceRef';
import { filterOn } from '../browse/filter';
import { isClutter } from '../edit/staged';
import { Destinations, type ImportTarget } from '../import/destinations';
import type { PooledJob } from '../jobs/job';
import { digestItems } from './verify';
import { words } from './words';

/** A file that is extracted, with its `content`, or a row of a manifest, with its `locale`. */
export interface Counterpart {
  path: string;
  size: number;
  content?: SourceRef;
  locale?: string;
  crc32?: number;
  problem?: Problem;
}

export interface Mismatch extends FileProblem {
  kind: 'onlyInArchive' | 'notInArchive' | 'size' | 'content' | 'notCompared';
}

/** Each file of either side is equal or has one mismatch. The archive's own lists are on neither. */
export interface Agreement {
  equal: number;
  mismatches: Mismatch[];
}

/** By the id of the archive's file. */
type Pairs = Map<number, Counterpart>;

/** A manifest has the archive's own paths, which may repeat, and an extraction those that are safe on a disk. */
function itemFor(destinations: Destinations, { path, locale }: Counterpart, taken: Pairs): Item | undefined {
  const isFree = (item?: Item): item is Item => item !== undefined && hasContent(item) && !taken.has(item.id);
  const fits = (item: Item): boolean =>
    isFree(item) && localeTag(item.entry?.locale ?? 0).toLowerCase() === locale!.toLowerCase();
  const listed = locale === undefined ? undefined : destinations.target.itemsAt(path).find(fits);
  const stem = withoutExtension(path);
  const item =
    listed ?? destinations.existing(locale ? `${stem} (${locale})${path.slice(stem.length)}` : path)?.item;
  return isFree(item) ? item : undefined;
}

/** `name` is what messages call the other side. With `patterns`, only the files that match count, on both sides. */
export async function compareWith(
  target: ImportTarget & { listing: { items: Item[] } },
  { name, files, patterns }: { name: string; files: readonly Counterpart[]; patterns?: string[] },
  job: PooledJob,
): Promise<Agreement> {
  const [exact, converting] = [new Destinations(target, []), new Destinations(target)];
  await exact.learnNames(files.map(({ path }) => path));
  const { archive, listing } = target;
  const filters = patterns?.map((text) => filterOn(listing.items, { text }));
  const counts = (item: Item): boolean =>
    hasContent(item) && !isSpecialName(item.path) && (filters?.some((fits) => fits(item)) ?? true);
  const asItem = ({ path, size, content }: Counterpart): Item => ({ id: -1, path, size, archive, content });

  const mismatches: Mismatch[] = [];
  const note = (kind: Mismatch['kind'], path: string, cause: Problem): void =>
    void mismatches.push({ kind, path, problem: cause });
  const [pairs, converted]: Pairs[] = [new Map(), new Map()];
  for (const file of files) {
    const item = itemFor(exact, file, pairs);
    const source = !item && file.content && converting.convertedFrom(file.path)?.item;
    if (item) pairs.set(item.id, file);
    else if (source) converted.set(source.id, file);
    else if (counts(asItem(file)) && !isClutter(file.path))
      note('notInArchive', file.path, problem(words.notInArchive));
  }

  const items = listing.items.filter(counts);
  const paired = items.filter(({ id }) => pairs.has(id));
  const own = await digestItems(paired, false, job);
  const brought = new Map(
    paired.flatMap(({ id }) =>
      pairs.get(id)!.content && !pairs.get(id)!.problem ? [[id, asItem(pairs.get(id)!)]] : [],
    ),
  );
  const others = await digestItems([...brought.values()], false, job);
  let equal = 0;
  for (const item of items) {
    const { id, path } = item;
    const [file, found] = [pairs.get(id), own.get(item)!];
    const expected = others.get(brought.get(id)!) ?? file;
    if (!expected && converted.has(id))
      note('notCompared', path, problem(words.convertedCopy, { path: converted.get(id)!.path }));
    else if (!expected) note('onlyInArchive', path, problem(words.onlyInArchive));
    else if (found.problem) note('notCompared', path, found.problem);
    else if (expected.problem) note('notCompared', path, expected.problem);
    else if (found.size !== expected.size)
      note('size', path, problem(words.sizeDisagrees, { found: found.size, expected: expected.size, name }));
    else if (expected.crc32 === undefined) note('notCompared', path, problem(words.noCrcListed));
    else if (found.crc32 !== expected.crc32)
      note(
        'content',
        path,
        problem(words.otherCrc, { found: hex32(found.crc32), expected: hex32(expected.crc32), name }),
      );
    else equal++;
  }
  return { equal, mismatches: mismatches.sort((a, b) => (a.path < b.path ? -1 : 1)) };
}
