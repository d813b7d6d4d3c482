// A mod leaves derived files out, unless they cannot be made from its base alone. Then they are a starting point.
import type { GameId } from '../../contracts/game';
import { itemContent, type Item } from '../../contracts/item';
import type { Locate } from '../../contracts/locate';
import type { FileChange, Finding, PendingWork } from '../../contracts/rules';
import type { IncomingFile } from '../../operations/edit/staged';
import { EditedArchive } from '../editedArchive';
import { newContent, type EditReport } from '../edits';
import { Workspace } from '../workspace';
import { adopt, Draft, hashesOf, itemFor, putEdit } from './draft';

const workOn = ({ game, name }: EditedArchive, changes: FileChange[]): PendingWork & { game: GameId } => ({
  game: game.id,
  archiveName: name,
  otherArchives: [],
  changes,
});

/** Of `paths`, those that hold just what the game's rules make of the other files, after these changes. */
export async function followingIn(
  { workspace, opened, job }: Pick<Draft, 'workspace' | 'opened' | 'job'>,
  changes: FileChange[],
  paths: string[],
): Promise<Set<string>> {
  if (paths.length === 0 || !(await opened.game.rules?.())?.default.following) return new Set();
  const locate = workspace.locator(opened.id, { alone: true });
  return new Set(
    await job.runner.run('findFollowing', { ...workOn(opened, changes), paths }, job.signal, locate),
  );
}

export const hasError = (findings: readonly Finding[]): boolean =>
  findings.some(({ level }) => level === 'error');

const changedPaths = ({ opened }: Draft): string[] =>
  opened.changedIds().flatMap((id) => opened.authoredItem(id)?.path ?? []);

/** How the files of one draft differ from those of another. */
async function changesBetween(before: Draft, after: Draft): Promise<FileChange[]> {
  const paths = [...new Set([before, after].flatMap(changedPaths))];
  const pairs = paths.map((path) => [before, after].map(({ opened }) => itemFor(opened, { path })));
  const hashOf = await hashesOf(pairs.flat(), after.job);
  return pairs.flatMap(([from, to]) =>
    hashOf(from) === hashOf(to)
      ? []
      : { from: from?.path, to: to?.path, content: to && ('replaced' as const) },
  );
}

/** The paths of the files that were put into a draft, and are what would be derived. */
export async function derivedPutInto(draft: Draft): Promise<Set<string>> {
  const changes = await changesBetween(Draft.of(draft.workspace, draft.opened, 'none', draft.job), draft);
  return followingIn(
    draft,
    changes,
    changes.flatMap(({ to }) => to ?? []),
  );
}

/**
 * Gives the archive the derived files that `start` has at `paths`, brought up to date with the archive's other files.
 * Only what differs between the two must then be worked out. False, with nothing changed, where that fails too.
 */
export async function deriveFrom(
  start: Draft,
  { paths, replaceable }: Record<'paths' | 'replaceable', ReadonlySet<string>>,
  workspace: Workspace,
  target: EditedArchive,
  report: EditReport,
): Promise<boolean> {
  const { job } = start;
  if (paths.size === 0) return false;
  const merged = Draft.of(workspace, target, 'pending', job);
  const put = (files: IncomingFile[]): Promise<void> =>
    merged.stage(putEdit(files.map((file) => ({ ...file, author: 'import' }))));
  const items = Array.from(paths, (path) => itemFor(start.opened, { path })!);
  // One that was made by hand is not for us to replace.
  const isByHand = ({ path }: Item): boolean => {
    const held = itemFor(merged.opened, { path });
    return Boolean(held?.change) && !replaceable.has(held!.path);
  };

  await put(
    items
      .filter((item) => !isByHand(item))
      .map((item) => ({ path: item.path, content: itemContent(item), size: item.size })),
  );

  const locate: Locate = (wanted, version) => (version ? start : merged).locate(wanted);
  const work = workOn(target, await changesBetween(start, merged));
  const { files, findings } = await job.runner.run('deriveFiles', work, job.signal, locate);
  if (files.length === 0 && hasError(findings)) return false;
  await put(files.map(({ path, bytes }) => ({ path, ...newContent(bytes) })));
  await adopt(workspace, target, merged, report);
  return true;
}
