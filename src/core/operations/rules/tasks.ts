import { extensionOf } from '../../base/paths';
import { followedBy, problem, toLocalProblem, type Problem } from '../../base/problems';
import type { GameId } from '../../contracts/game';
import type { FileRequest, Locate, TaskContext } from '../../contracts/locate';
import {
  warned,
  type DerivedFile,
  type Finding,
  type PendingWork,
  type Rules,
  type Snapshot,
} from '../../contracts/rules';
import type { SourceRef } from '../../contracts/sourceRef';
import type { ViewKind } from '../../contracts/views';
import type { DecodedPicture } from '../../contracts/views/picture';
import { image } from '../../filetypes/image';
import { OpenFile } from '../../filetypes/openFile';
import { fileTypeOf } from '../../filetypes/registry';
import { gameById } from '../../games/registry';
import { openRequest, resolverOver } from '../files/openRequest';
import { readAsset } from '../files/readAsset';
import { unread } from './findings';
import { words } from './words';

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

export async function auditArchive(request: SnapshotRequest, context: TaskContext): Promise<Finding[]> {
  const { audits = [], snapshot } = await rulesOver(request, context);
  return (await Promise.all(audits.map((audit) => audit(snapshot)))).flat();
}

export interface JudgedFile extends FileRequest {
  original?: SourceRef;
  /** The view that it must decode to. */
  view?: ViewKind;
}

/** These say what Reliquary cannot read, and nothing of the game. */
const OUR_LIMITS = new Set([
  'needsBrowser',
  'otherRecords',
  'soundTooLong',
  'tooManyCells',
  'tooManyRows',
  'tableTextTooLong',
]);

/** A model names its other parts, and what is said of those names knows which archives are not open. */
const LACKS_PART = 'shapeMissing';

const undecodable = (cause: Problem): Finding => warned(followedBy(problem(words.undecodable), cause));

async function decodingFault(file: OpenFile, view: ViewKind): Promise<Finding | undefined> {
  const { extension, path } = file.context;
  // Games tell their own formats apart by content, but a PNG is none of them.
  const isPicture = file.type === image && fileTypeOf(extensionOf(path)) !== image;
  // Some sounds are handed to the browser unread, so a page of text would pass for one.
  if (isPicture || (view === 'sound' && file.type?.kind === 'text'))
    return undecodable(problem(words.holdsOtherType, { type: extension.toUpperCase() }));
  try {
    const decoded = await file.decode(view);
    const damage = view === 'picture' && (decoded as DecodedPicture).warning;
    return damage ? warned(damage) : undefined;
  } catch (error) {
    const cause = toLocalProblem(error);
    if (cause.code === LACKS_PART) return warned(cause);
    return OUR_LIMITS.has(cause.code)
      ? { level: 'notChecked', problem: followedBy(problem(words.notDecoded), cause) }
      : undecodable(cause);
  }
}

async function judge({ original, view, ...request }: JudgedFile, locate: Locate): Promise<Finding[]> {
  // Textures and palettes take long to read, so other files are offered only to one that fails without them.
  let hasAsked = false;
  const file = await openRequest(request, async () => {
    hasAsked = true;
    return [];
  });
  let fault = view && (await decodingFault(file, view));
  if (fault && hasAsked) fault = await decodingFault(await openRequest(request, locate), view!);
  if (fault?.problem.code === words.undecodable.code) return [fault];
  return [
    ...(fault && fault.problem.code !== LACKS_PART ? [fault] : []),
    ...(await file.check(async () => original && readAsset(original))),
  ];
}

/** The findings of each file by itself. */
export async function judgeFiles(
  { files }: { files: JudgedFile[] },
  { signal, locate }: TaskContext,
): Promise<Finding[][]> {
  const findings: Finding[][] = [];
  for (const file of files) {
    signal.throwIfAborted();
    findings.push(await judge(file, locate).catch((error: unknown) => [unread(toLocalProblem(error))]));
  }
  return findings;
}
