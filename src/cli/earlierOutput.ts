import { basename } from 'node:path';
import { pathKey } from '../core/base/paths';
import { isSpecialName } from '../core/containers/shared/naming';
import { hasContent, type Item } from '../core/contracts/item';
import { facadeOf } from '../core/workspace/jobs';
import { Workspace } from '../core/workspace/workspace';
import { diskFile } from './files';
import { openArchive } from '../core/operations/open/openArchive';
import { terminalJob } from './terminal';
import { threadRunner } from './threads';

/** What the folder and the base have. */
export interface Sources {
  folder: readonly string[];
  /** Those of the archive that is being made, with the deleted ones. */
  items: readonly Item[];
}

export interface Holdings {
  /** Whether it has a file of the folder. */
  sharesFiles: boolean;
  /** The paths of its files that neither the folder nor the base has. */
  extra: string[];
}

const nameOf = (path: string, locale = 0): string => `${locale} ${pathKey(path)}`;
const hashOf = ({ entry }: Item): string | undefined =>
  entry?.hashA === undefined ? undefined : `${entry.locale ?? 0} ${entry.hashA} ${entry.hashB}`;

export const isArchive = (file: string): Promise<boolean> =>
  openArchive(diskFile(file)).then(
    ({ container }) => !container.loose,
    () => false,
  );

/** How an archive on the disk compares with what is being packed, by names. Undefined for any other file. */
export async function holdingsOf(file: string, { folder, items }: Sources): Promise<Holdings | undefined> {
  // Apart, so that it lends no names or palettes to the run.
  const workspace = new Workspace({ runner: threadRunner });
  const [jobs, job] = [facadeOf(workspace), terminalJob()];
  const id = await jobs.open({ ref: diskFile(file), name: basename(file) }, job).catch(() => undefined);
  if (id === undefined || workspace.archive(id).archive.container.loose) return undefined;
  const blob = new Blob([[...folder, ...items.map(({ path }) => path)].join('\n')]);
  await jobs.applyListfile({ listfile: { kind: 'blob', blob } }, job);

  const inFolder = new Set(folder.map((path) => nameOf(path)));
  const known = new Set(items.flatMap((item) => [nameOf(item.path, item.entry?.locale), hashOf(item) ?? '']));
  const held = workspace.listing(id).items.filter((item) => hasContent(item) && !isSpecialName(item.path));
  const isKnown = (item: Item): boolean => {
    const name = nameOf(item.path, item.entry?.locale);
    return inFolder.has(name) || known.has(name) || known.has(hashOf(item) ?? name);
  };
  return {
    sharesFiles: held.some(({ path }) => inFolder.has(nameOf(path))),
    extra: held.filter((item) => !isKnown(item)).map(({ path }) => path),
  };
}
