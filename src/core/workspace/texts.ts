import { groupBy } from '../base/groupBy';
import type { Job } from '../base/job';
import { localeTag } from '../base/locales';
import { fail, toLocalProblem } from '../base/problems';
import { hasContent, itemContent, itemOf, typeOf, type Item } from '../contracts/item';
import type { FileTexts, GameTexts } from '../contracts/playerTexts';
import type { SourceRef } from '../contracts/sourceRef';
import { unknownGame } from '../games/other';
import { isTyped } from '../operations/edit/changes';
import { readAsset } from '../operations/files/readAsset';
import { inOrder, type PooledJob } from '../operations/jobs/job';
import { openArchive } from '../operations/open/openArchive';
import {
  textSheetOf,
  titleRow,
  type ArchiveTexts,
  type TextChange,
  type TextSheet,
} from '../operations/translate/textRows';
import { readTextsCsv, type CsvOutcome } from '../operations/translate/textsCsv';
import { EditedArchive, storedTitleOf, type DocumentId } from './editedArchive';
import type { Edit } from './edits';
import { contentIn, History } from './history';
import { words } from './words';
import { Workspace } from './workspace';

const gameTextsOf = async ({ game }: EditedArchive): Promise<GameTexts> =>
  (await (game.texts ?? unknownGame.texts!)()).default;

/** A file's label is its path, then its locale where it has one. */
function labelled(opened: EditedArchive, items: readonly Item[]): Map<string, Item> {
  const found = new Map<string, Item>();
  const usual = items.filter((each) => hasContent(each) && !each.entry?.shadowed);
  for (const item of usual.flatMap((each) => [each, ...opened.otherLocalesOf(each)])) {
    const locale = localeTag(item.entry?.locale ?? 0);
    const label = locale ? `${item.path}@${locale}` : item.path;
    if (!found.has(label)) found.set(label, item);
  }
  return found;
}

/** By their labels, the files that may have texts and the archives that may have more, as the user has them. */
export async function textFilesOf(
  opened: EditedArchive,
): Promise<Record<'files' | 'inner', Map<string, Item>>> {
  const { files } = await gameTextsOf(opened);
  // Asking for a path gives a nameless file its name.
  for (const wanted of files) if (typeof wanted === 'string') opened.learnReferredName(wanted);
  const matching = (wanted: string | RegExp): Item[] =>
    (typeof wanted === 'string' ? opened.itemsAt(wanted) : opened.listing.matching(wanted)).flatMap(
      ({ id }) => opened.authoredItem(id) ?? [],
    );
  const { innerArchives } = opened.game;
  return {
    files: labelled(opened, files.flatMap(matching)),
    inner: labelled(opened, innerArchives ? matching(innerArchives) : []),
  };
}

/** The file before anything was typed in it. Undefined for one that was made here. */
function baseOf(opened: EditedArchive, item: Item): Item | undefined {
  const typed = contentIn(opened.stateOf(item.id));
  if (!isTyped(typed)) return item;
  return typed!.base ? { ...item, ...typed!.base } : item.entry && itemOf(item.archive, item.entry);
}

/** By content: what was read of it, and how. So an edit costs only the files that it changed. */
type Readings = Map<unknown, { how: string; texts: Promise<FileTexts> }>;
const lastReadings = new WeakMap<EditedArchive, Readings>();

