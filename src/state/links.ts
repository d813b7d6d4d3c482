import { baseName } from '../core/base/paths';
import type { Address } from '../core/workspace/browsing';
import { message } from '../i18n';
import { copyText } from '../platform/clipboard';
import { checkArchiveUrl, connectToArchive, hasChanged, parseUrl } from '../platform/remoteArchive';
import { takeIn, type Arrival } from './arrivals';
import { clearSelection, reveal, selectedFileId } from './browsing';
import { ask } from './dialogs';
import {
  activate,
  activeDoc,
  archiveDocs,
  docOf,
  isLoose,
  memberOf,
  reopeningOf,
  updateDoc,
  urlIn,
  useDocuments,
  type Doc,
  type DocumentId,
} from './documents';
import { openingJob } from './intake';
import { runJob, type JobHandle } from './jobs';
import { waitForNames } from './names';
import { notify } from './notices';
import { goOnIn } from './opening';
import { callWorkspace } from './workspace';

/** Arrowing through a list should leave one history entry, not one per row. */
const SETTLE_MS = 250;
/** Ids mean nothing after a reload, though the history survives it. */
const PAGE_LOAD = performance.timeOrigin;

interface Place extends Pick<Doc, 'isTranslating' | 'shownObject'> {
  pageLoad: number;
  documentId?: DocumentId;
  fileId?: number;
}

export const urlOf = (doc: Doc | undefined): string | undefined => urlIn(reopeningOf(doc));

function placeOf(doc: Doc | undefined): Place {
  return {
    pageLoad: PAGE_LOAD,
    documentId: doc?.id,
    fileId: doc && selectedFileId(doc),
    isTranslating: doc?.isTranslating || undefined,
    shownObject: doc?.shownObject,
  };
}

const isSamePlace = (a: Place | null, b: Place): boolean => JSON.stringify(a) === JSON.stringify(b);

