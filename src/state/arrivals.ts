// What the page does with each kind of file that is brought. The core's `identify` says which kind it is.
import { create } from 'zustand';
import { MiB } from '../core/base/bytes';
import type { FileProblem } from '../core/base/job';
import { baseName, folderOf, joinPath } from '../core/base/paths';
import { problem, refuse, toProblem, type Problem } from '../core/base/problems';
import { words as containerWords } from '../core/containers/shared/words';
import type { Identity, ZipContents } from '../core/operations/open/identify';
import type { Brought } from '../core/operations/open/unzip';
import type { FileHandle } from '../core/workspace/describing';
import { message } from '../i18n';
import type { Reopening } from '../platform/changeStore';
import type { PickedFile } from '../platform/pickedFiles';
import { showInner } from './browsing';
import { openDialog, useDialogs } from './dialogs';
import {
  activate,
  activeArchive,
  allDocs,
  docOf,
  isLoose,
  memberOf,
  reopeningOf,
  urlIn,
  type Doc,
} from './documents';
import { openingJob } from './intake';
import { words } from './intakeWords';
import type { JobHandle } from './jobs';
import { recoverNames } from './names';
import { notify } from './notices';
import { openOne, openRef } from './opening';
import { offerToAdd, takeOtherFiles } from './otherFiles';
import { noteRecent, type RecentFile } from './recent';
import { callWorkspace } from './workspace';

/** A whole game has about this many. Past it, they are a collection, of which the user wants a few. */
const MOST_OPENED_UNASKED = 30;
/** So are several that take more than a moment to come out of their zip. */
const MOST_UNZIPPED_UNASKED = 512 * MiB;

export interface Arrival extends Brought {
  /** Where the user picked or dropped it. */
  picked?: PickedFile;
  reopening?: Reopening;
  /** What the list of recent files gets once this has opened: itself, or the zip that it lies in. */
  recent?: RecentFile;
}

/** The last collection of archives that was too large to open whole. */
export const useCollection = create<{ archives: Arrival[] }>(() => ({ archives: [] }));

function arrivalOf(picked: PickedFile): Arrival {
  const { path, file } = picked;
  return {
    path,
    content: { kind: 'blob', blob: file },
    size: file.size,
    picked,
    recent: { name: file.name, size: file.size, blob: file },
  };
}

/** How to get at a file inside a zip again. `name` is the zip's. */
function reopeningInside(name: string, outer: Reopening | undefined, path: string): Reopening {
  if (!outer || !('url' in outer || 'zip' in outer)) return { zip: name, member: path };
  return { ...outer, member: joinPath(outer.member ?? '', path) };
}

/** A zip's archives, of which `member` may pick one, and the zip itself where it has more to show. */
function partsOf(
  zip: Arrival,
  { archives, hasOthers }: ZipContents,
  member?: string,
): { archives: Arrival[]; isShown: boolean } {
  const all = archives.map((archive) => ({
    ...archive,
    reopening: reopeningInside(baseName(zip.path), zip.reopening, archive.path.slice(zip.path.length + 1)),
    recent: zip.recent,
  }));
  const wanted = all.filter(
    ({ reopening }) => member !== undefined && `${memberOf(reopening)}/`.startsWith(`${member}/`),
  );
  const chosen = wanted.length > 0 ? wanted : all;
  return { archives: chosen, isShown: hasOthers || all.length === 0 || chosen.length < all.length };
}

interface Sorted {
  /** They have the name or the look of one, or they came out of a zip. */
  archives: Arrival[];
  /** Those and the other files, in the order in which they came: only trying tells an archive for sure. */
  tried: Arrival[];
  /** With whether each gets a tab, however few its archives are. */
  zips: Map<Arrival, boolean>;
  definitions: Brought[];
  mods: Arrival[];
  refused: Refusal[];
}

type Refusal = Arrival & { problem: Problem };

/** Such as the zip of WoWDBDefs, whose other files are of no use here. */
const isOfDefinitions = ({ archives, definitions }: ZipContents): boolean =>
  archives.length === 0 && definitions.some(({ path }) => /\/definitions\/[^/]+$/.test(path));

