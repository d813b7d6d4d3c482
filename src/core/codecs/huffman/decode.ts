import { fail } from '../../base/problems';
import { END, ESCAPE, ROOT, SHORTCUT_BITS, HuffmanTree } from './tree';
import { STARTING_WEIGHTS } from './weights';
import { words as codecWords } from '../words';

const codec = 'Huffman';

const startingTrees: HuffmanTree[] = [];
const tree = new HuffmanTree();

export function decodeHuffman(input: Uint8Array, output: Uint8Array): number {
  const inputEnd = input.length;
  if (inputEnd === 0) fail(codecWords.streamCut, { codec });
  const kind = input[0];
  if (kind >= STARTING_WEIGHTS.length) fail(codecWords.streamDamaged, { codec });
  tree.copyFrom((startingTrees[kind] ??= HuffmanTree.fromWeights(STARTING_WEIGHTS[kind])));
  // Kind 0 reshapes the tree too often for shortcuts to pay.
  const countsEveryByte = kind === 0;
  const { contents, shortcuts } = tree;

  // `held` goes below zero once more bits are used than the input has.
  let at = 1;
  let bits = 0;
  let held = 0;
  let written = 0;
  while (written < output.length) {
    if (held < SHORTCUT_BITS) {
      for (; held <= 22 && at < inputEnd; held += 8) bits |= input[at++] << held;
    }
    let content = contents[ROOT];
    if (!countsEveryByte) {
      const shortcut = shortcuts[bits & ((1 << SHORTCUT_BITS) - 1)] || tree.findShortcut(bits);
      content = contents[shortcut >> 4];
      bits >>= shortcut & 15;
      held -= shortcut & 15;
    }
    for (; content >= 0; bits >>= 1, held--) {
      if (held === 0 && at < inputEnd) {
        bits = input[at++];
        held = 8;
      }
      content = contents[content - (bits & 1)];
    }
    if (held < 0) fail(codecWords.streamCut, { codec });

    let symbol = ~content;
    if (symbol === END) break;
    if (symbol === ESCAPE) {
      if (held < 8) {
        if (at === inputEnd) fail(codecWords.streamCut, { codec });
        bits |= input[at++] << held;
        held += 8;
      }
      symbol = bits & 0xff;
      bits >>= 8;
      held -= 8;
      if (tree.has(symbol)) fail(codecWords.streamDamaged, { codec });
      tree.add(symbol);
      tree.bump(symbol);
    } else if (countsEveryByte) {
      tree.bump(symbol);
    }
    output[written++] = symbol;
  }
  return written;
}
