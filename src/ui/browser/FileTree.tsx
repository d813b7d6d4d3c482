import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { VisibleRows } from '../../core/workspace/browsing';
import { t } from '../../i18n';
import { clearSelection } from '../../state/browsing';
import type { Doc } from '../../state/documents';
import { includedRows } from '../../state/selection';
import { callWorkspace } from '../../state/workspace';
import { ContextMenu } from '../common/Menu';
import { useAsync } from '../common/useAsync';
import { useRowHeight } from '../common/useMedia';
import { rowCommands } from '../workbench/commands';
import { handleTreeKey } from './treeKeys';
import { rowElementId, TreeRow } from './TreeRow';

export const TREE_ID = 'file-tree';
/** Rows are fetched in whole pages around the view, so that most scrolling needs no new ones. */
const PAGE_ROWS = 100;

export function FileTree({ doc, layout }: { doc: Doc; layout: VisibleRows }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rowHeight = useRowHeight();
  const virtualizer = useVirtualizer({
    count: layout.ids.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 15,
  });
  useEffect(() => virtualizer.measure(), [virtualizer, rowHeight]);
  const visible = virtualizer.getVirtualItems();
  const start = Math.max(0, Math.floor((visible[0]?.index ?? 0) / PAGE_ROWS) - 1) * PAGE_ROWS;
  const end = (Math.ceil((visible.at(-1)?.index ?? 0) / PAGE_ROWS) + 1) * PAGE_ROWS;
  const { value: fetched } = useAsync(
    () => callWorkspace('rows', { id: doc.id, start, end }),
    [layout, start, end],
  );
  const rows = useMemo(() => new Map(fetched?.map((row) => [row.id, row])), [fetched]);

  const included = useMemo(() => includedRows(layout, doc.selection), [layout, doc.selection]);
  const focusIndex = useMemo(
    () => (doc.focusId === undefined ? -1 : layout.ids.indexOf(doc.focusId)),
    [layout, doc.focusId],
  );
  useEffect(() => {
    if (focusIndex >= 0) virtualizer.scrollToIndex(focusIndex);
  }, [focusIndex, virtualizer]);
  const focusShown = rows.has(doc.focusId!) && visible.some(({ index }) => index === focusIndex);

  return (
    <ContextMenu groups={rowCommands(doc)}>
      <div
        id={TREE_ID}
        ref={scroller}
        className="tree"
        role="tree"
        tabIndex={0}
        aria-label={t('browse.files')}
        aria-multiselectable
        aria-activedescendant={focusShown ? rowElementId(doc.focusId!) : undefined}
        onClick={({ target, currentTarget }) => target === currentTarget && clearSelection(doc.id)}
        onKeyDown={(event) => {
          const pageRows = Math.max(1, Math.floor(event.currentTarget.clientHeight / rowHeight) - 1);
          if (handleTreeKey(event, { doc, layout, focusIndex, pageRows })) event.preventDefault();
        }}
      >
        <div role="none" style={{ height: virtualizer.getTotalSize() }}>
          {visible.map(({ index, start: top }) => {
            const row = rows.get(layout.ids[index]);
            return (
              row && <TreeRow key={row.id} doc={doc} row={row} top={top} included={included.has(row.id)} />
            );
          })}
        </div>
      </div>
    </ContextMenu>
  );
}
