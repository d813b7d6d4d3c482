import { groupBy } from '../base/groupBy';
import type { Job } from '../base/job';
import type { FileKind } from '../contracts/fileType';
import { hasContent, type Item } from '../contracts/item';
import type { Rules } from '../contracts/rules';
import { kindOf } from '../operations/browse/filter';
import { currentListing } from './deriving';
import type { DocumentId } from './editedArchive';
import { usesIn } from './fileFindings';
import { survey } from './naming';
import { Side } from './sides';
import { Workspace } from './workspace';

// Where an archive's bytes go, and which of a map's files nothing seems to use.

export interface WeighedFile {
  id: number;
  path: string;
  /** What it takes in the archive. New content has not been packed yet, so for that it is an estimate. */
  stored: number;
}

export interface Weights {
  size: number;
  /** The heaviest first. */
  kinds: { kind: FileKind; files: number; stored: number }[];
  largest: WeighedFile[];
  /** Headers, tables and dead space. */
  rest: number;
  /** Only for a map, since a game asks for the files of its own archives by itself. */
  unused?: {
    /** `mayReplace`: an archive of the game that is not open may have its path, and then the game uses it. */
    files: (WeighedFile & { mayReplace: boolean })[];
    /** These may name some of them. */
    unreadable: string[];
    /** How many could not be judged. */
    nameless: number;
  };
}

const LARGEST = 20;
const total = (files: readonly WeighedFile[]): number => files.reduce((sum, { stored }) => sum + stored, 0);
const heaviestFirst = (a: { stored: number }, b: { stored: number }): number => b.stored - a.stored;

/** It should pack about as well as what it replaces. */
function estimated({ size, entry }: Item): number {
  return entry?.size && !entry.problem ? Math.round(size * Math.min(1, entry.storedSize / entry.size)) : size;
}

/** Entries that share their data are charged for it once. */
function weighed(items: readonly Item[]): (WeighedFile & { item: Item })[] {
  const charged = new Set<number>();
  return items.map((item) => {
    const { id, path, content, entry } = item;
    const isCharged = !content && !entry!.problem && !charged.has(entry!.block) && charged.add(entry!.block);
    return { id, path, item, stored: content ? estimated(item) : isCharged ? entry!.storedSize : 0 };
  });
}

export async function weigh(
  workspace: Workspace,
  { id }: { id: DocumentId },
  context: Job,
): Promise<Weights> {
  await currentListing(workspace, id);
  await survey(workspace, { id }, context);
  const opened = workspace.archive(id);
  const side = Side.of(workspace, opened);
  const uses = opened.archive.mapGame && (await usesIn(side, workspace.pooled(context)));
  const rules: Rules = (await opened.game.rules?.())?.default ?? {};
  const all = weighed(opened.items.filter(hasContent)).sort(heaviestFirst);
  const plain = ({ id: file, path, stored }: WeighedFile): WeighedFile => ({ id: file, path, stored });
  const rest = Math.max(0, opened.archive.source.size - total(weighed(opened.originals.items)));
  return {
    size: total(all) + rest,
    kinds: Array.from(
      groupBy(all, ({ item }) => kindOf(item)),
      ([kind, files]) => ({ kind, files: files.length, stored: total(files) }),
    ).sort(heaviestFirst),
    largest: all.slice(0, LARGEST).map(plain),
    rest,
    unused: uses && {
      files: all
        .filter(({ item }) => !item.entry?.shadowed && !uses.isUsed(item))
        .map((file) => ({
          ...plain(file),
          mayReplace: side.unopenedHolders(rules, file.path)?.length !== 0,
        })),
      unreadable: uses.unreadable,
      nameless: opened.listing.tally.nameless,
    },
  };
}
