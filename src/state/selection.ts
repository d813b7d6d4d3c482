/**
 * Which rows are selected. A selected folder stands for all of its files, and they are drawn as included.
 * So a folder is never left selected once one of its files is not.
 */

/** The visible rows, top to bottom. Folders have negative ids. */
export interface Outline {
  ids: Int32Array;
  depths: Uint16Array;
}

export type Selection = ReadonlySet<number>;

/** The index after the last row inside the one at `index`. */
function endOf({ depths }: Outline, index: number): number {
  let end = index + 1;
  while (depths[end] > depths[index]) end++;
  return end;
}

/** Indexes of the folders around a row, the outermost first. */
function foldersAround({ depths }: Outline, index: number): number[] {
  const folders: number[] = [];
  for (let at = index; depths[at] > 0;) folders.unshift((at = depths.lastIndexOf(depths[at] - 1, at)));
  return folders;
}

/** Leaves out an open folder that reaches past the end of the range. */
export function rangeOf(outline: Outline, from: number, to: number): Selection {
  const [first, last] = [Math.min(from, to), Math.max(from, to)];
  const range = new Set(outline.ids.subarray(first, last + 1));
  if (first === last) return range;
  for (const folder of foldersAround(outline, last + 1)) range.delete(outline.ids[folder]);
  return range;
}

/** The selected rows that are not among these. */
export function hiddenOf(shown: Iterable<number>, selection: Selection): number[] {
  const hidden = new Set(selection);
  if (hidden.size > 0) for (const id of shown) hidden.delete(id);
  return [...hidden];
}

export function toggled(outline: Outline, selection: Selection, id: number): Selection {
  const { ids } = outline;
  const [index, next] = [ids.indexOf(id), new Set(selection)];
  const around = foldersAround(outline, index);
  const covering = around.find((folder) => next.has(ids[folder]));
  if (covering === undefined && !next.has(id)) return next.add(id);
  if (covering !== undefined)
    for (const inner of ids.subarray(covering, endOf(outline, covering))) next.add(inner);
  for (const folder of around) next.delete(ids[folder]);
  for (const inner of index < 0 ? [id] : ids.subarray(index, endOf(outline, index))) next.delete(inner);
  return next;
}

/** The rows inside selected folders. */
export function includedRows(outline: Outline, selection: Selection): Selection {
  const included = new Set<number>();
  if (![...selection].some((id) => id < 0)) return included;
  const { ids } = outline;
  for (let index = 0; index < ids.length; index++) {
    if (ids[index] >= 0 || !selection.has(ids[index])) continue;
    for (const end = endOf(outline, index); index + 1 < end;) included.add(ids[++index]);
  }
  return included;
}
