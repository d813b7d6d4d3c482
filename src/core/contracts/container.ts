import type { Job } from '../base/job';
import type { ByteSource, EntrySource } from '../base/source';
import type { Archive, RawName } from './archive';
import type { Game } from './game';
import type { Recipe, SourceRef } from './sourceRef';
import type { SignatureCheck, Structure } from './structure';
import type { ArchiveWriter } from './writer';

export type ContainerId = string;

/** A part of a game or a container that loads when it is first needed: `() => import('./part')`. */
export type OnDemand<Part> = () => Promise<{ default: Part }>;

/** Kept apart from the rest, so that a list of games loads no container's code. */
export interface ContainerLabel {
  id: ContainerId;
  /** As players know it. Containers that share a file extension share this. */
  title: string;
}

/** What a game expects of one container. Each container adds its own settings. */
export interface Profile {
  container: ContainerLabel;
}

/** A file that a container is asked to open. */
export interface Opening {
  container: Container;
  ref: SourceRef;
  source: ByteSource;
  /** Its first 512 bytes. */
  head: Uint8Array;
  /** The games that read this container, for where their ways of reading it differ. */
  games: readonly Game[];
  /** Stands for the archive's game until that is detected. */
  game: Game;
}

export interface NameRules {
  /** Entries carry their names, so that none can be missing. Otherwise they carry hashes. */
  stored: boolean;
  /** Names come from many machines, so that each is UTF-8 or else in the archive's code page. */
  mayBeUtf8: boolean;
  /** Equal for two names that the container cannot tell apart. Hashed entries carry these words. */
  hash(rawName: RawName): [a: number, b: number];
}

export interface Container extends ContainerLabel {
  names: NameRules;
  /** Undefined where the file is not of this container; an error where it is, but is damaged. */
  open(opening: Opening): Promise<Archive | undefined>;
  /** Opens the recipes whose `kind` is this container's id. */
  openRecipe?(parent: ByteSource, recipe: Recipe): Promise<EntrySource>;
  /** It stands for files that belong to no archive, and have lost their folders. */
  loose?: boolean;
  structure?: OnDemand<(archive: Archive) => Structure | Promise<Structure>>;
  /** Checks those that the archive has. `fileName` is that of its file. */
  signatures?: OnDemand<(archive: Archive, fileName: string, job: Job) => Promise<SignatureCheck[]>>;
  /** Without one, its archives can only be read. */
  writer?: OnDemand<ArchiveWriter>;
}
