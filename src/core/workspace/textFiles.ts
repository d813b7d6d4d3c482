import { localeTag } from '../base/locales';
import { hasContent, type Item } from '../contracts/item';
import type { FileRequest } from '../contracts/locate';
import type { GameTexts } from '../contracts/playerTexts';
import { unknownGame } from '../games/other';
import { gameById } from '../games/registry';
import type { PooledJob } from '../operations/jobs/job';
import { EditedArchive } from './editedArchive';
import { Workspace } from './workspace';

export async function gameTextsOf({ archive, saveOptions }: EditedArchive): Promise<GameTexts> {
  const { texts = unknownGame.texts! } = gameById(saveOptions.game ?? archive.game.id);
  return (await texts()).default;
}

/** A file's label is its path, then its locale where it has one. */
function labelled(items: readonly Item[]): Map<string, Item> {
  const found = new Map<string, Item>();
  for (const item of items.filter((each) => hasContent(each) && !each.entry?.shadowed)) {
    const locale = localeTag(item.entry?.locale ?? 0);
    const label = locale ? `${item.path}@${locale}` : item.path;
    if (!found.has(label)) found.set(label, item);
  }
  return found;
}

/** By their labels, the files that may have texts and the archives that may have more. */
export async function textFilesOf(
  workspace: Workspace,
  opened: EditedArchive,
): Promise<Record<'files' | 'inner', Map<string, Item>>> {
  const { files, innerArchives } = await gameTextsOf(opened);
  const locate = workspace.locator(opened.id, { alone: true });
  const patterns: RegExp[] = [];
  for (const wanted of files) {
    if (typeof wanted !== 'string') patterns.push(wanted);
    else if ((await locate(wanted)).length > 0)
      patterns.push(new RegExp(`^${wanted.replace(/\W/g, '\\$&')}$`, 'i'));
  }
  const matching = (pattern: RegExp): Item[] => opened.listing.matching(pattern);
  return {
    files: labelled(patterns.flatMap(matching)),
    inner: labelled(innerArchives ? matching(innerArchives) : []),
  };
}

/** Opens an inner archive for as long as the result is kept, apart from the user's. */
export async function openApart(
  { path, content }: FileRequest,
  job: PooledJob,
): Promise<[Workspace, EditedArchive]> {
  const workspace = new Workspace({ runner: job.runner });
  return [workspace, await workspace.open(content, { name: path }, job)];
}
