import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';
import { t } from '../../../i18n';
import type { Doc } from '../../../state/documents';
import { callWorkspace } from '../../../state/workspace';
import { ProblemNote } from '../../common/ProblemNote';
import { useAsync } from '../../common/useAsync';
import { useElementSize } from '../../common/useElementSize';
import '../previews.css';
import { Thumbnail } from './Thumbnail';

const [TILE_WIDTH, TILE_HEIGHT, PAGE_FILES] = [148, 168, 200];

/** The pictures, sprites and models in the selection, or else among the filter's matches. */
export default function Gallery({ doc }: { doc: Doc }): ReactNode {
  const { id, selection, layout } = doc;
  const scroller = useRef<HTMLDivElement>(null);
  const perRow = Math.max(1, Math.floor(useElementSize(scroller).width / TILE_WIDTH));
  const find = (start: number, end: number): ReturnType<typeof callWorkspace<'findFiles'>> =>
    callWorkspace('findFiles', {
      id,
      scope: selection.size > 0 ? { ids: [...selection] } : 'matches',
      kinds: ['picture', 'sprite', 'model'],
      start,
      end,
    });

  const total = useAsync(() => find(0, 0), [selection, layout]).value?.total;
  const virtualizer = useVirtualizer({
    count: Math.ceil((total ?? 0) / perRow),
    getScrollElement: () => scroller.current,
    estimateSize: () => TILE_HEIGHT,
  });
  const rows = virtualizer.getVirtualItems();
  const [first, last] = [(rows[0]?.index ?? 0) * perRow, ((rows.at(-1)?.index ?? 0) + 1) * perRow];
  const [start, end] = [
    Math.floor(first / PAGE_FILES) * PAGE_FILES,
    Math.ceil(last / PAGE_FILES) * PAGE_FILES,
  ];
  const page = useAsync(
    async () => ({ start, ...(await find(start, end)) }),
    [selection, layout, start, end],
  );
  const problem = page.problem;

  return (
    <section className="fill" aria-label={t('browse.gallery')}>
      <p className="bar muted">
        {total === 0 ? t('gallery.empty') : t('gallery.count', { count: total ?? 0 })}
      </p>
      {problem && <ProblemNote problem={problem} />}
      <div ref={scroller} className="gallery">
        <div style={{ height: virtualizer.getTotalSize() }}>
          {page.value?.files.map((file, offset) => {
            const index = page.value!.start + offset;
            const place = {
              top: Math.floor(index / perRow) * TILE_HEIGHT,
              left: `${((index % perRow) * 100) / perRow}%`,
              width: `${100 / perRow}%`,
            };
            return (
              index >= first &&
              index < last && (
                <div key={file.id} style={place}>
                  <Thumbnail file={file} />
                </div>
              )
            );
          })}
        </div>
      </div>
    </section>
  );
}
