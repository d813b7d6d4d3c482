import type { Job } from '../base/job';
import { baseName, pathKey, withoutExtension } from '../base/paths';
import type { GameId } from '../contracts/game';
import { hasContent, itemContent, itemProblem, pathOf, type Item } from '../contracts/item';
import { noted, type FileChange, type Finding, type PendingWork } from '../contracts/rules';
import type { SaveOptions } from '../contracts/saveTypes';
import type { SavedArchive, SavePlan } from '../contracts/writer';
import { isTyped, type NewContent } from '../operations/edit/changes';
import { readAsset } from '../operations/files/readAsset';
import type { PooledJob } from '../operations/jobs/job';
import { buildSave, reviewedPlan } from '../operations/save/save';
import { EditedArchive, type DocumentId } from './editedArchive';
import { newContent } from './edits';
import { contentIn } from './history';
import { Listing } from './listing';
import { Workspace } from './workspace';

// The start of a save: snapshot and derive. Whatever reads an archive's files derives them first.

/** By archive: the last derivation that was begun, and the last time that it was packed into the one around it. */
const derivations = new WeakMap<
  EditedArchive,
  { version: string; stop: AbortController; done: Promise<Finding[]> }
>();
const packings = new WeakMap<EditedArchive, { version: string; done: Promise<Packing> }>();

interface Packing {
  content?: NewContent;
  findings: Finding[];
}

export function pendingWorkOf(
  workspace: Workspace,
  opened: EditedArchive,
  isAuthored: boolean,
): PendingWork & { game: GameId } {
  const changes = opened.changedIds().flatMap((id): FileChange[] => {
    const item = isAuthored ? opened.authoredItem(id) : opened.item(id);
    if (!item?.change) return [];
    const own = contentIn(opened.stateOf(id));
    const isDerived = !isAuthored && (opened.isDerived(id) || opened.hasInnerChanges(id));
    const content = isDerived
      ? 'derived'
      : own && (isTyped(own) ? 'edited' : own.isExact ? 'exact' : 'replaced');
    return [
      { from: item.entry && pathOf(item.entry), to: hasContent(item) ? item.path : undefined, content },
    ];
  });
  const isMap = opened.archive.mapGame !== undefined;
  return {
    game: opened.game.id,
    archiveName: opened.name,
    otherArchives: workspace.namesBeside(opened),
    isMap,
    changes,
    title: opened.newTitle,
  };
}

/** An archive's settings, and a name for the output: its own, or for a patch one that the game loads on top of it. */
export function saveOptionsOf(
  opened: EditedArchive,
  chosen: Partial<SaveOptions> = {},
  otherArchives: readonly string[] = [],
): SaveOptions {
  const name = baseName(opened.name);
  const given = Object.fromEntries(
    Object.entries(chosen).filter(([, value]) => value !== undefined && value !== ''),
  );
  const stem = withoutExtension(name);
  const patchNames = opened.archive.mapGame ? [] : opened.game.patchNames?.(name, otherArchives);
  const patchName = patchNames?.find((each) => each.toLowerCase() !== name.toLowerCase());
  const fileName = chosen.onlyChanges ? (patchName ?? `${stem}-changes${name.slice(stem.length)}`) : name;
  return { fileName, ...opened.settings, game: opened.game.id, ...given, mapTitle: opened.newTitle };
}

export function findingsOfPlan({ review: { refusals, warnings, notes } }: SavePlan): Finding[] {
  return [
    ...refusals.map(({ path, problem }): Finding => ({
      level: 'error',
      problem,
      at: { path },
      stopsSave: true,
    })),
    ...warnings.map((problem): Finding => ({ level: 'error', problem })),
    ...notes.map(noted),
  ];
}

export async function blobOfSave(saved: SavedArchive, job: Job): Promise<Blob> {
  const parts: Blob[] = [];
  if (!saved.blob) await saved.writeTo(async (bytes) => void parts.push(new Blob([bytes])), job);
  return saved.blob ?? new Blob(parts);
}

