import type { Archive, Entry, Fact, RawName, Recorded, StormHashing } from '../../contracts/archive';
import type { Game } from '../../contracts/game';
import { isSpecialName } from '../shared/naming';
import type { SourceRef } from '../../contracts/sourceRef';
import type { ByteSource } from '../../base/source';
import type { CodePage } from '../../base/text';
import type { Problem } from '../../base/problems';
import { recordedFor, type Attributes } from './attributes';
import type { MpqRecipe } from './content';
import type { Directory } from './directory';
import { archiveFacts, entryFacts } from './facts';
import type { MpqHeader } from './header';
import { adjustKey, baseKeyOf } from '../shared/storm/nameHash';
import { Flag } from './tables';
import type { Container, Opening } from '../../contracts/container';
import { PATCH_HEADER_BYTES } from './patch/patchFile';

/** What lies around the archive in its file. */
export interface Surroundings {
  /** From the HM3W block of a Warcraft III map. */
  mapTitle?: string;
  userDataSize?: number;
  /** Positions of the decoy headers that come before the real one. */
  decoys: number[];
  strongSignature: boolean;
}

export class MpqArchive implements Archive {
  readonly container: Container;
  readonly ref: SourceRef;
  readonly source: ByteSource;
  readonly entries: readonly Entry[];
  readonly oddities: Problem[] = [];
  readonly faults: Problem[] = [];
  game: Game;
  nameEncoding?: CodePage;
  attributes?: Attributes;
  readonly stormHashing?: StormHashing;

  constructor(
    { container, ref, source, game }: Opening,
    readonly header: MpqHeader,
    readonly directory: Directory,
    readonly surroundings: Surroundings,
  ) {
    [this.container, this.ref, this.source] = [container, ref, source];
    this.game = directory.mapGame ?? game;
    this.entries = directory.entries;
    if (directory.slots) this.stormHashing = { firstLeadByte: 0x100, mayKeepSlashes: true };
  }

  /** Set where the archive is read by the rules for maps. */
  get mapGame(): Game | undefined {
    return this.directory.mapGame;
  }

  get version(): number {
    return this.header.version;
  }

  get codePage(): CodePage {
    return this.game.encodings.names;
  }

  find(rawName: RawName): Entry[] {
    return this.directory.find(rawName);
  }

  recipe(entry: Entry): MpqRecipe {
    const { offset, storedSize, size, flags } = this.directory.blockOf(entry);
    let key: number | undefined;
    if (flags & Flag.encrypted && entry.rawName !== undefined) {
      key = baseKeyOf(entry.rawName);
      if (flags & Flag.adjustedKey) key = adjustKey(key, offset, size);
    }
    return {
      kind: 'mpq',
      offset: entry.offset,
      storedSize,
      size,
      flags: this.directory.honouredFlags(flags),
      sectorSize: this.header.sectorSize,
      key,
      mapRules: this.mapGame !== undefined,
      lost: entry.block >= this.directory.blocks.length,
    };
  }

  recorded(entry: Entry): Recorded {
    const recorded = this.attributes ? recordedFor(this.attributes, entry.block) : {};
    // A patch's checksums are those of the patched file, and special files are written after (attributes).
    const comparable = entry.role === 'file' && !isSpecialName(entry.name);
    return comparable ? recorded : { modified: recorded.modified };
  }

  patchResult(entry: Entry): { size: number; mayNeedNoBase: boolean } {
    const { size } = this.directory.blockOf(entry);
    // Once surveyed, an entry has the size of the patch itself. Until then only reading it can tell a COPY.
    return { size, mayNeedNoBase: entry.size === size || entry.size === size + PATCH_HEADER_BYTES };
  }

  deletes(entry: Entry): boolean {
    return Boolean(this.directory.honouredFlags(this.directory.blockOf(entry).flags) & Flag.deletion);
  }

  facts(): Fact[] {
    return archiveFacts(this);
  }

  entryFacts(entry: Entry): Fact[] {
    return entryFacts(this, entry);
  }
}
