import { isAbort, toProblem } from '../core/base/problems';
import { message } from '../i18n';
import { fromFileList } from '../platform/pickedFiles';
import { keepOfflineCopy, registerDownloadWorker } from '../platform/serviceWorker';
import { allDocs, unsavedCount, useDocuments } from './documents';
import { openFiles } from './intake';
import { useJobs } from './jobs';
import { notify } from './notices';
import { outbox } from './outbox';

interface LaunchWindow {
  launchQueue?: { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void };
}

const REST_MS = 2000;

/** Making the offline copy takes seconds of processor time, which a first visit's jobs should have. */
function whenAtRest(run: () => void): void {
  if (navigator.serviceWorker?.controller) return run();
  let timer: ReturnType<typeof setTimeout>;
  function wait(): void {
    clearTimeout(timer);
    if (useJobs.getState().jobs.length > 0) return;
    timer = setTimeout(() => {
      unsubscribe();
      run();
    }, REST_MS);
  }
  const unsubscribe = useJobs.subscribe(wait);
  wait();
}

/** The second click of a double click must not start the job of the first again, even if that has ended. */
function ignoreRepeatedClicks(): void {
  let startedJob = false;
  useJobs.subscribe(({ jobs }, before) => {
    startedJob ||= jobs.length > before.jobs.length && !jobs.at(-1)!.background;
  });
  const onClick = (event: MouseEvent): void => {
    if (event.detail <= 1) startedJob = false;
    else if (startedJob && (event.target as Element).closest('button')) event.stopPropagation();
  };
  addEventListener('click', onClick, { capture: true });
}

/** An empty page without a link has no use for that code. */
function startLinksWhenNeeded(): void {
  function start(): void {
    unsubscribe();
    removeEventListener('popstate', start);
    void import('./links').then(({ startLinks }) => startLinks());
  }
  const unsubscribe = useDocuments.subscribe(start);
  addEventListener('popstate', start);
  if (location.hash) start();
}

/** Connects the state to the browser around the page. */
export function startSession(): void {
  registerDownloadWorker();
  whenAtRest(() => keepOfflineCopy(() => notify({ tone: 'info', title: message('app.updateWaiting') })));
  startLinksWhenNeeded();

  addEventListener('beforeunload', (event) => {
    for (const { id } of allDocs()) void outbox.flushAll(id);
    if (
      allDocs().some((doc) => unsavedCount(doc) > 0) ||
      !outbox.isEmpty ||
      useJobs.getState().jobs.some((job) => !job.background)
    )
      event.preventDefault();
  });
  ignoreRepeatedClicks();

  // Actions too short to be jobs can fail too, when a worker dies under them.
  addEventListener('unhandledrejection', ({ reason }) => {
    if (!isAbort(reason))
      notify({ tone: 'error', title: message('app.actionFailed'), lines: [toProblem(reason)] });
  });
  // Files that the system opens with the installed app.
  (window as LaunchWindow).launchQueue?.setConsumer(({ files }) => {
    void Promise.all(files.map((handle) => handle.getFile())).then((launched) =>
      openFiles(fromFileList(launched)),
    );
  });
}
