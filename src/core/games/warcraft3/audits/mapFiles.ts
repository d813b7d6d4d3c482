import { loadDigests } from '../../../base/digests';
import { extensionOf } from '../../../base/paths';
import type { Problem } from '../../../base/problems';
import type { FileContext, RelatedFile, Resolve } from '../../../contracts/fileType';
import type { Finding, Snapshot } from '../../../contracts/rules';
import { optionalPart } from '../../shared/optionalPart';

export interface Content extends RelatedFile {
  /** Empty where it cannot be read. */
  bytes: Uint8Array;
  digest: string;
  problem?: Problem;
}

export type Place = NonNullable<Finding['at']>;

/** The files of one snapshot, each read once however many audits ask. */
export class MapFiles {
  private readonly contents = new Map<string, Promise<Content | undefined>>();

  constructor(readonly snapshot: Snapshot) {}

  async own(path: string): Promise<Content | undefined> {
    const content = await this.nearest(path);
    return content?.isElsewhere ? undefined : content;
  }

  async allOwn(paths: readonly string[]): Promise<Content[]> {
    return (await Promise.all(paths.map((path) => this.own(path)))).filter((each) => each !== undefined);
  }

  /** Its own, or else the campaign's or the game's. */
  nearest(path: string): Promise<Content | undefined> {
    if (!this.contents.has(path)) this.contents.set(path, this.read(path, this.snapshot.resolve));
    return this.contents.get(path)!;
  }

  /** As the map had it before it was changed. */
  original(path: string): Promise<Content | undefined> {
    return this.read(path, this.snapshot.original);
  }

  contextFor({ path }: Content): FileContext {
    const { game, resolve } = this.snapshot;
    return { path, extension: extensionOf(path), game, options: {}, resolve };
  }

  private async read(path: string, resolve: Resolve): Promise<Content | undefined> {
    const [file] = await resolve(path);
    if (!file) return undefined;
    this.snapshot.signal.throwIfAborted();
    const problems: Problem[] = [];
    const bytes = (await optionalPart(problems, file.read)) ?? new Uint8Array();
    return { ...file, bytes, digest: (await loadDigests()).md5(bytes), problem: problems[0] };
  }
}

/**
 * Keeps what `make` gave for the last few contents, so that an edit costs only the files that it changed.
 * `key` stands for whatever else the result depends on. A file that does not decode gives undefined.
 */
export function byContent<Result, Rest extends unknown[]>(
  most: number,
  make: (content: Content, ...rest: Rest) => Result | Promise<Result>,
): (content: Content, key?: string, ...rest: Rest) => Promise<Result | undefined> {
  const kept = new Map<string, Result | undefined>();
  return async (content, key = '', ...rest) => {
    if (content.problem) return undefined;
    const id = `${content.digest} ${content.path} ${key}`;
    const result = kept.has(id) ? kept.get(id) : await optionalPart([], () => make(content, ...rest));
    kept.delete(id);
    kept.set(id, result);
    if (kept.size > most) kept.delete(kept.keys().next().value!);
    return result;
  };
}
