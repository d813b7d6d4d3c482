import { CircleDashed, CircleX, Info, TriangleAlert, Wrench, X } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { sentenceOf } from '../../core/operations/rules/findings';
import type { Checked } from '../../core/workspace/checking';
import { say, t } from '../../i18n';
import { docOf, pendingCount, type Doc } from '../../state/documents';
import { rootIdOf } from '../../state/outbox';
import { applyFix, goTo, placeOf, showProblems, useProblems } from '../../state/problems/problems';
import { IconButton } from '../common/IconButton';
import { ProblemNote } from '../common/ProblemNote';
import { CheckField } from '../common/fields';
import { usePhone } from '../common/useMedia';
import { countsOf, PROBLEMS_BUTTON_ID, useReport } from './useReport';
import { words } from './words';
import './problems.css';

const ICONS = { error: CircleX, warning: TriangleAlert, note: Info, notChecked: CircleDashed };
/** Sentences wrap, so rows differ in height, and a long list comes in pages. */
const PAGE = 200;

function close(): void {
  showProblems(false);
  document.getElementById(PROBLEMS_BUTTON_ID)?.focus();
}

function onKeyDown({ key, target, currentTarget, nativeEvent }: KeyboardEvent): void {
  if (key === 'Escape') close();
  if (key !== 'ArrowDown' && key !== 'ArrowUp') return;
  nativeEvent.preventDefault();
  const row = (target as Element).closest('li');
  const next = !row
    ? currentTarget.querySelector('li')
    : key === 'ArrowUp'
      ? row.previousElementSibling
      : row.nextElementSibling;
  next?.querySelector('button')?.focus();
}

function Row({ doc, finding }: { doc: Doc; finding: Checked }): ReactNode {
  const { level, target, remedy, isOld } = finding;
  const [Icon, isPhone] = [ICONS[level], usePhone()];
  function open(): void {
    // A phone has no room for both.
    if (isPhone && target) showProblems(false);
    void goTo(finding);
  }
  return (
    <li>
      <button className="quiet grow" aria-disabled={!target} onClick={open}>
        <Icon data-level={level} role="img" aria-hidden={false} aria-label={t(words[level])} />
        <span className="wrap">
          {say(sentenceOf(finding))} <span className="muted">{placeOf(finding)}</span>{' '}
          {isOld && <span className="badge">{t(words.old)}</span>}
        </span>
      </button>
      {remedy && (
        <button onClick={() => void applyFix(doc.id, finding)}>
          <Wrench />
          {say(remedy.label)}
        </button>
      )}
    </li>
  );
}

export default function ProblemsPanel({ doc }: { doc: Doc }): ReactNode {
  const { findings, problem, basis } = useReport(doc);
  const { showsOldOf, progress } = useProblems();
  const [most, setMost] = useState(PAGE);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current!.focus(), []);
  const showsOld = showsOldOf === doc.id;
  const shown = showsOld ? findings : findings.filter(({ isOld }) => !isOld);
  const isUnchanged = pendingCount(docOf(rootIdOf(doc.id)) ?? doc) === 0;
  return (
    <section
      ref={panel}
      className="problems"
      aria-label={t(words.problems)}
      aria-busy={Boolean(basis)}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div className="bar">
        <h3>{t(words.problems)}</h3>
        <span className="grow muted">
          {basis ? t(words.checking) : shown.length > 0 && t(words.counts, countsOf(shown))}
        </span>
        {basis && progress && (
          <progress aria-label={t(words.checking)} max={progress.total} value={progress.done} />
        )}
        <CheckField
          label={t(words.showOld)}
          value={showsOld}
          onChange={(isOn) => useProblems.setState({ showsOldOf: isOn ? doc.id : undefined })}
        />
        <IconButton icon={X} label={t('app.close')} onClick={close} />
      </div>
      <div className="problem-list">
        {problem && <ProblemNote lead={t(words.checkFailed)} problem={problem} />}
        {!basis && !problem && shown.length === 0 && (
          <p className="muted">
            {t(showsOld ? words.noneAtAll : isUnchanged ? words.noChanges : words.noneNew)}
          </p>
        )}
        <ul>
          {shown.slice(0, most).map((finding, index) => (
            <Row key={index} doc={doc} finding={finding} />
          ))}
        </ul>
        {shown.length > most && (
          <button className="link" onClick={() => setMost(most + PAGE)}>
            {t(words.showMore, { count: shown.length - most })}
          </button>
        )}
      </div>
    </section>
  );
}
