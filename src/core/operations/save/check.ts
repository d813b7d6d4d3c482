import { MiB } from '../../base/bytes';
import { fail, inEnglish, toLocalProblem } from '../../base/problems';
import { words as baseWords } from '../../base/words';
import { applyName } from '../../containers/shared/naming';
import type { PiecedFile } from '../../containers/shared/writing/piecedFile';
import type { Archive, Entry } from '../../contracts/archive';
import { itemOf } from '../../contracts/item';
import type { SourceRef } from '../../contracts/sourceRef';
import type { Expected, SavedArchive, SavePlan } from '../../contracts/writer';
import { outcomesOf, type Outcome } from '../jobs/batches';
import { digestContents, type Digest } from '../jobs/contentTasks';
import type { PooledJob } from '../jobs/job';
import { recordFindings } from '../jobs/survey';
import { openArchive } from '../open/openArchive';
import { recordedMismatch } from '../verify/verify';
import { words } from './words';

/** Up to these sizes, stored and unpacked, the untouched entries are decoded too. */
const SMALL_ARCHIVE_BYTES = 64 * MiB;
const SMALL_CONTENT_BYTES = 512 * MiB;

/** What decides, besides the sector size, what given bytes decode to. */
function decodingOf(archive: Archive, entry: Entry): string {
  const { kind, size, key } = archive.recipe(entry);
  return `${kind} ${size} ${key}`;
}

/** Slots that share their data are read once. */
async function digestEntries(
  archive: Archive,
  entries: readonly Entry[],
  job: PooledJob,
  md5 = false,
): Promise<(entry: Entry) => Outcome<Digest>> {
  const keyOf = (entry: Entry): string => `${entry.block} ${decodingOf(archive, entry)}`;
  const items = [...new Map(entries.map((entry) => [keyOf(entry), entry])).values()].map((entry) =>
    itemOf(archive, entry),
  );
  const { runner, signal } = job;
  const isLocal = archive.ref.kind === 'local';
  const outcomes = outcomesOf(
    items,
    (contents) =>
      isLocal
        ? digestContents({ contents, md5 }, job)
        : runner.run('digestContents', { contents, md5 }, signal),
    {
      signal,
      runner: isLocal ? { concurrency: 1, run: runner.run } : runner,
      report: (progress) => job.report({ ...progress, phase: 'checking' }),
    },
  );
  const digests = new Map<string, Outcome<Digest>>();
  for await (const [item, outcome] of outcomes) digests.set(keyOf(item.entry!), outcome);
  return (entry) => digests.get(keyOf(entry))!;
}

/** Packing a damaged file anew would hide the damage, so only these are. Reading them also settles their sizes. */
export async function soundEntries({ archive, files }: SavePlan, job: PooledJob): Promise<Set<Entry>> {
  const kept = files.flatMap(({ entry, content }) =>
    !content && entry!.role === 'file' && !entry!.problem ? entry! : [],
  );
  const digestOf = await digestEntries(archive, kept, job, true);
  return new Set(
    kept.filter((entry) => {
      const [item, digest] = [itemOf(archive, entry), digestOf(entry)];
      if (digest.problem || digest.warning || recordedMismatch(item, digest)) return false;
      recordFindings(item, digest);
      return true;
    }),
  );
}

/** It answers to its name, and is the one that the game gets in its locale if it was before. */
function isFindable(saved: Archive, entry: Entry, { file, hashes }: Expected): boolean {
  if (hashes && (entry.hashA !== hashes[0] || entry.hashB !== hashes[1])) return false;
  if (entry.locale !== (file.entry?.locale ?? 0)) return false;
  if (file.rawName === undefined) return true;
  if (saved.container.names.stored) return entry.rawName === file.rawName;
  if (file.entry?.shadowed) return applyName(saved, file.rawName, 'manual').length > 0;
  return applyName(saved, file.rawName, 'manual').find(({ locale }) => locale === entry.locale) === entry;
}

/** Opens the output as any file would be opened, and compares it with what the writer meant. */
export async function checkWritten(
  original: Archive,
  { output, expected }: { output: PiecedFile; expected: readonly Expected[] },
  ref: SourceRef,
  job: PooledJob,
): Promise<Pick<SavedArchive, 'checked' | 'unreadable' | 'reopened'>> {
  job.report({ done: 0, total: output.size, unit: 'bytes', phase: 'checking' });
  const saved = await openArchive(ref).catch((error: unknown) =>
    fail(words.checkUnopenable, { detail: inEnglish(toLocalProblem(error)) }),
  );
  if (saved.entries.length !== expected.length)
    fail(words.checkEntries, { found: saved.entries.length, expected: expected.length });
  const [newFault] = original.faults.length === 0 ? saved.faults : [];
  if (newFault) fail(words.checkUnopenable, { detail: inEnglish(newFault) });

  const mismatch = (entry: Entry): never =>
    fail(baseWords.checkMismatch, { name: expected[entry.id].file.path });
  const before = (entry: Entry): Entry => expected[entry.id].file.entry!;
  for (const entry of saved.entries) if (!isFindable(saved, entry, expected[entry.id])) mismatch(entry);
  for (const entry of saved.entries) {
    const { copied } = expected[entry.id];
    if (!copied) continue;
    const position = copied.start + entry.offset - before(entry).offset;
    if (
      !output.holdsCopy(position, copied) ||
      decodingOf(saved, entry) !== decodingOf(original, before(entry))
    )
      mismatch(entry);
  }

  const blocks = new Map(
    saved.entries.filter((entry) => !entry.problem).map((entry) => [entry.block, entry.size]),
  );
  const isSmall =
    output.size <= SMALL_ARCHIVE_BYTES &&
    [...blocks.values()].reduce((sum, size) => sum + size, 0) <= SMALL_CONTENT_BYTES;
  const isSameCopy = (entry: Entry): unknown =>
    expected[entry.id].copied && saved.recipe(entry).sectorSize === original.recipe(before(entry)).sectorSize;
  const toDecode = saved.entries.filter((entry) => isSmall || !isSameCopy(entry));
  const digestNow = await digestEntries(saved, toDecode, job);
  const digestBefore = await digestEntries(
    original,
    toDecode.filter((entry) => !expected[entry.id].digest).map(before),
    job,
  );
  let decoded = 0;
  const unreadable: string[] = [];
  for (const entry of toDecode) {
    const [found, meant] = [digestNow(entry), expected[entry.id].digest ?? digestBefore(before(entry))];
    // What could not be read before has nothing to be compared with.
    if (!('crc32' in meant)) {
      // Without its name, a locked entry is not damaged, and a decoy is no file.
      if (entry.rawName !== undefined) unreadable.push(expected[entry.id].file.path);
      continue;
    }
    if (found.problem || found.size !== meant.size || found.crc32 !== meant.crc32) mismatch(entry);
    decoded++;
  }
  return {
    checked: { entries: expected.length, decoded },
    unreadable,
    reopened: { archive: saved, expected },
  };
}
