import type { KeyboardEvent } from 'react';
import { clearSelection, isPickingInGallery } from '../../../state/browsing';
import type { Doc } from '../../../state/documents';
import { deleteRows } from '../../../state/editing';
import { openFromGallery, pickInGallery, selectInGallery } from '../../../state/gallery';
import { TREE_ID } from '../../browser/FileTree';
import { chordOf } from '../../common/chord';

interface GalleryState {
  doc: Doc;
  shown: number[];
  focusIndex: number;
  perRow: number;
  pageRows: number;
}

/** The tree's keys, in two dimensions. Returns whether the key was one of them. */
export function handleGalleryKey(event: KeyboardEvent, state: GalleryState): boolean {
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
    Delete: () => isPicking && doc.origin.kind === 'archive' && deleteRows(doc.id, [...doc.selection]),
  };
  const action = actions[chordOf(event)];
  void action?.();
  return action !== undefined;
}