/** An inner archive is packed from its base each time, so that edits leave no gaps behind each other. */
async function packInner(workspace: Workspace, inner: EditedArchive): Promise<Packing> {
  await derive(workspace, inner);
  const version = `${inner.version} ${inner.derivations}`;
  async function pack(): Promise<Packing> {
    const plan = await reviewedPlan(inner.archive, inner.items, saveOptionsOf(inner));
    const job = workspace.pooled();
    const blob =
      plan.review.refusals.length > 0 ? undefined : await blobOfSave(await buildSave(plan, job), job);
    return { content: blob && newContent(blob), findings: findingsOfPlan(plan) };
  }
  if (packings.get(inner)?.version !== version) packings.set(inner, { version, done: pack() });
  return packings.get(inner)!.done.catch((error: unknown) => {
    packings.delete(inner);
    throw error;
  });
}

export const inside =
  (path: string) =>
  <Found extends Finding>(finding: Found): Found => ({
    ...finding,
    looseFiles: undefined,
    at: { ...finding.at, path: finding.at ? `${path}/${finding.at.path}` : path },
  });

/** What the game's derivers make, less the files that come out as they are and those that the user has taken over. */
async function gameDerived(
  workspace: Workspace,
  opened: EditedArchive,
  job: PooledJob,
): Promise<{ files: Parameters<EditedArchive['setDerived']>[0]; findings: Finding[] }> {
  if (opened.counts.changed === 0 || !(await opened.game.rules?.())?.default.derivers)
    return { files: [], findings: [] };
  const work = pendingWorkOf(workspace, opened, true);
  const locate = workspace.locator(opened.id, { authored: true });
  const { files, findings } = await job.runner.run('deriveFiles', work, job.signal, locate);
  const taken = new Set(
    work.changes.flatMap(({ from, to, content }) =>
      [from !== to && from, content !== 'edited' && to].flatMap((path) => (path ? pathKey(path) : [])),
    ),
  );
  const kept = [];
  for (const { path, bytes } of files.filter((file) => !taken.has(pathKey(file.path)))) {
    const [found] = workspace.nearestItems(opened.id, path, { alone: true, authored: true });
    const holds = async (item?: Item): Promise<boolean> =>
      item?.size === bytes.length &&
      !itemProblem(item) &&
      (await readAsset(itemContent(item))).every((byte, at) => byte === bytes[at]);
    if (await holds(found?.item)) continue;
    // Content that comes out the same keeps its identity, so that nothing that shows it is read again.
    const shown = opened.listing.itemAt(path);
    const content = (await holds(shown))
      ? { content: shown!.content!, size: shown!.size }
      : newContent(bytes);
    kept.push({ ...content, author: 'derived', path, id: found?.item.id } as const);
  }
  return { files: kept, findings };
}

async function makeDerived(
  workspace: Workspace,
  opened: EditedArchive,
  signal: AbortSignal,
): Promise<Finding[]> {
  const { version } = workspace;
  const made = await gameDerived(workspace, opened, workspace.pooled({ signal, report() {} }));
  const [files, findings] = [[...made.files], [...made.findings]];
  for (const id of opened.changedIds().filter((each) => opened.hasInnerChanges(each))) {
    const { path } = opened.item(id)!;
    const packing = await packInner(workspace, await opened.openInner(id));
    findings.push(...packing.findings.map(inside(path)));
    // Reading it must fail with the reason, and not give the file without its changes.
    const unpackable = { kind: 'unreadable', problem: packing.findings[0]?.problem } as const;
    files.push({ ...(packing.content ?? { content: unpackable, size: 0 }), author: 'derived', path, id });
  }
  if (workspace.version === version) opened.setDerived(files);
  return findings;
}

/** Brings the derived files and the packed inner archives up to date. It does not hold edits up, but starts again. */
export async function derive(workspace: Workspace, opened: EditedArchive): Promise<Finding[]> {
  for (;;) {
    const { version } = workspace;
    let last = derivations.get(opened);
    if (last?.version !== version) {
      last?.stop.abort();
      const stop = new AbortController();
      derivations.set(opened, (last = { version, stop, done: makeDerived(workspace, opened, stop.signal) }));
    }
    try {
      const findings = await last.done;
      if (workspace.version === version) return findings;
    } catch (error) {
      if (derivations.get(opened) === last) derivations.delete(opened);
      if (workspace.version === version) throw error;
    }
  }
}

/** A listing with all the edits that were asked for so far, and all that follows from them. */
export async function currentListing(workspace: Workspace, id: DocumentId): Promise<Listing> {
  for (const member of workspace.view(id)?.members ?? [id]) {
    await workspace.fileOf(member).turns.drained();
    await derive(workspace, workspace.archive(member));
  }
  return workspace.listing(id);
}