async function linkTo(doc: Doc | undefined): Promise<string> {
  const [url, page] = [urlOf(doc), location.href.split('#')[0]];
  if (!doc || !url) return page;
  const fileId = selectedFileId(doc);
  const address =
    fileId === undefined ? undefined : await callWorkspace('addressOf', { id: doc.id, file: fileId });
  const parameters = Object.entries({ url, archive: memberOf(reopeningOf(doc)), ...address }).flatMap(
    ([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : []),
  );
  return `${page}#${parameters.join('&')}`;
}

export async function copyLink(doc: Doc): Promise<void> {
  const making = linkTo(doc);
  const [link, copied] = await Promise.all([making, copyText(making)]);
  notify({
    tone: copied ? 'success' : 'info',
    title: message(copied ? 'link.copied' : 'link.copyByHand', { link }),
  });
}

function fileNameOf(url: URL): string {
  return (
    new URLSearchParams(`name=${baseName(url.pathname).replace(/[+&]/g, encodeURIComponent)}`).get('name') ||
    url.host
  );
}

/** The places that are passed on the way to another get no history entry. */
let isOnTheWay = false;

interface Link {
  /** Undefined where it is no address at all, and absent from a link to mods alone. */
  url?: URL;
  /** The path of an archive in the zip at that address. */
  member?: string;
  address?: Address;
  mods?: (URL | undefined)[];
}

/** Reads one of our own links, whichever copy of the app it leads to. */
function linkIn(page: URL): Link | undefined {
  // "+" stays a plus: people paste addresses and paths into links as they are.
  const parameters = new URLSearchParams(page.hash.slice(1).replaceAll('+', '%2B'));
  const { url, archive, path, locale, copy } = Object.fromEntries(parameters);
  const mods = parameters.getAll('mod').map((mod) => parseUrl(mod, page.href));
  if (!url) return mods.length > 0 ? { mods } : undefined;
  return {
    url: parseUrl(url, page.href),
    member: archive,
    address: path ? { path, locale, copy } : undefined,
    mods,
  };
}

/** Takes the address of an archive, or a link into one. */
export function openUrl(typed: string, member?: string): Promise<void> {
  const url = parseUrl(typed);
  return follow((url && linkIn(url)) ?? { url, member }, typed);
}

/** Undefined where the user will not have that site asked. */
async function arrivalFrom(url: URL, job: JobHandle): Promise<Arrival | undefined> {
  const question = {
    title: message('link.askTitle', { origin: url.origin }),
    lines: [message('link.askBody', { url: url.href })],
    confirm: message('link.askConfirm'),
  };
  if (url.origin !== location.origin && !(await ask(question))) return undefined;
  const content = await connectToArchive(url, job);
  const [name, size] = [fileNameOf(url), content.kind === 'url' ? content.size : content.blob.size];
  const reopening = { url: url.href };
  return { path: name, content, size, reopening, recent: { name, size, ...reopening } };
}

/** They are taken in together, so that their conflicts are seen together. */
async function followMods(urls: (URL | undefined)[], typed: string): Promise<void> {
  const bring = async (job: JobHandle): Promise<unknown> => {
    const arrivals: Arrival[] = [];
    for (const url of urls) {
      const arrival = await arrivalFrom(checkArchiveUrl(url), job);
      if (!arrival) return undefined;
      arrivals.push(arrival);
    }
    return takeIn(arrivals, job);
  };
  await openingJob(urls[0] ? fileNameOf(urls[0]) : typed, bring, () => followMods(urls, typed));
}

async function follow(link: Link, typed: string): Promise<void> {
  if ('url' in link) await followArchive(link, typed);
  if (link.mods?.length) await followMods(link.mods, typed);
}

const isOutdated = async ({ origin }: Doc): Promise<boolean> =>
  origin.kind === 'archive' && origin.ref?.kind === 'url' && hasChanged(origin.ref);

/** A file that was opened anew takes the place of its tab among the outdated ones. */
async function succeed(doc: Doc, outdated: Doc[], job: JobHandle): Promise<void> {
  const old = outdated.find((each) => memberOf(reopeningOf(each)) === memberOf(reopeningOf(doc)));
  if (!old) return;
  // If it stays for the sake of its changes, the address no longer leads to it.
  updateDoc(old.id, ({ origin }) => ({ origin: { ...origin, reopening: undefined } }));
  await goOnIn(doc, old.id, job);
}

async function followArchive(link: Link, typed: string): Promise<void> {
  const name = link.url ? fileNameOf(link.url) : typed;
  const retry = (): unknown => follow(link, typed);
  const docs = await openingJob(
    name,
    async (job) => {
      const url = checkArchiveUrl(link.url);
      const open = archiveDocs().filter(
        (doc) =>
          urlOf(doc) === url.href &&
          (link.member === undefined || memberOf(reopeningOf(doc)) === link.member),
      );
      const isStale = (await Promise.all(open.map(isOutdated))).includes(true);
      if (open.length > 0 && !isStale) return (activate(open[0].id), open);
      const arrival = await arrivalFrom(url, job);
      const opened = arrival && (await takeIn([arrival], job, link.member));
      for (const doc of opened ?? []) await succeed(doc, open, job);
      return opened;
    },
    retry,
  );
  const { address } = link;
  if (!docs?.length || !address) return;
  // A link to a zip that names no archive may mean one of its own files, or one of its archives'.
  const [{ path }, ids] = [address, (link.member ? docs.slice(0, 1) : docs).map(({ id }) => id)];
  const spec = {
    label: message('open.job', { name: path }),
    failure: message('open.failed', { name: path }),
    documentIds: ids,
    background: true,
  };
  const show = async (): Promise<boolean> => {
    for (const id of ids.toSorted((a, b) => Number(isLoose(docOf(b))) - Number(isLoose(docOf(a))))) {
      const file = await callWorkspace('fileAt', { id, ...address });
      if (file !== undefined) return reveal(id, file);
    }
    return false;
  };
  await runJob(spec, async (job) => {
    if (await show()) return;
    await waitForNames(ids, job);
    if (!(await show())) notify({ tone: 'error', title: message('link.noSuchFile', { path, name }) });
  });
}

async function followLocation(): Promise<void> {
  const place = history.state as Place | null;
  const doc = place?.pageLoad === PAGE_LOAD ? docOf(place.documentId) : undefined;
  const link = linkIn(new URL(location.href));
  isOnTheWay = true;
  if (place && doc) {
    const { fileId, isTranslating, shownObject } = place;
    activate(doc.id);
    if (fileId === undefined) clearSelection(doc.id);
    else if (fileId !== selectedFileId(doc)) await reveal(doc.id, fileId);
    updateDoc(doc.id, { isTranslating, shownObject });
  } else if (link) {
    await follow(link, location.hash);
  } else if (!location.hash && (place?.pageLoad !== PAGE_LOAD || place.documentId === undefined)) {
    // Back to the start page. The tabs stay open.
    useDocuments.setState({ activeId: undefined });
  }
  isOnTheWay = false;
  history.replaceState(placeOf(activeDoc()), '');
}

let scheduled = placeOf(undefined);

async function record(): Promise<void> {
  const doc = activeDoc();
  const place = placeOf(doc);
  const link = await linkTo(doc).catch(() => location.href);
  if (isOnTheWay || isSamePlace(history.state, place) || !isSamePlace(scheduled, place)) return;
  // The start page keeps its entry, but a link that led nowhere does not.
  const isDeadEnd = location.hash && (history.state as Place | null)?.documentId === undefined;
  history[isDeadEnd ? 'replaceState' : 'pushState'](place, '', link);
}

/** One press of Back returns from wherever this leads. */
export async function inOneStep(go: () => Promise<void>): Promise<void> {
  isOnTheWay = true;
  try {
    await go();
  } finally {
    isOnTheWay = false;
  }
  if (activeDoc()) await record();
}

/** Keeps the address and the browser's history in step with what is shown, both ways. */
export function startLinks(): void {
  let timer: ReturnType<typeof setTimeout>;
  let changedAt = 0;
  function schedule(): void {
    const place = placeOf(activeDoc());
    if (isSamePlace(scheduled, place)) return;
    scheduled = place;
    clearTimeout(timer);
    timer = setTimeout(() => void record(), Date.now() - changedAt < SETTLE_MS / 2 ? SETTLE_MS : 0);
    changedAt = Date.now();
  }
  useDocuments.subscribe(schedule);
  addEventListener('popstate', () => void followLocation());
  if (location.hash) void followLocation();
  else schedule();
}
