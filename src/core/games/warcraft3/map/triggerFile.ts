import { hasMagic } from '../../../base/bytes';
import { Cursor } from '../../../base/cursor';
import { fail, ReliquaryError } from '../../../base/problems';
import { decodeText } from '../../../base/text';
import type { Budget } from '../../../filetypes/shared/limits';
import { words as filetypeWords } from '../../../filetypes/words';
import { checkCardItems } from '../../shared/mapCard';

export const Step = { event: 0, condition: 1, action: 2, call: 3 } as const;
export const Argument = { unset: -1, preset: 0, variable: 1, call: 2, literal: 3 } as const;
const Item = { map: 1, category: 4, trigger: 8, comment: 16, script: 32, variable: 64 } as const;

export interface TriggerArgument {
  kind: number;
  value: string;
  call?: TriggerStep;
  index?: TriggerArgument;
}

export interface TriggerStep {
  kind: number;
  name: string;
  isEnabled: boolean;
  /** Of a child: which of its parent's lists it is in. */
  branch?: number;
  arguments: TriggerArgument[];
  children: TriggerStep[];
}

export interface TriggerItem {
  kind: 'category' | 'trigger' | 'comment' | 'script';
  name: string;
  /** Of a category. */
  id?: number;
  parent?: number;
  isEnabled: boolean;
  steps: TriggerStep[];
}

export interface TriggerFile {
  items: TriggerItem[];
  variables: { name: string; type: string; isArray: boolean }[];
  /** Since 1.31 categories nest, and comments have no place among the scripts. */
  isTree: boolean;
}

const FORMAT = 'WTG';
const MOST_DEPTH = 100;
const MOST_ATTEMPTS = 64;
/** Of reading and of looking ahead, for each byte of the file and all attempts together. Real files take under 1. */
const WORK_PER_BYTE = 16;
const IDENTIFIER = /^[^\s\p{Cc}]+$/u;

const damaged = (): never => fail(filetypeWords.damagedAssetData, { format: FORMAT });

/**
 * The file does not say how many arguments a function has: editors know that from tables of their own, which
 * extended editors add to. So on first meeting one, this takes arguments for as long as the bytes look like them.
 */
class TriggerReader {
  readonly cursor: Cursor;
  /** By function, in the order in which they were learnt. */
  readonly arities: Map<string, number>;
  private version = 0;
  private isTree = false;

  constructor(
    bytes: Uint8Array,
    known: ReadonlyMap<string, number>,
    private readonly spend: Budget,
  ) {
    this.cursor = new Cursor(bytes, 4);
    this.arities = new Map(known);
  }

  file(): TriggerFile {
    const { cursor } = this;
    this.isTree = cursor.i32() < 0;
    this.version = (this.isTree ? cursor : cursor.seek(4)).u32();
    if (this.version < 3 || this.version > 7)
      fail(filetypeWords.unsupportedVariant, { format: FORMAT, variant: `v${this.version}` });

    // A tree starts with the count and the deleted ids of each kind of item.
    for (let kind = 0; this.isTree && kind < 7; kind++) cursor.skip(4).skip(cursor.u32() * 4);
    if (this.isTree) cursor.skip(8);
    const categories = this.isTree ? [] : this.list(() => this.category());
    const gameVersion = cursor.u32();
    const variables = this.list(() => this.variable(gameVersion));
    const items = this.list(() => (this.isTree ? this.treeItem() : this.trigger('trigger')));
    return { items: [...categories, ...items.flat()], variables, isTree: this.isTree };
  }

  private text(): string {
    const bytes = this.cursor.zeroTerminated();
    this.spend(1 + bytes.length);
    return decodeText(bytes, 'utf-8');
  }

  private flag(): boolean {
    const value = this.cursor.u32();
    return value > 1 ? damaged() : value === 1;
  }

  private list<Member>(read: () => Member): Member[] {
    const members = [];
    for (let left = this.cursor.u32(); left > 0; left--) members.push(read());
    return members;
  }

  private category(): TriggerItem {
    const [id, name] = [this.cursor.i32(), this.text()];
    if (this.version >= 7) this.cursor.skip(4);
    const parent = this.isTree ? this.cursor.skip(4).i32() : undefined;
    return { kind: 'category', id, name, parent, isEnabled: true, steps: [] };
  }

  private variable(gameVersion: number): TriggerFile['variables'][number] {
    const [name, type, isArray] = [this.text(), this.text(), this.cursor.skip(4).u32() !== 0];
    this.cursor.skip((this.version >= 7 ? 4 : 0) + (gameVersion > 0 ? 4 : 0)).zeroTerminated();
    if (this.isTree) this.cursor.skip(8);
    return { name, type, isArray };
  }

  private treeItem(): TriggerItem | [] {
    const kind = this.cursor.u32();
    if (kind === Item.category) return this.category();
    if (kind === Item.trigger) return this.trigger('trigger');
    if (kind === Item.comment) return this.trigger('comment');
    if (kind === Item.script) return this.trigger('script');

    if (kind === Item.map) this.category();
    else if (kind !== Item.variable) damaged();
    else {
      this.cursor.skip(4).zeroTerminated();
      this.cursor.skip(4);
    }
    return [];
  }

