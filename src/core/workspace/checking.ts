import { MiB } from '../base/bytes';
import type { Job } from '../base/job';
import { pathKey } from '../base/paths';
import { inEnglish, problem } from '../base/problems';
import { hasContent, type Item } from '../contracts/item';
import { warned, type FileChange, type Finding, type Fix, type PendingWork } from '../contracts/rules';
import type { PooledJob } from '../operations/jobs/job';
import { inlineRunner } from '../operations/jobs/tasks';
import { folded, LEVELS, oldAmong } from '../operations/rules/findings';
import { words } from '../operations/rules/words';
import { currentListing, derive, inside, pendingWorkOf } from './deriving';
import { EditedArchive, type DocumentId } from './editedArchive';
import { contentKeyOf, newContent, type Edit } from './edits';
import { inspect, possibleUsers, type Allowance, type Inspected, type Remedy } from './fileFindings';
import { Listing } from './listing';
import { differencesOf, Side } from './sides';
import { Workspace } from './workspace';

// Will it load? Everything is asked of the archive as it is and of its original, and what both have is old.

/** A finding as the job gives it. */
export interface Checked extends Omit<Inspected, 'fix'> {
  /** The original had it too. */
  isOld?: boolean;
  /** Its file, where that exists. The archive may be a map that has no tab yet. */
  target?: { id: DocumentId; file: number };
}

export interface CheckRequest {
  id: DocumentId;
  /** Also gives what the original had, which takes reading every file. */
  all?: boolean;
  /** The original, from `openAside`, if that is not the file as it was opened. */
  base?: EditedArchive;
}

interface Run {
  all?: boolean;
  saving?: PendingWork['saving'];
  allowed?: Allowance;
  job: PooledJob;
}

/** Enough for what is changed by hand. Decoding an import of thousands of files takes far longer than saving it. */
const AT_A_SAVE: Allowance = { files: 200, bytes: 32 * MiB };
/** More than any map has in models, tables and scripts. */
const FOR_USERS: Allowance = { files: 4000, bytes: 128 * MiB };

const lastAudits = new WeakMap<Listing, { key: string; findings: Finding[] }>();

async function audited(
  side: Side,
  before: Side | undefined,
  pending: Pick<PendingWork, 'changes' | 'saving' | 'title'>,
  { signal }: Job,
): Promise<Finding[]> {
  const { workspace, listing, opened } = side;
  if (!(await opened.game.rules?.())?.default.audits) return [];
  const work = {
    ...pending,
    game: opened.game.id,
    archiveName: opened.name,
    otherArchives: workspace.namesBeside(workspace.archive(side.rootId)),
    isMap: opened.archive.mapGame !== undefined,
  };
  const [key, { version }] = [JSON.stringify(work) + side.state, workspace];
  const isComparable = before?.opened === opened;
  if (isComparable && lastAudits.get(listing)?.key === key) return lastAudits.get(listing)!.findings;
  const findings = await (workspace.host.checkRunner ?? inlineRunner).run(
    'auditArchive',
    work,
    signal,
    side.locator(before),
  );
  if (isComparable && workspace.version === version) lastAudits.set(listing, { key, findings });
  return findings;
}

function remedyOf(side: Side, fix: Fix, item?: Item): Remedy {
  const edit: Edit =
    'files' in fix
      ? {
          kind: 'add',
          folder: '',
          asIs: true,
          files: fix.files.map(({ path, bytes }) => ({ path, ...newContent(bytes) })),
        }
      : {
          kind: 'content',
          file: item!.id,
          edit: fix.edit,
          expects: side.opened.id === side.documentId ? contentKeyOf(side.documentId, item!) : undefined,
        };
  return { label: fix.label, edit: side.fromRoot(edit) };
}

function placed(side: Side, { fix, ...finding }: Inspected, isOld: boolean): Checked {
  const [item] = finding.at ? side.own(finding.at.path) : [];
  const remedy = finding.remedy ?? (fix && remedyOf(side, fix, item));
  return { ...finding, isOld, remedy, target: item && { id: side.documentId, file: item.id } };
}

