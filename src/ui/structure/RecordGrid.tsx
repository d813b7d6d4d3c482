import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { Extent } from '../../core/contracts/structure';
import type { Grid, GridRow, RowChoice } from '../../core/operations/structure/structureView';
import type { WithFile } from '../../core/workspace/inspecting';
import { t } from '../../i18n';
import { reveal } from '../../state/browsing';
import type { Doc } from '../../state/documents';
import { showArchivePage } from '../../state/panes';
import { callWorkspace } from '../../state/workspace';
import { ProblemNote } from '../common/ProblemNote';
import { useRemembered } from '../common/place';
import { useAsync } from '../common/useAsync';
import { useElementSize } from '../common/useElementSize';
import { useRowHeight } from '../common/useMedia';
import { useRowScroll } from '../hex/useRowScroll';
import { sayText } from '../previews/card/cardValues';
import { ODDITY_WORDS, words } from './words';

function RecordLine({ doc: { id, structure }, row }: { doc: Doc; row: WithFile<GridRow> }): ReactNode {
  const { index, cells, oddities, file, record, data } = row;
  const bytesLink = (spot: Extent, text: string, label?: string): ReactNode => (
    <button className="link" aria-label={label} title={label} onClick={() => showArchivePage(id, { spot })}>
      {text}
    </button>
  );
  return (
    <tr aria-rowindex={index + 2} aria-current={index === structure?.row} data-odd={oddities.length > 0}>
      <th scope="row">
        {record ? bytesLink(record, String(index), t(words.showRecord, { index: String(index) })) : index}
      </th>
      {cells.map((cell, at) => (
        <td key={at} title={sayText(cell)} className={typeof cell === 'string' ? 'mono' : undefined}>
          {sayText(cell)}
        </td>
      ))}
      <td>{data && bytesLink(data, t(words.showData))}</td>
      <td>
        {oddities.map((oddity) => (
          <span key={oddity} className="badge" title={t(ODDITY_WORDS[oddity][1])}>
            {t(ODDITY_WORDS[oddity][0])}
          </span>
        ))}
        {file && (
          <button className="link" onClick={() => void reveal(id, file.id)}>
            {file.path}
          </button>
        )}
      </td>
    </tr>
  );
}

/** A table can have millions of rows, so only those in sight are fetched. */
export function RecordGrid({
  doc,
  table,
  title,
  columns,
  length,
}: { doc: Doc; table: number } & Omit<Grid, 'row'>): ReactNode {
  const { id, revision } = doc;
  const wantedRow = doc.structure?.row;
  const [choice, setChoice] = useRemembered<RowChoice>('choice', 'all');
  const [total, setTotal] = useState(length);

  const scroller = useRef<HTMLDivElement>(null);
  const [{ height }, rowHeight] = [useElementSize(scroller), useRowHeight() + 1];
  const pageRows = Math.max(1, Math.floor(height / rowHeight) - 1);
  const { top, travel, scrollTo, onScroll } = useRowScroll(
    scroller,
    Math.max(0, total - pageRows),
    rowHeight,
  );

  const { value: rows, problem } = useAsync(
    async (signal) => {
      const found = await callWorkspace(
        'structureRows',
        { id, table, choice, from: top, count: pageRows },
        { signal },
      );
      if (!signal.aborted) setTotal(found.total);
      return found.rows;
    },
    [id, revision, table, choice, top, pageRows],
  );

  const showWanted = useEffectEvent(() => (choice === 'all' ? scrollTo(wantedRow! - 2) : setChoice('all')));
  const isReady = height > 0 && wantedRow !== undefined;
  useEffect(() => {
    if (isReady) showWanted();
  }, [isReady, wantedRow, total]);

  function choose(chosen: RowChoice): void {
    showArchivePage(id, { table });
    setChoice(chosen);
    scrollTo(0);
  }

  return (
    <>
      <div className="bar">
        <select
          aria-label={t(words.whichRows)}
          value={choice}
          onChange={({ target }) => choose(target.value as RowChoice)}
        >
          {(['all', 'used', 'odd'] as const).map((each) => (
            <option key={each} value={each}>
              {t(words[each])}
            </option>
          ))}
        </select>
        <span className="muted" role="status">
          {t(words.rows, { count: total })}
        </span>
      </div>
      {problem && <ProblemNote problem={problem} />}
      <div
        ref={scroller}
        className="record-grid"
        role="group"
        aria-label={t(title)}
        tabIndex={0}
        onScroll={onScroll}
      >
        <div style={{ height }}>
          <table aria-rowcount={length + 1}>
            <thead>
              <tr aria-rowindex={1}>
                {['#', ...[...columns, words.data].map((label) => t(label)), t(words.file)].map(
                  (heading, at) => (
                    <th key={at} scope="col">
                      {heading}
                    </th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {rows?.map((row) => (
                <RecordLine key={row.index} doc={doc} row={row} />
              ))}
            </tbody>
          </table>
        </div>
        <div style={{ height: travel }} />
      </div>
    </>
  );
}
