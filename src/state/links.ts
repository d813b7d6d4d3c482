import { baseName } from '../core/base/paths';
import { message } from '../i18n';
import { connectToArchive, parseArchiveUrl } from '../platform/remoteArchive';
import { clearSelection, reveal, selectedFileId } from './browsing';
import { ask } from './dialogs';
import {
  activate,
  activeDoc,
  archiveDocs,
  docOf,
  useDocuments,
  type Doc,
  type DocumentId,
} from './documents';
import { runJob } from './jobs';
import { waitForNames } from './names';
import { notify } from './notices';
import { openOne, openRef } from './opening';
import { callWorkspace } from './workspace';

/** Arrowing through a list should leave one history entry, not one per row. */
const SETTLE_MS = 250;
/** Ids mean nothing after a reload, though the history survives it. */
const PAGE_LOAD = performance.timeOrigin;

interface Place {
  pageLoad: number;
  documentId?: DocumentId;
  fileId?: number;
}

export const urlOf = (doc: Doc | undefined): string | undefined =>
  doc?.origin.kind === 'archive' ? doc.origin.url : undefined;

function placeOf(doc: Doc | undefined): Place {
  return { pageLoad: PAGE_LOAD, documentId: doc?.id, fileId: doc && selectedFileId(doc) };
}

const isSamePlace = (a: Place | null, b: Place): boolean => JSON.stringify(a) === JSON.stringify(b);

async function linkTo(doc: Doc | undefined): Promise<string> {
  const [url, page] = [urlOf(doc), location.href.split('#')[0]];
  if (!doc || !url) return page;
  const fileId = selectedFileId(doc);
  const path =
    fileId === undefined ? undefined : (await callWorkspace('measure', { id: doc.id, ids: [fileId] })).path;
  return `${page}#url=${encodeURIComponent(url)}${path ? `&path=${encodeURIComponent(path)}` : ''}`;
}

export async function copyLink(doc: Doc): Promise<void> {
  const link = await linkTo(doc);
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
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

let followingLink = false;

export async function openUrl(typed: string, path?: string): Promise<void> {
  const name = URL.canParse(typed, location.href) ? fileNameOf(new URL(typed, location.href)) : typed;
  const doc = await openOne(name, async (job) => {
    const url = parseArchiveUrl(typed);
    const open = archiveDocs().find((other) => urlOf(other) === url.href);
    if (open) return open;
    const question = {
      title: message('link.askTitle', { origin: url.origin }),
      lines: [message('link.askBody', { url: url.href })],
      confirm: message('link.askConfirm'),
    };
    if (url.origin !== location.origin && !(await ask(question))) return undefined;
    return openRef(name, await connectToArchive(url, job), job, { reopening: { url: url.href } });
  });
  if (!doc || !path) return;
  const spec = {
    label: message('open.job', { name: path }),
    failure: message('open.failed', { name: path }),
    documentIds: [doc.id],
    background: true,
  };
  await runJob(spec, async (job) => {
    // The link itself supplies the name where the archive does not list it.
    await callWorkspace('learnName', { id: doc.id, path });
    if (await reveal(doc.id, path)) return;
    await waitForNames([doc.id], job);
    if (!(await reveal(doc.id, path)))
      notify({ tone: 'error', title: message('link.noSuchFile', { path, name }) });
  });
}

/** As URLSearchParams, but "+" stays a plus: people paste addresses and paths into links as they are. */
function parametersOf(hash: string): URLSearchParams {
  return new URLSearchParams(hash.slice(1).replaceAll('+', '%2B'));
}

async function followLocation(): Promise<void> {
  const place = history.state as Place | null;
  const parameters = parametersOf(location.hash);
  const url = parameters.get('url');
  followingLink = true;
  if (place?.pageLoad === PAGE_LOAD && docOf(place.documentId)) {
    activate(place.documentId!);
    if (place.fileId === undefined) clearSelection(place.documentId!);
    else await reveal(place.documentId!, place.fileId);
  } else if (url) {
    await openUrl(url, parameters.get('path') ?? undefined);
  }
  followingLink = false;
  history.replaceState(placeOf(activeDoc()), '');
}

/** Keeps the address and the browser's history in step with the selection, both ways. */
export function startLinks(): void {
  let timer: ReturnType<typeof setTimeout>;
  let scheduled = placeOf(undefined);
  async function record(): Promise<void> {
    const doc = activeDoc();
    const place = placeOf(doc);
    const link = await linkTo(doc).catch(() => location.href);
    if (followingLink || isSamePlace(history.state, place) || !isSamePlace(scheduled, place)) return;
    const fromNowhere = (history.state as Place | null)?.documentId === undefined;
    history[fromNowhere ? 'replaceState' : 'pushState'](place, '', link);
  }
  let changedAt = 0;
  useDocuments.subscribe(() => {
    const place = placeOf(activeDoc());
    if (isSamePlace(scheduled, place)) return;
    scheduled = place;
    clearTimeout(timer);
    timer = setTimeout(() => void record(), Date.now() - changedAt < SETTLE_MS / 2 ? SETTLE_MS : 0);
    changedAt = Date.now();
  });
  addEventListener('popstate', () => void followLocation());
  void followLocation();
}