/** `around` is what differs in the campaign that it lies in. */
async function checkSide(
  now: Side,
  before: Side | undefined,
  around: readonly FileChange[],
  run: Run,
): Promise<Checked[]> {
  const { all, saving, allowed, job } = run;
  const { workspace, opened } = now;
  const derived = opened.counts.changed > 0 ? await derive(workspace, opened) : [];
  const { changes, touched } = await differencesOf(now, before, job);
  const isMap = ({ from = '', to = from }: FileChange): boolean =>
    Boolean(opened.game.innerArchives?.test(to));
  const shared = [...around, ...changes.filter((change) => !isMap(change))];
  if (!all && !saving && changes.length + around.length === 0) return [];

  const formerPaths = new Map(changes.flatMap(({ from, to }) => (from && to ? [[pathKey(to), from]] : [])));
  const formerPath = (path: string): string => formerPaths.get(pathKey(path)) ?? path;
  const vacated = shared.flatMap(({ from, to = '' }) => (from && pathKey(from) !== pathKey(to) ? from : []));
  const users = all ? [] : possibleUsers(now, vacated, FOR_USERS);
  const [ofWhole, ofFiles] = await Promise.all([
    audited(now, before, { changes, saving, title: opened.newTitle }, job),
    inspect(now, { files: all ? now.files : touched, users: users ?? [], before, allowed }, job),
  ]);
  const faults = ({ opened: { archive } }: Side): Finding[] => (all ? archive.faults.map(warned) : []);
  const found = [...faults(now), ...ofWhole, ...ofFiles];

  let old = new Set<Finding>();
  if (before && changes.length + around.length === 0 && !saving) old = new Set(found);
  else if (before && found.length > 0) {
    const paths = new Set(ofFiles.flatMap(({ at }) => (at ? formerPath(at.path) : [])));
    const files = [...paths].flatMap((path) => before.listing.itemsAt(path));
    const original = await Promise.all([
      faults(before),
      ofWhole.length > 0 ? audited(before, before, { changes: [] }, job) : [],
      inspect(before, { files, users: [], allowed }, job),
    ]);
    old = oldAmong(found, original.flat(), formerPath);
  }

  const unsearched: Finding[] = users
    ? []
    : [{ level: 'notChecked', problem: problem(words.usersPassedOver) }];
  // What keeps a table from being compiled also keeps it from being checked.
  const sayingOf = ({ problem: said, at }: Finding): string =>
    JSON.stringify([inEnglish(said), at?.path, at?.row, at?.column]);
  const said = new Set(derived.map(sayingOf));
  const fresh = found.filter((finding) => said.size === 0 || !said.has(sayingOf(finding)));
  let findings = [...derived, ...fresh, ...unsearched].map((finding) =>
    placed(now, finding, old.has(finding)),
  );
  const maps = all || shared.length > 0 ? now.listing.matching(opened.game.innerArchives ?? /^$/) : [];
  for (const item of new Set([...maps, ...touched].filter((each) => hasContent(each) && now.isInner(each)))) {
    const [former] = before?.own(formerPath(item.path)) ?? [];
    const [inner, innerBefore] = [await now.inner(item), former && (await before!.inner(former))];
    const ofInner = inner
      ? await checkSide(inner, innerBefore, shared, { ...run, saving: undefined })
      : [
          {
            ...placed(
              now,
              { ...warned(problem(words.mapUnopenable)), at: { path: item.path } },
              Boolean(former && !innerBefore),
            ),
          },
        ];
    findings = findings.concat(inner ? ofInner.map(inside(item.path)) : ofInner);
  }
  return findings;
}

async function checkArchive(
  workspace: Workspace,
  opened: EditedArchive,
  base: CheckRequest['base'],
  run: Run,
): Promise<Checked[]> {
  const now = Side.of(workspace, opened);
  const before = base ? new Side(workspace, now.rootId, base, true) : await now.original();
  const around = now.layers
    .slice(1)
    .flatMap((outer) =>
      pendingWorkOf(workspace, outer.opened, false).changes.filter(({ content }) => content !== 'derived'),
    );
  const findings = await checkSide(now, before, around, run);
  return folded(findings, ({ at, isOld }) => [at?.path, isOld]).toSorted(
    (a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level),
  );
}

/** The gravest first. It holds up no edit, but starts again after one. */
export async function check(
  workspace: Workspace,
  { id, all, base }: CheckRequest,
  context: Job,
): Promise<Checked[]> {
  const job = { ...workspace.pooled(context), runner: workspace.host.checkRunner ?? workspace.host.runner };
  for (;;) {
    await currentListing(workspace, id);
    const { version } = workspace;
    const findings = await checkArchive(workspace, workspace.archive(id), base, { all, job });
    if (workspace.version === version) return findings.filter(({ isOld }) => all || !isOld);
  }
}

/** With those of the old findings that came up on the way. Call it in turn. */
export function checkForSave(
  workspace: Workspace,
  opened: EditedArchive,
  saving: PendingWork['saving'],
  job: PooledJob,
): Promise<Checked[]> {
  return checkArchive(workspace, opened, undefined, { saving, allowed: AT_A_SAVE, job });
}