  private trigger(kind: TriggerItem['kind']): TriggerItem {
    const { cursor, version } = this;
    const [name] = [this.text(), this.text()];
    const isComment = version >= 6 && this.flag();
    const isEnabled = cursor.skip(this.isTree ? 4 : 0).u32() !== 0;
    const parent = cursor.skip(version >= 4 ? 12 : 8).i32();
    const steps = this.list(() => this.step(0));
    return { kind: isComment && !this.isTree ? 'comment' : kind, name, parent, isEnabled, steps };
  }

  private step(depth: number, isChild = false): TriggerStep {
    const kind = this.cursor.u32();
    const branch = isChild ? this.cursor.u32() : undefined;
    const [name, isEnabled] = [this.text(), this.flag()];
    if (kind > Step.call || depth > MOST_DEPTH || !IDENTIFIER.test(name)) damaged();

    const [key, found] = [`${kind} ${name}`, [] as TriggerArgument[]];
    // A function can be its own argument, and is then learnt on the way.
    while (this.arities.has(key) ? found.length < this.arities.get(key)! : this.isAtArgument())
      found.push(this.argument(depth + 1));
    if (!this.arities.has(key)) this.arities.set(key, found.length);

    const children = this.version >= 6 ? this.list(() => this.step(depth + 1, true)) : [];
    return { kind, name, isEnabled, branch, arguments: found, children };
  }

  private argument(depth: number): TriggerArgument {
    const [kind, value] = [this.cursor.i32(), this.text()];
    if (kind < Argument.unset || kind > Argument.literal || depth > MOST_DEPTH) damaged();
    const call = this.flag() ? this.step(depth + 1) : undefined;
    return { kind, value, call, index: this.flag() ? this.argument(depth + 1) : undefined };
  }

  private isAtArgument(): boolean {
    const { cursor } = this;
    const start = cursor.position;
    const number = (): number => (cursor.remaining >= 4 ? cursor.i32() : NaN);
    const text = (): string => (cursor.data.includes(0, cursor.position) ? this.text() : '\0');
    try {
      const kind = number();
      if (!(kind >= Argument.unset && kind <= Argument.literal)) return false;
      const [value, hasCall] = [text(), number()];
      if (hasCall !== Number(kind === Argument.call)) return false;
      if (hasCall) {
        const [inner, name] = [number(), text()];
        if (!(inner >= 0 && inner <= Step.call && IDENTIFIER.test(name))) return false;
        // In the old versions the next action follows at once, and looks the same but for these.
        return (
          this.version >= 6 || (inner === Step.call ? name === value : ['', 'DoNothing'].includes(value))
        );
      }

      const hasIndex = number();
      if (kind === Argument.variable) return (hasIndex === 0 || hasIndex === 1) && /^\P{Cc}+$/u.test(value);
      if (kind === Argument.preset) return hasIndex === 0 && IDENTIFIER.test(value);
      return hasIndex === 0 && (kind === Argument.literal || value === '');
    } finally {
      cursor.seek(start);
    }
  }
}

/** Reads `war3map.wtg`. */
export function readTriggerFile(bytes: Uint8Array): TriggerFile {
  if (!hasMagic(bytes, 'WTG!')) fail(filetypeWords.notThisFormat, { format: FORMAT });
  let [work, attempts] = [bytes.length * WORK_PER_BYTE, MOST_ATTEMPTS];
  const spend: Budget = (amount) => void ((work -= amount) < 0 && damaged());

  /** What follows a function can pass for one more argument. So the latest guesses are tried with one fewer. */
  function attempt(corrections: ReadonlyMap<string, number>, reached: number): TriggerFile | ReliquaryError {
    const reader = new TriggerReader(bytes, corrections, spend);
    try {
      const file = reader.file();
      return reader.cursor.remaining > 0 ? damaged() : file;
    } catch (error) {
      if (!(error instanceof ReliquaryError)) throw error;
      const { position } = reader.cursor;
      const guesses = [...reader.arities].filter(([key, arity]) => arity > 0 && !corrections.has(key));
      for (const [key, arity] of position === reached ? [] : guesses.slice(-4).reverse()) {
        if (attempts-- <= 0) break;
        const result = attempt(new Map(corrections).set(key, arity - 1), position);
        if (!(result instanceof ReliquaryError)) return result;
      }
      return error;
    }
  }

  const result = attempt(new Map(), 0);
  if (result instanceof ReliquaryError) throw result;
  return result;
}

export interface TriggerScripts {
  /** What comes before all triggers. */
  header: string;
  /** In the order of the triggers; empty for one that was put together from menus. */
  scripts: string[];
}

/** Reads `war3map.wct`. */
export function readTriggerScripts(bytes: Uint8Array): TriggerScripts {
  const cursor = new Cursor(bytes);
  const isTree = cursor.i32() < 0;
  const version = (isTree ? cursor : cursor.seek(0)).u32();
  if (version > 1) fail(filetypeWords.notThisFormat, { format: 'WCT' });
  const script = (): string =>
    decodeText(cursor.bytes(cursor.u32()), 'utf-8').replace(/\0$/, '').replace(/\r\n?/g, '\n');

  if (version === 1) cursor.zeroTerminated();
  const [header, scripts] = [version === 1 ? script() : '', [] as string[]];
  const count = hasMagic(bytes, '\x04\0\0\x80') ? undefined : cursor.u32();
  while (count === undefined ? cursor.remaining > 0 : scripts.length < count)
    checkCardItems(scripts.push(script()));
  return { header, scripts };
}
