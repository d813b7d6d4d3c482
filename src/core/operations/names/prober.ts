import { listedEntries, type Archive, type NameSource, type RawName } from '../../contracts/archive';
import { applyName } from '../../containers/shared/naming';
import { LIMITS } from '../../base/limits';
import {
  hashFilterOf,
  passes,
  PieceHasher,
  ROOT,
  sift,
  type HashBatch,
  type Prefix,
} from '../../containers/shared/storm/pieceHashing';
import { isTooDeep } from '../../base/paths';

export interface FoundName {
  rawName: RawName;
  source: NameSource;
}

export type OnFound = (names: FoundName[]) => void;

/** A HET lookup hashes the whole name in 64-bit steps, and takes about this many quick trials' time. */
const SLOW_TRIAL_COST = 50;

/** Tests candidate names against one archive, and gives those that match to its entries. */
export class Prober {
  /** What the names found from now on are credited to. */
  source: NameSource = 'manual';
  trials = 0;
  /** The blocks that are listed without a name. */
  readonly nameless = new Set<number>();
  /** Hears of every match, new or not. */
  onMatch?: (rawName: RawName, isNew: boolean) => void;
  private unreported: FoundName[] = [];
  /** Absent where the archive has no hash that can be worked out piece by piece. */
  private readonly filter?: Int32Array;
  private readonly hasher: PieceHasher;

  /** Without `onFound`, matches change nothing. */
  constructor(
    readonly archive: Archive,
    private readonly onFound?: OnFound,
  ) {
    if (archive.stormHashing) this.filter = hashFilterOf(archive);
    this.hasher = new PieceHasher(archive);
    for (const entry of listedEntries(archive)) if (entry.name === undefined) this.nameless.add(entry.block);
  }

  /** Trials weighed by their cost. Budgets count these, so that results do not depend on the machine. */
  get work(): number {
    return this.trials * (this.filter ? 1 : SLOW_TRIAL_COST);
  }

  extend(prefix: Prefix, piece: RawName): Prefix {
    return this.hasher.extend(prefix, piece);
  }

  /** Tries one name, given in up to three pieces so that it need not be put together unless it may match. */
  probe(prefix: Prefix, middle: RawName, ending = ''): boolean {
    const { filter } = this;
    this.trials++;
    if (filter && !passes(filter, this.hasher.start(prefix).add(middle).add(ending).hash)) return false;
    return this.confirm(prefix.text + middle + ending);
  }

  pack(texts: readonly RawName[]): HashBatch {
    return this.hasher.pack(texts);
  }

  probeBatch(prefix: Prefix, batch: HashBatch, ending = ''): void {
    this.trials += batch.texts.length;
    const { filter } = this;
    const positions = filter ? sift(filter, prefix, batch, this.pack([ending]).bytes) : batch.texts.keys();
    for (const position of positions) this.confirm(prefix.text + batch.texts[position] + ending);
  }

  /** Tries a name from outside, which may have either slash. */
  probeName(rawName: RawName): boolean {
    if (!rawName.includes('/')) return this.probe(ROOT, rawName);
    return this.probe(ROOT, rawName.replaceAll('/', '\\')) || this.probe(ROOT, rawName);
  }

  flush(): void {
    if (this.unreported.length > 0) this.onFound?.(this.unreported);
    this.unreported = [];
  }

  private confirm(rawName: RawName): boolean {
    const matches =
      rawName.length <= LIMITS.nameBytes && !isTooDeep(rawName) ? this.archive.find(rawName) : [];
    if (matches.length === 0) return false;
    const isNew = matches.some((entry) => entry.rawName === undefined);
    if (isNew && this.onFound) {
      for (const entry of applyName(this.archive, rawName, this.source)) this.nameless.delete(entry.block);
      this.unreported.push({ rawName, source: this.source });
    }
    this.onMatch?.(rawName, isNew);
    return true;
  }
}