function sortOut(arrivals: Arrival[], identities: Identity[], member?: string): Sorted {
  const sorted: Sorted = { archives: [], tried: [], zips: new Map(), definitions: [], mods: [], refused: [] };
  identities.forEach((identity, at) => {
    const arrival = arrivals[at];
    if (identity.kind === 'refused') sorted.refused.push({ ...arrival, problem: identity.problem });
    else if (identity.kind === 'definition' && arrival.picked) sorted.definitions.push(arrival);
    else if (identity.kind === 'mod') sorted.mods.push(arrival);
    else if (identity.kind === 'zip') {
      sorted.definitions = sorted.definitions.concat(identity.definitions);
      if (isOfDefinitions(identity)) return;
      const { archives, isShown } = partsOf(arrival, identity, member);
      for (const list of ['archives', 'tried'] as const) sorted[list] = sorted[list].concat(archives);
      sorted.zips.set(arrival, isShown);
      reportUnopened(identity.refused);
    } else {
      if (identity.kind === 'archive') sorted.archives.push(arrival);
      sorted.tried.push(arrival);
    }
  });
  return sorted;
}

function reportUnopened(files: FileProblem[]): void {
  const [first] = files;
  if (files.length === 1)
    notify({ tone: 'error', title: message('open.failed', { name: first.path }), lines: [first.problem] });
  else if (first)
    notify({
      tone: 'error',
      title: message(words.someUnopened, { count: files.length }),
      lines: [first.problem],
      lists: [{ heading: message('open.skippedList'), files }],
    });
}

async function openOneOf(arrival: Arrival, job: JobHandle): Promise<Doc> {
  const { path, content, size, modified, reopening } = arrival;
  const ref =
    content.kind === 'entry'
      ? await callWorkspace('unzip', { path, content, size, modified }, job.options)
      : content;
  const site = urlIn(reopening)?.replace(/^\w+:\/\/|\?.*/g, '') ?? '';
  return openRef(baseName(path), ref, job, {
    reopening,
    folder: joinPath(folderOf(site), folderOf(path)).replace(/\/$/, ''),
  });
}

/** The content says what is an archive. What is not may still be of use. `hasMore`: other archives came too. */
async function openEach(
  arrivals: Arrival[],
  job: JobHandle,
  refused: Refusal[] = [],
  hasMore = false,
): Promise<Doc[]> {
  const opened = new Map<Arrival, Doc>();
  try {
    for (const [done, arrival] of arrivals.entries()) {
      if (arrivals.length > 1) job.report({ done, total: arrivals.length, unit: 'items' });
      try {
        const doc = await openOneOf(arrival, job);
        if (opened.size === 0) activate(doc.id);
        opened.set(arrival, doc);
      } catch (error) {
        job.signal.throwIfAborted();
        refused.push({ ...arrival, problem: toProblem(error) });
      }
    }
  } finally {
    recoverNames(Array.from(opened.values(), ({ id }) => id));
    void noteRecent([...new Set([...opened.keys()].flatMap(({ recent }) => recent ?? []))]);
  }
  const [own, others] = [refused.filter(({ picked }) => picked), refused.filter(({ picked }) => !picked)];
  // The job says so itself, and offers another try where a server failed.
  if (others.length === 1 && opened.size === 0 && !others[0].path.includes('/')) refuse(others[0].problem);
  reportUnopened(others.map(({ path, problem }) => ({ path, problem })));
  if (own.length > 0)
    await takeOtherFiles(
      own.map(({ picked, problem }) => ({ ...picked!, problem })),
      hasMore || opened.size > 0,
      job,
    );
  return [...opened.values()];
}

function isCollection(archives: Arrival[]): boolean {
  const zipped = archives.filter(({ content }) => content.kind === 'entry');
  const bytes = zipped.reduce((sum, { size }) => sum + size, 0);
  return archives.length > MOST_OPENED_UNASKED || (zipped.length > 1 && bytes > MOST_UNZIPPED_UNASKED);
}

