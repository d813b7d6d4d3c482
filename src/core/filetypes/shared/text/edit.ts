import { diffArrays } from 'diff';
import { concatBytes } from '../../../base/bytes';
import { decodeText, type Encoding } from '../../../base/text';
import { type Line, type LineEnd, splitLines } from './lines';
import { loadRewriter, sharedEnds } from './rewrite';
import { decodeStretch, stretchesOf } from './stretches';

/** Diffing takes time by the square of this. Past it, lines are paired by position and by their text. */
const MOST_DIFFED_LINES = 2000;

/** For each line of `after`, the index of the line of `before` that it keeps or replaces. */
function traceLines(before: string[], after: string[]): (number | undefined)[] {
  const [head, tail] = sharedEnds(before, after);
  const [removed, added] = [before, after].map((lines) => lines.slice(head, lines.length - tail));
  const changes = diffArrays(removed, added, { maxEditLength: MOST_DIFFED_LINES }) ?? [
    { count: removed.length, removed: true, added: false },
    { count: added.length, removed: false, added: true },
  ];
  const kept = { removed: false, added: false };
  const origins: (number | undefined)[] = [];
  let [next, nextReplaced] = [0, 0];
  for (const change of [{ ...kept, count: head }, ...changes, { ...kept, count: tail }]) {
    for (let index = 0; index < change.count; index++) {
      if (change.removed) next++;
      else if (change.added) origins.push(nextReplaced < next ? nextReplaced++ : undefined);
      else {
        origins.push(next++);
        nextReplaced = next;
      }
    }
  }
  return origins;
}

async function rewriteLines(
  original: Uint8Array,
  encoding: Encoding,
  editedText: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const { encode, rewrite } = await loadRewriter(encoding);
  const lines = splitLines(original, encoding);
  const bytesOf = ({ start, end }: Line): Uint8Array => original.subarray(start, end);
  const before = lines.map((line) => decodeText(bytesOf(line), encoding));
  const after = editedText.split(/\r\n|\r|\n/);
  const byText = new Map(before.map((text, index) => [text, lines[index]]));
  const endings = { '\r\n': encode('\r\n'), '\n': encode('\n'), '\r': encode('\r'), '': encode('') };

  const parts = [original.subarray(0, lines[0].start)];
  // These are Windows games, so a file with no line end yet gets theirs.
  let ending: LineEnd = lines[0].ending || '\r\n';
  traceLines(before, after).forEach((origin, index) => {
    const text = after[index];
    const line = origin === undefined ? undefined : lines[origin];
    const same = origin !== undefined && before[origin] === text ? line : byText.get(text);
    parts.push(same ? bytesOf(same) : line ? rewrite(bytesOf(line), text) : encode(text));
    // A CR, then an empty line that ends in LF, would read as one line end.
    const wouldMerge = index > 0 && ending === '\r' && text === '' && line?.ending === '\n';
    if (line?.ending && !wouldMerge) ending = line.ending;
    if (index < after.length - 1) parts.push(endings[ending]);
  });
  return concatBytes(parts);
}

/** `editedText` has '\n' between its lines, as `decodeForEditing` gives them. Only what changed is encoded. */
export async function applyTextEdit(
  original: Uint8Array,
  encoding: Encoding,
  editedText: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const stretches = stretchesOf(original, encoding);
  const textAt = (index: number): string => decodeStretch(stretches[index], encoding);
  let [first, last, from, to] = [0, stretches.length - 1, 0, editedText.length];
  // The stretches that are left as they were need no looking into, but for one on each side to go by.
  for (
    let text;
    first + 1 < last && editedText.startsWith((text = textAt(first)) + textAt(first + 1), from);
    first++
  )
    from += text.length;
  for (
    let text;
    first + 1 < last && editedText.slice(from, to).endsWith(textAt(last - 1) + (text = textAt(last)));
    last--
  )
    to -= text.length;

  const middle = editedText.slice(from, to);
  // A line that did not decode cleanly may have been copied from anywhere.
  if (middle.includes('\ufffd')) return rewriteLines(original, encoding, editedText);
  const rewritten = await rewriteLines(concatBytes(stretches.slice(first, last + 1)), encoding, middle);
  return concatBytes([...stretches.slice(0, first), rewritten, ...stretches.slice(last + 1)]);
}
