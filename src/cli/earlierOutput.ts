import { basename } from 'node:path';
import { pathKey } from '../core/base/paths';
import { isSpecialName } from '../core/containers/shared/naming';
import type { Archive } from '../core/contracts/archive';
import { hasContent, itemProblem, type Item } from '../core/contracts/item';
import { equalPairs } from '../core/operations/edit/equalPairs';
import { openArchive } from '../core/operations/open/openArchive';
import { digestItems } from '../core/operations/verify/verify';
import { facadeOf } from '../core/workspace/jobs';
import { Workspace } from '../core/workspace/workspace';
import { diskFile } from './files';
import { terminalJob } from './terminal';
import { threadRunner } from './threads';

/** What the folder and the base have. */
export interface Sources {
  folder: readonly string[];
  /** Those of the archive that is being made, with the deleted ones. */
  items: readonly Item[];
  /** Whether anything, such as a map's header, lies before the archive that is being made. */
  hasPrefix: boolean;
}

export interface Holdings {
  /** Whether it has a file of the folder. */
  sharesFiles: boolean;
  /** Names one thing in it that neither the folder nor the base has. */
  findExtra(): Promise<string | undefined>;
}

const nameOf = (path: string, locale = 0): string => `${locale} ${pathKey(path)}`;
const hashOf = ({ entry }: Item): string | undefined =>
  entry?.hashA === undefined ? undefined : `${entry.locale ?? 0} ${entry.hashA} ${entry.hashB}`;

export const hasPrefix = (archive: Archive): boolean =>
  archive.facts().some(({ label, value }) => label === 'headerOffset' && Number(value) > 0);

export const isArchive = (file: string): Promise<boolean> =>
  openArchive(diskFile(file)).then(
    ({ container }) => !container.loose,
    () => false,
  );

/** How an archive on the disk compares with what is being packed. Undefined for any other file. */
export async function holdingsOf(file: string, sources: Sources): Promise<Holdings | undefined> {
  const { folder, items } = sources;
  // Apart, so that it lends no names or palettes to the run.
  const workspace = new Workspace({ runner: threadRunner });
  const [jobs, job] = [facadeOf(workspace), terminalJob()];
  const id = await jobs.open({ ref: diskFile(file), name: basename(file) }, job).catch(() => undefined);
  if (id === undefined || workspace.archive(id).archive.container.loose) return undefined;
  const blob = new Blob([[...folder, ...items.map(({ path }) => path)].join('\n')]);
  await jobs.applyListfile({ listfile: { kind: 'blob', blob } }, job);

  const inFolder = new Set(folder.map((path) => nameOf(path)));
  const known = new Map<string, Item>();
  for (const item of items)
    known.set(nameOf(item.path, item.entry?.locale), item).set(hashOf(item) ?? '', item);
  const { archive } = workspace.archive(id);
  const held = workspace.listing(id).items.filter((item) => hasContent(item) && !isSpecialName(item.path));

  /** The folder's files are what is being worked on, so only the others must be as they are in the base. */
  async function findExtra(): Promise<string | undefined> {
    if (hasPrefix(archive) && !sources.hasPrefix) return 'a header before the archive';
    const pairs: [Item, Item][] = [];
    for (const item of held) {
      const name = nameOf(item.path, item.entry?.locale);
      if (inFolder.has(name)) continue;
      const own = known.get(name) ?? known.get(hashOf(item) ?? name);
      if (!own) return item.path;
      if (!own.change && !itemProblem(own)) pairs.push([item, own]);
    }
    const pooled = { ...job, runner: threadRunner };
    const equal = new Set(await equalPairs(pairs, pooled));
    const differing = pairs.filter((pair) => !equal.has(pair));
    // What cannot be read in the base is copied as it is, and cannot be compared.
    const digests = await digestItems(
      differing.map(([, own]) => own),
      false,
      pooled,
    );
    const [other] = differing.find(([, own]) => !digests.get(own)!.problem) ?? [];
    return other && `another version of ${other.path}`;
  }
  return { sharesFiles: held.some(({ path }) => inFolder.has(nameOf(path))), findExtra };
}