/** Resolves with the tabs that it opened. With `member`, only that one of a zip's archives is wanted. */
export async function takeIn(arrivals: Arrival[], job: JobHandle, member?: string): Promise<Doc[]> {
  const target = activeArchive();
  const { archives, tried, zips, definitions, mods, refused } = sortOut(
    arrivals,
    await identify(arrivals, job),
    member,
  );
  const isMany = isCollection(archives);
  // A folder of zips would give as many tabs, each with a readme.
  const shown = [...zips].flatMap(([zip, isShown]) =>
    (isShown || isMany) && !zip.path.includes('/') ? zip : [],
  );
  const unshown = [...zips.keys()].filter((zip) => zip.path.includes('/') && archives.length === 0);
  const passedOver = unshown.map((zip) => ({ ...zip, problem: problem(containerWords.notAnArchive) }));
  const opened = await openEach(
    isMany ? shown.slice(0, MOST_OPENED_UNASKED) : [...tried, ...shown],
    job,
    [...refused, ...passedOver],
    isMany,
  );
  if (isMany) {
    useCollection.setState({ archives });
    openDialog('collection');
  } else if (archives.length === 0 && shown.length === 1 && opened.length === 1) {
    const [{ picked }, [doc]] = [shown[0], opened];
    notify({
      tone: 'info',
      title: message(words.zipOfFiles, { name: doc.label }),
      action: picked && target && offerToAdd([picked], doc, target),
    });
  }
  if (definitions.length > 0) await (await import('./tables/definitions')).takeDefinitions(definitions);
  const archivesOpened = opened.filter(({ id }) => !isLoose(docOf(id)));
  if (mods.length > 0 || (archivesOpened.length > 0 && useDialogs.getState().waitingMods)) {
    const { takeMods, modSourcesAmong } = await import('./mods');
    // It is a job of its own, which waits for the names that this one is finding.
    void takeMods(modSourcesAmong(mods), archivesOpened.length > 0 || !target ? archivesOpened : [target]);
  }
  return opened;
}

function identify(arrivals: Arrival[], job: JobHandle): Promise<Identity[]> {
  const files = arrivals.map(({ path, content, size, modified }) => ({ path, content, size, modified }));
  return callWorkspace('identify', { files }, job.options);
}

export const takePicked = (picked: PickedFile[], job: JobHandle, member?: string): Promise<Doc[]> =>
  takeIn(picked.map(arrivalOf), job, member);

/** Those that the user chose from a collection. */
export async function openChosen(chosen: Arrival[]): Promise<void> {
  await openingJob(baseName(chosen[0].path), (job) => openEach(chosen, job));
}

/** What these zips all hold. Archives and definitions are more likely meant to be opened than added to an archive. */
export async function heldInZips(
  picked: PickedFile[],
  job: JobHandle,
): Promise<'archives' | 'definitions' | 'others'> {
  const identities = await identify(picked.map(arrivalOf), job);
  if (identities.every((each) => each.kind === 'zip' && isOfDefinitions(each))) return 'definitions';
  return identities.every((each) => each.kind === 'zip' && each.archives.length > 0) ? 'archives' : 'others';
}

/** A file of an open archive that is an archive or a zip itself. */
export function openNested({
  documentId,
  id: file,
  path,
  content,
  size,
  type,
}: FileHandle): Promise<unknown> {
  const [name, id, outer] = [baseName(path), `${documentId}/${file}`, docOf(documentId)!];
  // Its changes join the outer archive's where they can go back into it.
  if (outer.origin.kind === 'archive' && !isLoose(outer) && type !== 'zip')
    return openOne(name, async () => ((await showInner(id)) ? docOf(id) : undefined));
  const reopening = isLoose(outer) ? reopeningInside(outer.name, reopeningOf(outer), path) : undefined;
  const open =
    reopening &&
    allDocs().find(
      (doc) =>
        JSON.stringify(reopeningOf(doc)) === JSON.stringify(reopening) &&
        doc.summary?.archive?.fileSize === size,
    );
  if (open) return Promise.resolve(activate(open.id));
  return openingJob(name, (job) => takeIn([{ path: name, content, size, reopening }], job));
}
