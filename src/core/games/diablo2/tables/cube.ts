import { problem } from '../../../base/problems';
import { bytesOf, firstFound, leadingNumber, listIn, reportDeadLink, type CellContext } from './cellContext';
import { words } from './words';

// The inputs and outputs of the Horadric Cube's recipes: an item, and then words that narrow it down or change it.

/** From 1. */
const QUALITIES = ['low', 'nor', 'hiq', 'mag', 'set', 'rar', 'uni', 'crf', 'tmp'];
/** By bit. The bits that have no word are set by what the item is. */
const INPUT_FLAGS = [null, null, 'nos', 'sock', 'eth', 'noe', null, 'upg', 'bas', 'exc', 'eli', 'nru'];
const OUTPUT_FLAGS = ['mod', 'sock', 'eth', null, 'uns', 'rem', 'reg', 'exc', 'eli', 'rep', 'rch'];
const [BY_ITEM, BY_TYPE, NAMED_INPUT, NAMED_OUTPUT] = [1, 2, 0x40, 8];
/** From 1. */
const PORTALS = ['cow portal', 'pandemonium portal', 'pandemonium finale portal'];
const [NEW_ITEM, NEW_OF_TYPE, USE_ITEM, USE_TYPE] = [0xfc, 0xfd, 0xfe, 0xff];
const MOST_AFFIXES = 3;

class Ingredient {
  flags = 0;
  item = 0;
  /** Of a unique or set item, from 1. */
  named = 0;
  quality = 0;
  quantity = 0;
  readonly affixes: Record<string, number[]> = { pre: [], suf: [] };

  constructor(private readonly context: CellContext) {}

  /** The target that has the name. */
  identify(name: string, targets: string[]): string | undefined {
    const { find, baseOf } = this.context;
    const { target, row = 0 } = firstFound(targets, name, this.context) ?? {};
    this.item = row;
    if (!target) reportDeadLink(name, targets, this.context);
    else if (target === 'uniqueitems' || target === 'setitems') {
      this.item = Math.max(0, find('items', baseOf(target, row)));
      this.named = row + 1;
      this.quality = QUALITIES.indexOf(target === 'setitems' ? 'set' : 'uni') + 1;
    }
    return target;
  }

  /** The game stops at the first word that it does not know. */
  modify(modifiers: string[], flags: (string | null)[], counted: string[]): void {
    const queue = modifiers.flatMap((modifier) => modifier.split('='));
    for (let word; (word = queue.shift());) {
      if (flags.includes(word)) this.flags |= 1 << flags.indexOf(word);
      if (counted.includes(word)) {
        const value = leadingNumber(queue.shift());
        if (word in this.affixes) this.affixes[word].push(value);
        else this.quantity = value;
      } else if (QUALITIES.includes(word)) this.quality = QUALITIES.indexOf(word) + 1;
      else if (!flags.includes(word)) return this.context.report(problem(words.unknownWord, { name: word }));
    }
  }

  get bytes(): string {
    const { flags, item, named, quality, quantity } = this;
    return (
      bytesOf(flags, 2) + bytesOf(item, 2) + bytesOf(named, 2) + bytesOf(quality, 1) + bytesOf(quantity, 1)
    );
  }
}

export function compileInput(cell: string, targets: string[], context: CellContext): string {
  const [name, ...modifiers] = listIn(cell);
  const input = new Ingredient(context);
  const target = name.toLowerCase() === 'any' ? 'any' : name && input.identify(name, targets);
  if (target) {
    if (target === 'any') input.item = -1;
    input.flags = target === 'itemtypes' ? BY_TYPE : BY_ITEM | (input.named && NAMED_INPUT);
    input.modify(modifiers, INPUT_FLAGS, ['qty']);
  }
  return input.bytes;
}

export function compileOutput(cell: string, targets: string[], context: CellContext): string {
  const [name, ...modifiers] = listIn(cell);
  const output = new Ingredient(context);
  let action =
    name === 'usetype' ? USE_TYPE : name === 'useitem' ? USE_ITEM : PORTALS.indexOf(name.toLowerCase()) + 1;
  const target = !action && name && output.identify(name, targets);
  if (target) action = target === 'itemtypes' ? NEW_OF_TYPE : NEW_ITEM;
  output.flags = output.named && NAMED_OUTPUT;
  if (action) output.modify(modifiers, OUTPUT_FLAGS, ['qty', 'sock', 'pre', 'suf']);
  if (output.flags & (1 << OUTPUT_FLAGS.indexOf('reg'))) action = USE_TYPE;
  const affixes = Object.values(output.affixes).flatMap((ids) =>
    Array.from({ length: MOST_AFFIXES }, (_, at) => bytesOf(ids[at] ?? 0, 2)),
  );
  return output.bytes + bytesOf(action, 1) + affixes.join('');
}
