import { toLocalProblem } from '../../base/problems';
import type { GameId } from '../../contracts/game';
import type { FileRequest, TaskContext } from '../../contracts/locate';
import type { DerivedFile, Finding, PendingWork, Rules, Snapshot } from '../../contracts/rules';
import type { SourceRef } from '../../contracts/sourceRef';
import { gameById } from '../../games/registry';
import { openRequest, resolverOver } from '../files/openRequest';
import { readAsset } from '../files/readAsset';

interface SnapshotRequest extends PendingWork {
  game: GameId;
}

async function rulesOver(
  request: SnapshotRequest,
  { locate, signal }: TaskContext,
): Promise<Rules & { snapshot: Snapshot }> {
  const game = gameById(request.game);
  const [resolve, original, before, elsewhere] = (
    [undefined, 'original', 'before', 'elsewhere'] as const
  ).map((version) => resolverOver((wanted) => locate(wanted, version)));
  const snapshot = { ...request, game, resolve, original, before, elsewhere, signal };
  return { ...(await game.rules?.())?.default, snapshot };
}

export async function findFollowing(
  request: SnapshotRequest & { paths: string[] },
  context: TaskContext,
): Promise<string[]> {
  const { following, snapshot } = await rulesOver(request, context);
  return following?.(snapshot, request.paths) ?? [];
}

export async function deriveFiles(
  request: SnapshotRequest,
  context: TaskContext,
): Promise<{ files: DerivedFile[]; findings: Finding[] }> {
  const { derivers = [], snapshot } = await rulesOver(request, context);
  const results = await Promise.all(derivers.map((derive) => derive(snapshot)));
  return {
    files: results.flatMap(({ files }) => files),
    findings: results.flatMap(({ findings = [] }) => findings),
  };
}

export async function checkArchive(request: SnapshotRequest, context: TaskContext): Promise<Finding[]> {
  const { checks = [], snapshot } = await rulesOver(request, context);
  return (await Promise.all(checks.map((check) => check(snapshot)))).flat();
}

/** The findings of each file. */
export async function checkFiles(
  { files }: { files: (FileRequest & { original?: SourceRef })[] },
  { signal, locate }: TaskContext,
): Promise<Finding[][]> {
  const findings: Finding[][] = [];
  for (const { original, ...request } of files) {
    signal.throwIfAborted();
    const file = await openRequest(request, locate).catch((error: unknown) => void toLocalProblem(error));
    findings.push((await file?.check(async () => original && readAsset(original))) ?? []);
  }
  return findings;
}
