import type { Job } from '../base/job';
import { fail, ReliquaryError } from '../base/problems';
import { isSpecialName } from '../containers/shared/naming';
import type { Archive } from '../contracts/archive';
import { hasContent, itemOf, pathOf, type Item } from '../contracts/item';
import type { Change, NewContent } from '../operations/edit/changes';
import { stageAdd, stageDelete, stageMoves, stageReplace, stageRevert } from '../operations/edit/stage';
import { nothingStaged, type Staged } from '../operations/edit/staged';
import { stageImport } from '../operations/import/stageImport';
import type { PooledJob } from '../operations/jobs/job';
import { digestItems } from '../operations/verify/verify';
import type { Editable, EditJob } from './editable';
import { newContent, type Edit, type EditReport } from './edits';
import { stateAfter, type FileState } from './history';
import { words } from './words';

type SingleEdit = Exclude<Edit, { kind: 'several' | 'title' }>;
type Replace = Extract<Change, { kind: 'replace' }>;

async function stageContent(
  target: Editable,
  { file, edit, type, options }: Extract<Edit, { kind: 'content' }>,
  { runner, signal }: PooledJob,
): Promise<Staged> {
  const item = target.item(file);
  if (!item || !hasContent(item)) fail(words.fileGone);
  const request = target.requestFor(item);
  const input = { file: { ...request, type, options: { ...request.options, ...options } }, edit };
  const { bytes, others } = await runner.run('applyFileEdit', input, signal, target.locate);
  const typed = (content: Uint8Array): NewContent => ({ ...newContent(content), origin: 'typed' });
  const files = Array.from(others, ([path, content]) => ({ path, ...typed(content) }));
  const staged =
    files.length > 0 ? stageAdd(target.archive, target.history.changes, '', files) : nothingStaged();
  // Half an edit could leave the two files at odds.
  if (staged.problems.length > 0) throw new ReliquaryError(staged.problems[0].problem);
  if (isSpecialName(item.path)) staged.ignored.push(item.path);
  else staged.changes.unshift({ kind: 'replace', id: file, ...typed(bytes) });
  return staged;
}

async function changesFor(target: Editable, edit: SingleEdit, job: PooledJob): Promise<Staged> {
  const { archive, history } = target;
  switch (edit.kind) {
    case 'add':
      return stageAdd(archive, history.changes, edit.folder, edit.files);
    case 'import': {
      const staged = await stageImport(archive, history.changes, edit.files, edit, job);
      for (const change of staged.changes) if ('content' in change) change.origin = 'imported';
      return staged;
    }
    case 'replace':
      return target.item(edit.file)
        ? stageReplace(archive, history.changes, edit.file, edit.content)
        : fail(words.fileGone);
    case 'content':
      return stageContent(target, edit, job);
    case 'move':
      return stageMoves(archive, history.changes, edit.moves);
    case 'delete':
      return stageDelete(edit.files.flatMap((id) => target.item(id) ?? []));
    case 'revert':
      return stageRevert(archive, history.changes, edit.files);
  }
}

/** The replacements whose bytes are those that the archive has. */
async function restorationsAmong(
  { archive, history }: Editable,
  changes: readonly Change[],
  job: PooledJob,
): Promise<Set<Change>> {
  const pairs = changes.flatMap((change): [Replace, Item, Item][] => {
    const entry = archive.entries[change.id];
    if (change.kind !== 'replace' || entry?.role !== 'file' || entry.problem) return [];
    // An import has compared each file with what it replaces.
    if (change.origin === 'imported' && !history.stateOf(change.id).some(({ kind }) => kind !== 'rename'))
      return [];
    const original = itemOf(archive, entry);
    const mayEqual = entry.size === change.size || entry.needsSurvey;
    return mayEqual ? [[change, original, { ...original, content: change.content, size: change.size }]] : [];
  });
  if (pairs.length === 0) return new Set();
  const digests = await digestItems(
    pairs.flatMap(([, ...items]) => items),
    true,
    job,
  );
  const isEqual = ([, ...items]: (typeof pairs)[number]): boolean => {
    const [first, second] = items.map((item) => digests.get(item)!);
    return !first.problem && !second.problem && first.md5 === second.md5 && first.crc32 === second.crc32;
  };
  return new Set(pairs.filter(isEqual).map(([change]) => change));
}

