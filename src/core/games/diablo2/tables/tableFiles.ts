import { MiB } from '../../../base/bytes';
import type { RelatedFile, Resolve } from '../../../contracts/fileType';

interface Parsed {
  path: string;
  bytes: Uint8Array;
  value: unknown;
}

/** A thread is asked again after every pause in editing, when at most one table is new. The latest used come last. */
const remembered: Parsed[] = [];
/** The stock texts have 3 MiB, and their cells take several times that. */
const MOST_REMEMBERED_BYTES = 16 * MiB;

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** The same content gives the same object, so that what was worked out from it can be found again. */
function parseOnce<Value>(path: string, bytes: Uint8Array, parse: (bytes: Uint8Array) => Value): Value {
  const at = remembered.findIndex((each) => each.path === path && isSame(each.bytes, bytes));
  const parsed = at < 0 ? { path, bytes, value: parse(bytes) } : remembered.splice(at, 1)[0];
  remembered.push(parsed);
  // A file has its original, its present content, and one that typing has just left behind.
  const versions = remembered.filter((each) => each.path === path);
  if (versions.length > 3) remembered.splice(remembered.indexOf(versions[0]), 1);
  let size = remembered.reduce((sum, each) => sum + each.bytes.length, 0);
  while (size > MOST_REMEMBERED_BYTES) size -= remembered.shift()!.bytes.length;
  return parsed.value as Value;
}

/** Gives each key's answer once, and then keeps it. */
export function memoized<Key, Value>(answer: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => (answers.has(key) ? answers : answers.set(key, answer(key))).get(key)!;
}

/** The files of one state of the game, each found and read once. Paths are in lower case. */
export class TableFiles {
  readonly find: (path: string) => Promise<RelatedFile | undefined>;
  readonly read: (path: string) => Promise<Uint8Array | undefined>;
  private readonly values = new Map<string, Promise<unknown>>();

  /** `same` gives the state that already has a file, where it is known to be unchanged. */
  constructor(
    resolve: Resolve,
    private readonly same: (path: string) => TableFiles | undefined = () => undefined,
  ) {
    this.find = memoized(async (path) => same(path)?.find(path) ?? (await resolve(path))[0]);
    this.read = memoized(async (path) => same(path)?.read(path) ?? (await this.find(path))?.read());
  }

  async isOwn(path: string): Promise<boolean> {
    const file = await this.find(path);
    return file !== undefined && !file.isElsewhere;
  }

  /** As its archive has it. */
  async spelling(path: string): Promise<string> {
    return (await this.find(path))?.path ?? path;
  }

  /** A path is always given the same `parse`. */
  parsed<Value>(path: string, parse: (bytes: Uint8Array) => Value): Promise<Value | undefined> {
    if (!this.values.has(path))
      this.values.set(
        path,
        this.same(path)?.parsed(path, parse) ??
          this.read(path).then((bytes) => bytes && parseOnce(path, bytes, parse)),
      );
    return this.values.get(path) as Promise<Value | undefined>;
  }
}
