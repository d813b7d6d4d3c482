import { create } from 'zustand';
import { isTransient } from '../core/base/httpSource';
import type { Job, Progress } from '../core/base/job';
import { isAbort, problem, ReliquaryError, toProblem } from '../core/base/problems';
import { message, type Message } from '../i18n';
import type { DocumentId } from './documents';
import { dismissGoodNews, notify } from './notices';
import { words } from './words';
import { remedyFor } from './remedy';
import { words as baseWords } from '../core/base/words';

export interface RunningJob {
  id: number;
  label: Message;
  documentIds: DocumentId[];
  /** The archives that may gain names before it ends, or from a job that it starts. */
  naming?: DocumentId[];
  controller: AbortController;
  key?: string;
  background?: boolean;
  progress?: Progress;
  /** When the present step began, for its speed and time left. */
  since: number;
  /** Set while the job waits for names to be recovered. */
  skipWaiting?: () => void;
}

export interface JobHandle extends Job {
  /** Options that tie a worker call to this job. */
  options: { signal: AbortSignal; onProgress(progress: Progress): void };
  update(update: Partial<RunningJob> | ((job: RunningJob) => Partial<RunningJob>)): void;
}

export const useJobs = create<{ jobs: RunningJob[] }>(() => ({ jobs: [] }));

let lastId = 0;

export interface JobSpec {
  label: Message;
  /** The heading for its error. */
  failure: Message;
  documentIds?: DocumentId[];
  naming?: DocumentId[];
  /** Not started by the user, so it leaves the notices on show alone. */
  background?: boolean;
  /** Offered where a server or the connection failed. */
  retry?(): unknown;
  /** A job is not started while another with its key runs. */
  key?: string;
}

/** Runs a job and tells the user if it fails or is cancelled. It resolves with undefined then, and never rejects. */
export async function runJob<Result>(
  spec: JobSpec,
  work: (job: JobHandle) => Promise<Result>,
): Promise<Result | undefined> {
  if (spec.key && useJobs.getState().jobs.some(({ key }) => key === spec.key)) return undefined;
  const id = ++lastId;
  const controller = new AbortController();
  const { signal } = controller;
  const update: JobHandle['update'] = (fields) =>
    useJobs.setState(({ jobs }) => ({
      jobs: jobs.map((job) =>
        job.id === id ? { ...job, ...(typeof fields === 'function' ? fields(job) : fields) } : job,
      ),
    }));
  let last: Progress | undefined;
  const report = (progress: Progress): void => {
    const newStep = last !== undefined && (last.phase !== progress.phase || progress.done < last.done);
    last = progress;
    update(newStep ? { progress, since: Date.now() } : { progress });
  };

  if (!spec.background) dismissGoodNews();
  const running: RunningJob = { documentIds: [], ...spec, id, controller, since: Date.now() };
  useJobs.setState(({ jobs }) => ({ jobs: [...jobs, running] }));
  try {
    return await work({ signal, report, update, options: { signal, onProgress: report } });
  } catch (error) {
    if (isAbort(error)) notify({ tone: 'info', title: message('job.cancelled'), lines: [spec.label] });
    else if (!(spec.background && signal.aborted)) {
      const cause = toProblem(error);
      const action =
        spec.retry && isTransient(cause)
          ? { label: message(words.tryAgain), run: spec.retry }
          : remedyFor(spec.documentIds?.[0], [cause]);
      notify({ tone: 'error', title: spec.failure, lines: [cause], action });
    }
    return undefined;
  } finally {
    useJobs.setState(({ jobs }) => ({ jobs: jobs.filter((job) => job.id !== id) }));
  }
}

export function endJobsOf(documentId: DocumentId): void {
  for (const job of useJobs.getState().jobs) {
    if (job.documentIds.includes(documentId))
      job.controller.abort(new ReliquaryError(problem(baseWords.archiveClosed)));
  }
}