/** An extraction can be older than an edit that was made here, and importing it must not undo that edit unasked. */
function wouldWipe(state: FileState, isOriginal: boolean): boolean {
  return state.some((change) =>
    'content' in change
      ? change.origin === 'typed' || (isOriginal && change.origin !== 'imported')
      : isOriginal && change.kind === 'delete',
  );
}

async function withOwnBytes(
  target: Editable,
  changes: readonly Change[],
  report: EditReport,
  job: Job,
): Promise<Change[]> {
  const arriving = changes.filter((change) => 'content' in change);
  if (!target.vault || arriving.length === 0) return [...changes];
  const previous = arriving.map(({ id, origin }) =>
    origin === 'typed' ? target.item(id)?.content : undefined,
  );
  const taken = await target.vault.take(
    arriving.map(({ content }) => content),
    previous,
    job,
  );
  const outcomes = new Map(arriving.map((change, index) => [change, taken[index]]));
  return changes.flatMap((change): Change[] => {
    if (!('content' in change)) return [change];
    const outcome = outcomes.get(change)!;
    if (!outcome.problem) return [{ ...change, ...outcome }];
    report.problems.push({
      path: change.kind === 'add' ? change.path : target.item(change.id)!.path,
      problem: outcome.problem,
    });
    return [];
  });
}

/** Puts an edit into the step that is under way, and adds what it did to `report`. */
export async function stageEdit(
  target: Editable,
  edit: Edit,
  report: EditReport,
  job: EditJob,
): Promise<void> {
  const { archive, history } = target;
  if (edit.kind === 'several') {
    for (const part of edit.edits) await stageEdit(target, part, report, job);
    return;
  }
  if (edit.kind === 'title')
    return history.setTitle(edit.title === storedTitleOf(archive) ? undefined : edit.title);

  let staged = await changesFor(target, edit, job);
  if ((edit.kind === 'add' || edit.kind === 'import' || edit.kind === 'replace') && !edit.asIs)
    staged = await (await import('./converting')).withConversions(target, edit, staged, report, job);
  report.unchanged += staged.unchanged;
  report.ignored = report.ignored.concat(staged.ignored);
  report.problems = report.problems.concat(staged.problems);

  const restorations = await restorationsAmong(target, staged.changes, job);
  const overwrite = edit.kind !== 'import' || edit.overwrite === 'all' ? undefined : new Set(edit.overwrite);
  const isHeldBack = (change: Change): boolean => {
    const [{ id }, isOriginal] = [change, restorations.has(change)];
    if (
      !overwrite ||
      overwrite.has(id) ||
      change.kind !== 'replace' ||
      !wouldWipe(history.stateOf(id), isOriginal)
    )
      return false;
    report.heldBack.push({ id, path: target.item(id)!.path, isOriginal });
    return true;
  };
  const allowed = staged.changes.filter((change) => !isHeldBack(change));
  const changes = await withOwnBytes(
    target,
    allowed.filter((change) => !restorations.has(change)),
    report,
    job,
  );

  for (const change of changes.concat(allowed.filter((each) => restorations.has(each)))) {
    const [before, entry] = [history.stateOf(change.id), archive.entries[change.id]];
    const isNoChange =
      restorations.has(change) || (change.kind === 'rename' && entry && change.path === pathOf(entry));
    const after = stateAfter(before, change).filter((part) => !isNoChange || part !== change);
    if (before.length + after.length === 0) report.unchanged++;
    else {
      history.setState(change.id, after);
      report.counts[change.kind]++;
      report.firstId ??= change.id;
    }
  }
}

/** Undefined for an archive that has no place for one. */
export function storedTitleOf(archive: Archive): string | undefined {
  return archive.facts().find(({ label }) => label === 'mapTitle')?.value as string | undefined;
}
