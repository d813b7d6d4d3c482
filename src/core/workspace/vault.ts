import { KiB, MiB } from '../base/bytes';
import type { Job } from '../base/job';
import { fail } from '../base/problems';
import { chunksOf, type ByteSource } from '../base/source';
import { uniqueKey } from '../base/uniqueKey';
import { words as baseWords } from '../base/words';
import { openSource } from '../containers/openSource';
import type { SourceRef } from '../contracts/sourceRef';
import { sharedEnds } from '../filetypes/shared/text/rewrite';
import { eachContent, type Outcome } from '../operations/jobs/batches';
import type { StoredPiece, StoredStep } from './journal';
import { words } from './words';

/** New content is gathered into blobs of about this size. */
const PACK_BYTES = 16 * MiB;
/** A smaller blob stays in memory, besides being stored with its step. */
const SPILL_BYTES = MiB;
/** A file of this size or more shares the start and the end that an edit left alone with its last version. */
const SHARING_BYTES = 64 * KiB;
const MAX_PIECES = 256;

interface Pack {
  key: string;
  ref: SourceRef & { kind: 'blob' };
}

interface PackRange {
  pack: Pack;
  start: number;
  end: number;
}

function rangesWithin(ranges: readonly PackRange[], from: number, to: number): PackRange[] {
  let at = 0;
  return ranges.flatMap(({ pack, start, end }) => {
    const shift = start - at;
    at += end - start;
    const range = { pack, start: Math.max(start, from + shift), end: Math.min(end, to + shift) };
    return range.start < range.end ? range : [];
  });
}

/** Fills packs one after another. A range can be read only once `flush` has sealed its pack. */
class PackFiller {
  private pack = newPack();
  private parts: Uint8Array<ArrayBuffer>[] = [];
  private size = 0;

  constructor(private readonly keep: Keep) {}

  async add(bytes: Uint8Array): Promise<PackRange> {
    // A source may reuse the buffer that it hands out.
    this.parts.push(new Uint8Array(bytes));
    const range = { pack: this.pack, start: this.size, end: (this.size += bytes.length) };
    if (this.size >= PACK_BYTES) await this.flush();
    return range;
  }

  async flush(): Promise<void> {
    const blob = new Blob(this.parts);
    this.pack.ref.blob = blob.size < SPILL_BYTES ? blob : await this.keep(this.pack.key, blob);
    // A blob for which the browser had no room shows it only when it is read.
    await this.pack.ref.blob
      .slice(-1)
      .arrayBuffer()
      .catch(() => fail(baseWords.storageFull));
    [this.pack, this.parts, this.size] = [newPack(), [], 0];
  }
}

const newPack = (): Pack => ({ key: uniqueKey(), ref: { kind: 'blob', blob: new Blob() } });

type Keep = (key: string, blob: Blob) => Promise<Blob>;

/** Holds copies of all new content, so that nothing that happens on disk later can spoil a pending change. */
export class Vault {
  private readonly ranges = new WeakMap<SourceRef, PackRange[]>();

  constructor(private readonly keep: Keep) {}

  /** `previous` has, for each content, the one that it was edited from, if any. */
  async take(
    contents: readonly SourceRef[],
    previous: readonly (SourceRef | undefined)[],
    job: Job,
  ): Promise<Outcome<{ content: SourceRef; size: number }>[]> {
    const filler = new PackFiller(this.keep);
    let failure: unknown;
    const add = (bytes: Uint8Array): Promise<PackRange> =>
      filler.add(bytes).catch((error: unknown) => Promise.reject((failure = error)));
    const outcomes = await eachContent(contents, job.signal, async (source, index) => {
      job.report({ done: index, total: contents.length, unit: 'items' });
      const shared = await this.sharingWith(previous[index], source, add);
      const ranges = shared ?? [];
      if (!shared) for await (const chunk of chunksOf(source, job.signal)) ranges.push(await add(chunk));
      return { ranges, size: source.size };
    });
    if (failure) throw failure;
    await filler.flush();
    return outcomes.map((outcome) =>
      outcome.problem ? outcome : { content: this.contentOf(outcome.ranges), size: outcome.size },
    );
  }

  /** Adds the blobs that the pieces lie in to `blobs`. */
  piecesOf(content: SourceRef, blobs: StoredStep['blobs']): StoredPiece[] {
    return this.ranges.get(content)!.map(({ pack: { key, ref }, start, end }) => {
      blobs[key] = ref.blob;
      return { key, start, end };
    });
  }

  /** Makes a reader of stored pieces, which gives equal pieces the very same content. */
  reviver(): (pieces: readonly StoredPiece[], blobs: StoredStep['blobs']) => SourceRef {
    const packs = new Map<string, Pack>();
    const contents = new Map<string, SourceRef>();
    return (pieces, blobs) => {
      const identity = JSON.stringify(pieces);
      if (contents.has(identity)) return contents.get(identity)!;
      const ranges = pieces.map(({ key, start, end }) => {
        if (!(blobs[key]?.size >= end)) fail(words.journalDamaged);
        if (!packs.has(key)) packs.set(key, { key, ref: { kind: 'blob', blob: blobs[key] } });
        return { pack: packs.get(key)!, start, end };
      });
      contents.set(identity, this.contentOf(ranges));
      return contents.get(identity)!;
    };
  }

  private async sharingWith(
    previous: SourceRef | undefined,
    source: ByteSource,
    add: PackFiller['add'],
  ): Promise<PackRange[] | undefined> {
    const old = previous && this.ranges.get(previous);
    if (!old || old.length > MAX_PIECES || source.size < SHARING_BYTES) return undefined;
    const [before, after] = await Promise.all(
      [await openSource(previous), source].map((each) => each.read(0, each.size)),
    );
    const [head, tail] = sharedEnds(before, after);
    const middle = await add(after.subarray(head, after.length - tail));
    return [...rangesWithin(old, 0, head), middle, ...rangesWithin(old, before.length - tail, before.length)];
  }

  private contentOf(ranges: PackRange[]): SourceRef {
    const [first] = ranges;
    const size = first && first.end - first.start;
    // Small files that lie side by side in one pack are then read together.
    const content: SourceRef =
      ranges.length === 1
        ? {
            kind: 'entry',
            parent: first.pack.ref,
            recipe: { kind: 'plain', offset: first.start, size, storedSize: size },
          }
        : {
            kind: 'blob',
            blob: new Blob(ranges.map(({ pack, start, end }) => pack.ref.blob.slice(start, end))),
          };
    this.ranges.set(content, ranges);
    return content;
  }
}