/** An archive's texts as they are now, and as they were before anything was typed here. */
async function readTexts(
  opened: EditedArchive,
  job: PooledJob,
  withInner = true,
): Promise<[now: ArchiveTexts, before: ArchiveTexts]> {
  const readings: Readings = new Map();
  function read(item: Item): Promise<FileTexts> {
    const request = { ...opened.requestFor(item), type: typeOf(item) };
    const [key, how] = [
      item.content ?? item.entry,
      JSON.stringify([request.path, request.game, request.codePage]),
    ];
    const known = readings.get(key) ?? lastReadings.get(opened)?.get(key);
    readings.set(
      key,
      known?.how === how ? known : { how, texts: job.runner.run('listFileTexts', request, job.signal) },
    );
    return readings.get(key)!.texts;
  }

  const { files, inner } = await textFilesOf(opened);
  const title = storedTitleOf(opened.archive);
  const [now, before] = [opened.newTitle ?? title, title].map((title): ArchiveTexts => ({
    title,
    files: new Map(),
    inner: new Map(),
    problems: [],
  }));
  const note = (path: string) => (error: unknown) =>
    void now.problems.push({ path, problem: toLocalProblem(error) });
  async function readBoth([label, item]: [string, Item]): Promise<(FileTexts | undefined)[]> {
    const [typed, base] = [contentIn(opened.stateOf(item.id)), baseOf(opened, item)];
    const [texts, earlier] = await Promise.all([
      read(item).catch(note(label)),
      base && read(base).catch(() => undefined),
    ]);
    // Translations alone move no key.
    return [texts && typed?.author === 'translation' ? { ...texts, hasCountingKeys: false } : texts, earlier];
  }
  for await (const [[label], [texts, earlier]] of inOrder(files, readBoth, job)) {
    if (texts) now.files.set(label, texts);
    if (texts?.problem) now.problems.push({ path: label, problem: texts.problem });
    if (earlier) before.files.set(label, earlier);
  }
  for (const [label, item] of withInner ? inner : []) {
    const both = await opened.openInner(item.id).then((each) => readTexts(each, job), note(label));
    // Journals of the first version hold a translated map whole.
    const base = baseOf(opened, item);
    if (both && base && base !== item) {
      const file = { history: new History(() => undefined), settings: {} };
      both[1] = (
        await readTexts(new EditedArchive('', label, await openArchive(itemContent(base)), file), job)
      )[1];
    }
    both?.forEach((texts, side) => [now, before][side].inner.set(label, texts));
  }
  lastReadings.set(opened, readings);
  return [now, before];
}

/** Every text that a player sees, with what the pending changes have made of it. */
export function listTexts(workspace: Workspace, { id }: { id: DocumentId }, job: Job): Promise<TextSheet> {
  return workspace.fileOf(id).turns.run(async () => {
    const opened = workspace.archive(id);
    return textSheetOf(
      ...(await readTexts(opened, workspace.pooled(job))),
      (await gameTextsOf(opened)).markup,
    );
  });
}

/** The title and the texts of one archive, without those of the archives in it. `original` is what they are set against. */
export async function ownTextSheet(
  opened: EditedArchive,
  job: PooledJob,
  original?: EditedArchive,
): Promise<TextSheet> {
  const [now, before] = await readTexts(opened, job, false);
  const [earlier] = original ? await readTexts(original, job, false) : [before];
  const sheet = textSheetOf({ ...now, title: undefined }, earlier, (await gameTextsOf(opened)).markup);
  return { ...sheet, rows: [...titleRow(now, earlier), ...sheet.rows] };
}

export async function editsForTexts(opened: EditedArchive, changes: TextChange[]): Promise<Edit[]> {
  const { files, inner } = await textFilesOf(opened);
  return Array.from(
    groupBy(changes, ({ path }) => path[0]),
    ([label, own]): Edit => {
      if (label === '') return { kind: 'title', title: own[0].text };
      const inside = own.map((change) => ({ ...change, path: change.path.slice(1) }));
      if (inner.has(label))
        return { kind: 'inside', file: inner.get(label)!.id, edit: { kind: 'texts', changes: inside } };
      const item = files.get(label) ?? fail(words.fileGone);
      return { kind: 'content', file: item.id, type: typeOf(item), edit: { kind: 'texts', texts: own } };
    },
  );
}

/** What a CSV of translations would change. A `texts` edit makes the changes. */
export async function readTranslations(
  workspace: Workspace,
  { id, csv, encoding }: { id: DocumentId; csv: SourceRef; encoding?: string },
  job: Job,
): Promise<CsvOutcome & Pick<TextSheet, 'problems'>> {
  const sheet = await listTexts(workspace, { id }, job);
  return { ...(await readTextsCsv(await readAsset(csv), sheet, encoding)), problems: sheet.problems };
}
