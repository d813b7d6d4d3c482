import { useState, type ReactNode } from 'react';
import { baseName, firstFew, folderOf } from '../../core/base/paths';
import { kindCounts } from '../../core/operations/info/kindCounts';
import type { Weights } from '../../core/workspace/weighing';
import { t } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { editJob } from '../../state/commands';
import { pendingCount, type Doc } from '../../state/documents';
import { editInJob } from '../../state/editing';
import { runJob } from '../../state/jobs';
import { save } from '../../state/saving';
import { callWorkspace } from '../../state/workspace';
import { ProblemNote } from '../common/ProblemNote';
import { VirtualList } from '../common/VirtualList';
import { useAsync } from '../common/useAsync';
import { Modal } from '../dialogs/Modal';
import { words } from './words';
import './problems.css';

function Bar({ label, stored, of }: { label: string; stored: number; of: number }): ReactNode {
  return (
    <li>
      <span className="clip" title={label}>
        {label}
      </span>
      <span className="weight" aria-hidden>
        <span style={{ width: `${(100 * stored) / (of || 1)}%` }} />
      </span>
      <span>{formatSize(stored)}</span>
    </li>
  );
}

function Unused({ doc, unused }: { doc: Doc; unused: NonNullable<Weights['unused']> }): ReactNode {
  const { files, unreadable, nameless } = unused;
  const [tickedIds, setTicked] = useState<ReadonlySet<number>>(new Set());
  const ticked = files.filter(({ id }) => tickedIds.has(id));
  const sure = files.filter(({ mayReplace }) => !mayReplace);
  function toggle(id: number): void {
    const next = new Set(tickedIds);
    if (!next.delete(id)) next.add(id);
    setTicked(next);
  }
  const remove = (): unknown =>
    runJob(editJob(doc.id), (job) =>
      editInJob(doc.id, { kind: 'delete', files: ticked.map(({ id }) => id) }, job),
    );
  return (
    <>
      <p className="muted">{t(files.length > 0 ? words.unusedHint : words.allUsed)}</p>
      {files.length > 0 && (
        <>
          {unreadable.length > 0 && (
            <p className="wrap">{t(words.usersUnread, { paths: firstFew(unreadable) })}</p>
          )}
          <div className="unused-files">
            <VirtualList items={files} label={t(words.unused)} rowHeight={42}>
              {({ id, path, stored, mayReplace }) => (
                <label className="row grow" title={path}>
                  <input type="checkbox" checked={tickedIds.has(id)} onChange={() => toggle(id)} />
                  <span className="grow clip">
                    {baseName(path)}
                    <small className="muted clip">
                      {[mayReplace && t(words.mayReplace), folderOf(path)].filter(Boolean).join(' · ')}
                    </small>
                  </span>
                  <span className="muted">{formatSize(stored)}</span>
                </label>
              )}
            </VirtualList>
          </div>
          <div className="row">
            <button
              type="button"
              disabled={sure.length === 0}
              onClick={() => setTicked(new Set(sure.map(({ id }) => id)))}
            >
              {t(words.tickLikely)}
            </button>
            <button type="button" disabled={ticked.length === 0} onClick={remove}>
              {t(words.deleteTicked, {
                size: formatSize(ticked.reduce((sum, { stored }) => sum + stored, 0)),
              })}
            </button>
          </div>
        </>
      )}
      {nameless > 0 && <p className="muted">{t(words.namelessUnjudged, { count: nameless })}</p>}
    </>
  );
}

export default function SizeDialog({ doc }: { doc: Doc }): ReactNode {
  const { id, revision } = doc;
  const { value: weights, problem } = useAsync(
    (signal) => callWorkspace('weigh', { id }, { signal }),
    [id, revision],
  );
  return (
    <Modal
      wide
      title={t(words.makeSmaller)}
      action={{ label: t(words.shrinkAndSave), run: () => save(id, { shrink: true }) }}
    >
      <p>{t(words.shrinkHint)}</p>
      {problem ? <ProblemNote problem={problem} /> : !weights && <p role="status">{t(words.weighing)}</p>}
      {weights && (
        <>
          <h3>{t(words.whereBytesGo, { size: formatSize(weights.size) })}</h3>
          <ul className="weights">
            {weights.kinds.map(({ kind, files, stored }) => (
              <Bar
                key={kind}
                label={t(kindCounts[kind], { count: files })}
                stored={stored}
                of={weights.size}
              />
            ))}
            <Bar label={t(words.rest)} stored={weights.rest} of={weights.size} />
          </ul>
          {pendingCount(doc) > 0 && <p className="muted">{t(words.unpacked)}</p>}
          <details>
            <summary>{t(words.largest)}</summary>
            <ul className="weights">
              {weights.largest.map(({ id: file, path, stored }) => (
                <Bar key={file} label={path} stored={stored} of={weights.size} />
              ))}
            </ul>
          </details>
          <h3>{t(words.unused)}</h3>
          {weights.unused ? (
            <Unused doc={doc} unused={weights.unused} />
          ) : (
            <p className="muted">{t(words.onlyInMaps)}</p>
          )}
        </>
      )}
    </Modal>
  );
}
