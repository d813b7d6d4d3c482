import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { ImageDown } from 'lucide-react';
import {
  type ComponentProps,
  useEffect,
  useMemo,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { t } from '../../../i18n';
import { clearSelection, isPickingInGallery } from '../../../state/browsing';
import type { Doc } from '../../../state/documents';
import { deleteSelection } from '../../../state/editing';
import { extract } from '../../../state/extracting';
import { galleryScope, openFromGallery, pickInGallery, selectInGallery } from '../../../state/gallery';
import { callWorkspace } from '../../../state/workspace';
import { TREE_ID } from '../../browser/FileTree';
import { ProblemNote } from '../../common/ProblemNote';
import { chordOf } from '../../common/chord';
import { useAsync } from '../../common/useAsync';
import { useElementSize } from '../../common/useElementSize';
import { Thumbnail } from './Thumbnail';
import { useMissingPalette } from './useMissingPalette';
import { words } from './words';
import '../previews.css';

interface GalleryState {
  doc: Doc;
  shown: number[];
  focusIndex: number;
  perRow: number;
  pageRows: number;
}

/** The tree's keys, in two dimensions. Returns whether the key was one of them. */
function handleGalleryKey(event: KeyboardEvent, state: GalleryState): boolean {
  const { doc, shown, focusIndex, perRow, pageRows } = state;
  const steps: Record<string, number> = {
    ArrowRight: 1,
    ArrowLeft: -1,
    ArrowDown: perRow,
    ArrowUp: -perRow,
    PageDown: perRow * pageRows,
    PageUp: -perRow * pageRows,
    End: Infinity,
    Home: -Infinity,
  };
  const [file, isPicking] = [shown[focusIndex], isPickingInGallery(doc) && doc.selection.size > 0];
  if (event.key in steps && !event.altKey) {
    const target = shown[Math.min(Math.max(focusIndex + steps[event.key], 0), shown.length - 1)];
    const mode = event.shiftKey ? 'range' : event.ctrlKey || event.metaKey ? 'focus' : 'only';
    selectInGallery(doc, shown, target, mode, file);
    return true;
  }
  const toggle = (): void => selectInGallery(doc, shown, file, 'toggle');
  const actions: Record<string, () => unknown> = {
    // The preview takes the gallery's place, so the focus needs another.
    Enter: () => openFromGallery(doc, file).then(() => document.getElementById(TREE_ID)?.focus()),
    ' ': toggle,
    'Ctrl+ ': toggle,
    'Ctrl+A': () => pickInGallery(doc, shown),
    Escape: () => (isPicking ? pickInGallery(doc, []) : clearSelection(doc.id)),
    Delete: () => isPicking && doc.origin.kind === 'archive' && deleteSelection(doc),
  };
  const action = actions[chordOf(event)];
  void action?.();
  return action !== undefined;
}

const [TILE_WIDTH, TILE_HEIGHT] = [148, 168];

function Tiles({
  doc,
  shown,
  onPicture,
}: { doc: Doc; shown: number[] } & Pick<ComponentProps<typeof Thumbnail>, 'onPicture'>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const room = useElementSize(scroller);
  const perRow = Math.max(1, Math.floor(room.width / TILE_WIDTH));
  const focusIndex = useMemo(() => Math.max(0, shown.indexOf(doc.focusId!)), [shown, doc.focusId]);
  const focusRow = Math.floor(focusIndex / perRow);
  const virtualizer = useVirtualizer({
    count: Math.ceil(shown.length / perRow),
    getScrollElement: () => scroller.current,
    estimateSize: () => TILE_HEIGHT,
    // The focus would be lost with a tile that is scrolled away.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), focusRow])].sort((a, b) => a - b),
  });
  useEffect(() => virtualizer.scrollToIndex(focusRow), [virtualizer, focusRow, focusIndex]);

  /** Set by a key, and heeded by the tile that the key leads to once that is there. */
  const wantsFocus = useRef(false);
  useEffect(() => {
    if (wantsFocus.current) scroller.current!.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    wantsFocus.current = false;
  }, [doc]);

  function onClick(file: number, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    if (shiftKey || ctrlKey || metaKey) selectInGallery(doc, shown, file, shiftKey ? 'range' : 'toggle');
    else void openFromGallery(doc, file);
  }
  const pageRows = Math.max(1, Math.floor(room.height / TILE_HEIGHT));
  const isPicking = isPickingInGallery(doc);

  return (
    <div
      ref={scroller}
      className="gallery"
      onKeyDown={(event) => {
        wantsFocus.current = handleGalleryKey(event, { doc, shown, focusIndex, perRow, pageRows });
        if (wantsFocus.current) event.preventDefault();
      }}
    >
      <div style={{ height: virtualizer.getTotalSize() }}>
        {room.width > 0 &&
          virtualizer.getVirtualItems().flatMap(({ index: row, start: top }) =>
            shown.slice(row * perRow, (row + 1) * perRow).map((file, column) => (
              <div key={file} style={{ top, left: `${(column * 100) / perRow}%`, width: `${100 / perRow}%` }}>
                <Thumbnail
                  documentId={doc.id}
                  fileId={file}
                  onPicture={onPicture}
                  tabIndex={file === shown[focusIndex] ? 0 : -1}
                  aria-pressed={isPicking && doc.selection.has(file)}
                  onClick={(event) => onClick(file, event)}
                />
              </div>
            )),
          )}
      </div>
    </div>
  );
}

/** A model has no pixels of its own to export. */
const picturesAmong = ({ id }: Doc, ids: number[]): Promise<number[]> =>
  callWorkspace('galleryFiles', { id, scope: { ids }, withoutModels: true });

/** The pictures, sprites and models in the tree's selection, or else among the filter's matches. */
export default function Gallery({ doc }: { doc: Doc }): ReactNode {
  const scope = galleryScope(doc);
  const { value: shown, problem } = useAsync(
    (signal) => callWorkspace('galleryFiles', { id: doc.id, scope }, { signal }),
    [JSON.stringify(scope), doc.layout],
  );
  const [missingPalette, onPicture] = useMissingPalette();
  const selected = isPickingInGallery(doc) ? [...doc.selection] : [];
  const wanted = selected.length > 0 ? selected : shown;
  const { value: exported, loading } = useAsync(
    async () => wanted && picturesAmong(doc, wanted),
    [shown, doc.selection],
  );
  const models = wanted && exported && !loading ? wanted.length - exported.length : 0;
  return (
    <section className="fill" aria-label={t('browse.gallery')}>
      <div className="bar">
        <span className="muted">
          {shown?.length === 0 ? t('gallery.empty') : t('gallery.count', { count: shown?.length ?? 0 })}
        </span>
        <span className="grow clip muted" role="status">
          · {selected.length > 0 ? t(words.selected, { count: selected.length }) : t(words.howToSelect)}
        </span>
        {models > 0 && <span className="muted">{t(words.modelsLeftOut, { count: models })}</span>}
        <button
          disabled={!exported?.length}
          onClick={() =>
            void picturesAmong(doc, wanted!).then((ids) =>
              extract(doc, { scope: { ids }, convertToPng: true }),
            )
          }
        >
          <ImageDown />
          {t(selected.length > 0 ? words.exportSelected : words.exportShown)}
        </button>
      </div>
      {problem && <ProblemNote problem={problem} />}
      {missingPalette && <div className="bar">{missingPalette}</div>}
      {shown && shown.length > 0 && <Tiles doc={doc} shown={shown} onPicture={onPicture} />}
    </section>
  );
}
