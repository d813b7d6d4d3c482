import type { model as war3 } from 'war3-model';
import { MiB } from '../../base/bytes';
import { fail } from '../../base/problems';
import type { Wording } from '../../base/wording';
import { words } from './words';
import { words as filetypeWords } from '../words';

/**
 * What the binary and the text form have in common. war3-model trusts every count, id and size, so it is given one
 * checked piece of the file at a time, and only when that piece is asked for. Names have one character a byte.
 */
export interface MdxParts {
  format: string;
  /** Geosets and nodes come one by one, since the parser needs some 200 bytes for each key. */
  geosets(): Iterable<Geoset>;
  nodes(): Iterable<{ node: war3.Node; isBone: boolean }>;
  list<Name extends ListName>(name: Name): war3.Model[Name];
  /** Of the models that it emits or carries. */
  modelPaths(): string[];
  effects: Wording[];
  /** The binary form's keys for a geoset's colour are blue, green, red. */
  reversesColourKeys: boolean;
}

export type Geoset = Omit<war3.Geoset, 'SkinWeights'> & { SkinWeights?: Uint8Array | Uint16Array };

export type ListName =
  'Sequences' | 'GlobalSequences' | 'Textures' | 'Materials' | 'TextureAnims' | 'GeosetAnims' | 'PivotPoints';

const MAX_PART_BYTES = 4 * MiB;
export const MAX_GEOSET_BYTES = 32 * MiB;

export function checkPartSize(part: string, size: number, limit = MAX_PART_BYTES): void {
  if (size > limit) fail(words.partTooLarge, { part, limit });
}

/** Of patch 3.0. It is read as 1200 is, but each number of a geoset's `SKIN` has 16 bits. */
export const WIDE_SKIN_VERSION = 1800;

export function checkVersion(format: string, version: number): void {
  if (!(version >= 800 && version <= 1200) && version !== WIDE_SKIN_VERSION)
    fail(filetypeWords.unsupportedVariant, { format, variant: `v${version}` });
}
