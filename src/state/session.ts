import { isAbort, toProblem } from '../core/base/problems';
import { message } from '../i18n';
import { fromFileList } from '../platform/pickedFiles';
import { registerServiceWorker } from '../platform/serviceWorker';
import { allDocs, unsavedCount } from './documents';
import { useJobs } from './jobs';
import { startLinks } from './links';
import { notify } from './notices';
import { openFiles } from './intake';
import { useTyping } from './typing';

interface LaunchWindow {
  launchQueue?: { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void };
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

/** Connects the state to the browser around the page. */
export function startSession(): void {
  registerServiceWorker(() => notify({ tone: 'info', title: message('app.updateWaiting') }));
  startLinks();

  addEventListener('beforeunload', (event) => {
    if (
      allDocs().some((doc) => unsavedCount(doc) > 0) ||
      useTyping.getState().size > 0 ||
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
