import type { KeyboardEvent } from 'react';
import { kindOfExtension } from '../../core/filetypes/registry';
import type { VisibleRows } from '../../core/workspace/browsing';
import { clearSelection, select, selectAll, setExpanded } from '../../state/browsing';
import { openDialog } from '../../state/dialogs';
import type { Doc } from '../../state/documents';
import { deleteSelection } from '../../state/editing';
import { extractSelection } from '../../state/extracting';
import { openNested } from '../../state/arrivals';
import { callWorkspace } from '../../state/workspace';
import { chordOf } from '../common/chord';

interface TreeState {
  doc: Doc;
  layout: VisibleRows;
  /** -1 where no visible row has the focus. */
  focusIndex: number;
  pageRows: number;
}

const TYPE_AHEAD_MS = 700;
let typeAhead = { text: '', at: 0 };

/** An archive inside the archive opens in a tab of its own. */
export async function openRow(doc: Doc, id: number, { download }: { download: boolean }): Promise<void> {
  const file = await callWorkspace('describe', { id: doc.id, file: id });
  if (file && kindOfExtension(file.type) === 'archive') await openNested(file);
  else if (download) await extractSelection(doc);
}

function jumpToTyped({ doc, layout, focusIndex }: TreeState, character: string): void {
  const continued = Date.now() - typeAhead.at < TYPE_AHEAD_MS && typeAhead.text !== character;
  typeAhead = { text: (continued ? typeAhead.text : '') + character, at: Date.now() };
  const from = Math.max(0, focusIndex + (continued ? 0 : 1));
  void callWorkspace('rowStartingWith', { id: doc.id, typed: typeAhead.text, from }).then(
    (index) => index !== undefined && select(doc, layout.ids[index], 'only'),
  );
}

/** The keys of a file manager. Returns whether the key was one of them. */
export function handleTreeKey(event: KeyboardEvent, state: TreeState): boolean {
  const { doc, layout, focusIndex: at, pageRows } = state;
  const { ids, depths } = layout;
  if (ids.length === 0) return false;
  const mode = event.shiftKey ? 'range' : event.ctrlKey || event.metaKey ? 'focus' : 'only';
  const moveTo = (index: number): void =>
    select(doc, ids[Math.min(Math.max(index, 0), ids.length - 1)], mode);
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: pageRows,
    PageUp: -pageRows,
    End: Infinity,
    Home: -Infinity,
  };
  if (event.key in steps && !event.altKey) {
    moveTo(at + steps[event.key]);
    return true;
  }

  const isFolder = ids[at] < 0;
  // A folder is never empty, so it is open exactly if a deeper row follows it.
  const expanded = depths[at + 1] > depths[at];
  const toParent = (): unknown => depths[at] > 0 && moveTo(depths.lastIndexOf(depths[at] - 1, at));
  const toggle = (): unknown => setExpanded(doc.id, [ids[at]], !expanded);
  const editable = doc.origin.kind === 'archive';
  const actions: Record<string, () => unknown> = {
    ArrowRight: () => (expanded || at < 0 ? moveTo(at + 1) : isFolder && toggle()),
    ArrowLeft: () => (expanded ? toggle() : toParent()),
    Backspace: toParent,
    Enter: () => (isFolder ? toggle() : at >= 0 && openRow(doc, ids[at], { download: true })),
    ' ': () => select(doc, ids[Math.max(at, 0)], 'toggle'),
    'Ctrl+ ': () => select(doc, ids[Math.max(at, 0)], 'toggle'),
    'Ctrl+A': () => selectAll(doc),
    Escape: () => clearSelection(doc.id),
    F2: () => editable && doc.selection.size === 1 && openDialog('rename'),
    Delete: () => editable && deleteSelection(doc),
  };
  const chord = chordOf(event);
  if (chord in actions) void actions[chord]();
  else if (chord.length === 1 && !'/?'.includes(chord)) jumpToTyped(state, chord);
  else return false;
  return true;
}
