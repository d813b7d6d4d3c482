import { LIMITS } from '../../base/limits';
import { problem } from '../../base/problems';
import { words as containerWords } from '../../containers/shared/words';
import { refuse } from '../../containers/shared/writing/limits';
import type { Archive, Entry, RawName } from '../../contracts/archive';
import { pathOf } from '../../contracts/item';
import type { SaveOptions } from '../../contracts/saveTypes';
import type { ArchiveWriter, PlannedFile, SavePlan } from '../../contracts/writer';
import { gameById } from '../../games/registry';
import type { EditedItem } from '../edit/changes';
import { NameEncoder } from './nameEncoder';
import { words } from './words';

const isRenamed = (item: EditedItem | undefined): boolean =>
  Boolean(item?.renamed) || item?.change === 'renamed';

/** A listing shows one nameless entry per block, and a change to that one is meant for them all. */
function changeFinder(changed: readonly EditedItem[]): (entry: Entry) => EditedItem | undefined {
  const byId = new Map(changed.filter((item) => item.entry).map((item) => [item.entry!.id, item]));
  const nameless = [...byId.values()].filter((item) => item.entry!.name === undefined);
  const byBlock = new Map(nameless.map((item) => [item.entry!.block, item]));
  return (entry) => byId.get(entry.id) ?? (entry.name === undefined ? byBlock.get(entry.block) : undefined);
}

async function encodeNames(
  plan: SavePlan,
  writer: ArchiveWriter,
  unnamed: ReadonlySet<PlannedFile>,
): Promise<void> {
  const staying = plan.files.flatMap((file) => (unnamed.has(file) ? [] : file.entry!));
  const encoder = new NameEncoder(plan, writer, staying);
  const limit = writer.maxNameBytes;
  for (const file of unnamed) {
    const name = await encoder.encode(file.path, file.entry);
    if ('code' in name) refuse(plan, file.path, name);
    else if (name.rawName.length > limit)
      refuse(
        plan,
        file.path,
        problem(words.nameTooLong, { name: file.path, found: name.rawName.length, limit }),
      );
    else Object.assign(file, { rawName: name.rawName, newName: name.text });
  }
}

/** Only its bytes show that a new name is one that the archive has already. */
function resolveClashes(plan: SavePlan): void {
  const { archive, files, review } = plan;
  const nameKey = (rawName: RawName): string => archive.container.names.hash(rawName).join();
  const staying = new Map(
    files.filter((file) => file.newName === undefined).map((file) => [file.entry, file]),
  );
  const oldKeyOf = ({ entry }: PlannedFile): string | undefined => entry && nameKey(entry.rawName!);
  const taken = new Map<string, PlannedFile>();
  const merged = new Set<PlannedFile>();
  for (const file of files) {
    if (file.newName === undefined) continue;
    const locale = file.entry?.locale ?? 0;
    const key = `${locale} ${nameKey(file.rawName!)}`;
    const holder = archive.find(file.rawName!).find((entry) => entry.locale === locale && staying.has(entry));
    const other = taken.get(key) ?? (holder && staying.get(holder));
    taken.set(key, file);
    if (!other || (file.entry && other.rawName && oldKeyOf(file) === oldKeyOf(other))) continue;
    if (
      !file.entry &&
      other.entry === holder &&
      holder &&
      !other.content &&
      holder.nameSource !== 'listfile'
    ) {
      Object.assign(other, { ...file, entry: holder });
      merged.add(file);
      review.notes.push(problem(words.addReplacedNameless, { name: file.path, other: pathOf(holder) }));
    } else refuse(plan, file.path, problem(words.nameClash, { name: file.path, other: other.path }));
  }
  plan.files = files.filter((file) => !merged.has(file));
}

/** Says, for every entry of the output, what it is called and where its content comes from. */
export async function planSave(
  archive: Archive,
  items: readonly EditedItem[],
  options: SaveOptions,
  writer: ArchiveWriter,
): Promise<SavePlan> {
  const plan: SavePlan = {
    archive,
    options,
    game: options.game ? gameById(options.game) : archive.game,
    files: [],
    vacated: [],
    isUnchanged: false,
    review: { refusals: [], warnings: [], notes: [] },
  };
  const changed = items.filter((item) => item.change);
  const changeOf = changeFinder(changed);
  const unnamed = new Set<PlannedFile>();

  for (const entry of archive.entries) {
    const item = changeOf(entry);
    if (item?.change === 'deleted' || isRenamed(item)) plan.vacated.push(entry);
    if (item?.change === 'deleted') continue;
    const { path = pathOf(entry), size = entry.size, content, modified } = item ?? {};
    const file = { path, size, entry, rawName: entry.rawName, content, modified };
    plan.files.push(file);
    if (isRenamed(item)) unnamed.add(file);
  }
  for (const { path, size, content, modified } of changed.filter((item) => !item.entry)) {
    const file = { path, size, content, modified };
    plan.files.push(file);
    unnamed.add(file);
  }

  if (unnamed.size > 0) {
    await encodeNames(plan, writer, unnamed);
    resolveClashes(plan);
  }
  if (options.onlyChanges) plan.files = plan.files.filter((file) => file.content || unnamed.has(file));
  if (plan.files.length >= LIMITS.entries)
    refuse(
      plan,
      options.fileName,
      problem(containerWords.tooManyEntries, { found: plan.files.length, limit: LIMITS.entries }),
    );
  return plan;
}
