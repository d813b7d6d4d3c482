import { isAbort, toProblem } from '../core/base/problems';
import { message } from '../i18n';
import { fromFileList } from '../platform/pickedFiles';
import { registerServiceWorker } from '../platform/serviceWorker';
import { allDocs, isUnsaved } from './documents';
import { useDrafts } from './drafts';
import { useJobs } from './jobs';
import { startLinks } from './links';
import { notify } from './notices';
import { openFiles } from './opening';

interface LaunchWindow {
  launchQueue?: { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void };
}

/** Connects the state to the browser around the page. */
export function startSession(): void {
  registerServiceWorker(() => notify({ tone: 'info', title: message('app.updateWaiting') }));
  startLinks();

  addEventListener('beforeunload', (event) => {
    if (
      allDocs().some(isUnsaved) ||
      useDrafts.getState().size > 0 ||
      useJobs.getState().jobs.some((job) => !job.background)
    )
      event.preventDefault();
  });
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
