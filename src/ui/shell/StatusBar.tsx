import type { ReactNode } from 'react';
import { formatNumber, say, t } from '../../i18n';
import { formatDuration, formatSize } from '../../i18n/format';
import { useActiveDoc } from '../../state/documents';
import { useJobs, type RunningJob } from '../../state/jobs';
import { describeCounts } from '../common/describeCounts';
import { onDemand } from '../common/onDemand';
import { useSelectedFiles } from '../common/useSelectedFiles';

const ProblemsButton = onDemand(() => import('../problems/ProblemsButton'));

const SHOWN_JOBS = 3;
/** Any sooner, a speed is mostly noise. */
const SPEED_AFTER_SECONDS = 0.3;

function describeProgress({ progress, since, skipWaiting }: RunningJob): string {
  if (skipWaiting) return t('job.waitingForNames');
  if (!progress) return '';
  const { done, total, unit, phase } = progress;
  const format = unit === 'bytes' ? formatSize : formatNumber;
  const parts = [phase && t(`job.${phase}`), `${format(done)} / ${format(total)}`];
  const seconds = (Date.now() - since) / 1000;
  if (done > 0 && seconds > SPEED_AFTER_SECONDS) {
    if (unit === 'bytes') parts.push(`${formatSize(done / seconds)}/s`);
    parts.push(t('job.timeLeft', { time: formatDuration(((total - done) / done) * seconds) }));
  }
  return parts.filter(Boolean).join(' · ');
}

function JobStatus({ job }: { job: RunningJob }): ReactNode {
  const { label, progress, skipWaiting, controller } = job;
  return (
    <div className="job" role="group" aria-label={say(label)}>
      <span className="clip">{say(label)}</span>
      <progress aria-label={say(label)} max={progress?.total} value={progress?.done} />
      <span className="muted">{describeProgress(job)}</span>
      {skipWaiting && <button onClick={skipWaiting}>{t('job.skip')}</button>}
      <button onClick={() => controller.abort()}>{t('app.cancel')}</button>
    </div>
  );
}

export function StatusBar(): ReactNode {
  const doc = useActiveDoc();
  const { jobs } = useJobs();
  const selected = useSelectedFiles(doc && doc.selection.size > 1 ? doc : undefined);
  if (!doc && jobs.length === 0) return null;
  const shown = jobs
    .toSorted((a, b) => Number(a.background ?? false) - Number(b.background ?? false))
    .slice(0, SHOWN_JOBS);
  const matches = doc?.layout?.matches ?? 0;
  const counts = doc?.summary && [
    describeCounts(doc.summary),
    matches < doc.summary.files && t('status.matches', { count: matches }),
    selected && t('status.selected', { count: selected.files }),
  ];
  return (
    <footer className="status-bar">
      <span className="row">
        <span className="muted">{counts?.filter(Boolean).join(' · ')}</span>
        {doc?.summary?.archive && <ProblemsButton doc={doc} />}
      </span>
      <div className="jobs">
        {shown.map((job) => (
          <JobStatus key={job.id} job={job} />
        ))}
        {jobs.length > shown.length && (
          <span className="muted">{t('job.more', { count: jobs.length - shown.length })}</span>
        )}
      </div>
    </footer>
  );
}
