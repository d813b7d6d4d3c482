import type { Job } from '../base/job';
import { fail, problem, refuse } from '../base/problems';
import { isSpecialName } from '../containers/shared/naming';
import { hasContent, itemOf, pathOf, type Item } from '../contracts/item';
import type { EditedFile } from '../filetypes/openFile';
import { isTyped, TITLE, type Change } from '../operations/edit/changes';
import { equalPairs } from '../operations/edit/equalPairs';
import { stageAdd, stageDelete, stageMoves, stageRevert } from '../operations/edit/stage';
import type { Staged } from '../operations/edit/staged';
import type { PooledJob } from '../operations/jobs/job';
import { derive } from './deriving';
import { EditedArchive, storedTitleOf, type DocumentId, type Settings } from './editedArchive';
import {
  contentKeyOf,
  emptyReport,
  newContent,
  type Command,
  type CommandOptions,
  type Edit,
  type EditJob,
  type EditReport,
} from './edits';
import { contentIn, stateAfter, withBase } from './history';
import { editsForTexts } from './texts';
import { words } from './words';
import { Workspace } from './workspace';

type SingleEdit = Exclude<Edit, { kind: 'several' | 'title' | 'texts' | 'inside' | 'mods' }>;
type Replace = Extract<Change, { kind: 'replace' }>;

function presentItem(target: EditedArchive, file: number): Item {
  const item = target.item(file);
  return item && hasContent(item) ? item : fail(words.fileGone);
}

/** The files that an editor wrote, by path or by id. */
function stageWritten(
  target: EditedArchive,
  files: EditedFile['others'],
  author: 'editor' | 'translation',
): Staged {
  const written = Array.from(files, ([file, content]) => ({ file, ...newContent(content), author }) as const);
  const staged = stageAdd(
    target,
    '',
    written.flatMap(({ file: path, ...rest }) => (typeof path === 'string' ? { path, ...rest } : [])),
  );
  for (const { file: id, ...rest } of written)
    if (typeof id === 'number') staged.changes.push({ kind: 'replace', id, ...rest });
  // Half an edit could leave the two files at odds.
  refuse(staged.problems[0]?.problem);
  return staged;
}

async function stageContent(
  workspace: Workspace,
  target: EditedArchive,
  { file, edit, type, options, expects }: Extract<Edit, { kind: 'content' }>,
  { runner, signal }: PooledJob,
): Promise<Staged> {
  // A translation is made of the user's text, and any other edit of what the viewer shows.
  const isTranslation = edit.kind === 'texts';
  if (!isTranslation && target.isDerived(file)) await derive(workspace, target);
  const item = (isTranslation && target.authoredItem(file)) || presentItem(target, file);
  if (expects !== undefined && expects !== contentKeyOf(target.id, item)) fail(words.fileChanged);
  const request = workspace.requestFor(item);
  const input = { file: { ...request, type, options: { ...request.options, ...options } }, edit };
  const { bytes, others } = await runner.run('applyFileEdit', input, signal, workspace.locator(target.id));
  const author =
    isTranslation && contentIn(target.stateOf(file))?.author !== 'editor' ? 'translation' : 'editor';
  const staged = stageWritten(target, others, author);
  if (isSpecialName(item.path)) staged.ignored.push(item.path);
  else staged.changes.unshift({ kind: 'replace', id: file, ...newContent(bytes), author });
  return staged;
}

/** A derived file follows from other changes, so there is nothing of the user's in it to take back. */
function withoutDerived(
  target: EditedArchive,
  ids: number[],
  stage: (items: Item[]) => Staged,
  isRevert = false,
): Staged {
  const items = ids.flatMap((id) => target.item(id) ?? []);
  const isFixed = ({ id, entry }: Item): boolean =>
    target.isDerived(id) && target.stateOf(id).length === 0 && (isRevert || !entry);
  const staged = stage(items.filter((item) => !isFixed(item)));
  if (staged.changes.length === 0)
    for (const { path } of items.filter(isFixed))
      staged.problems.push({ path, problem: problem(words.isDerived) });
  return staged;
}

async function changesFor(
  workspace: Workspace,
  target: EditedArchive,
  edit: SingleEdit,
  report: EditReport,
  job: EditJob,
): Promise<Staged> {
  switch (edit.kind) {
    case 'add':
    case 'import':
    case 'replace': {
      if (edit.kind !== 'add' || !edit.asIs)
        return (await import('./importing')).stageArriving(workspace, target, edit, report, job);
      const files = edit.files.map((file) => ({
        ...file,
        author: file.author ?? 'user',
        isExact: file.isExact ?? true,
      }));
      return stageAdd(target, edit.folder, files);
    }
    case 'content':
      return stageContent(workspace, target, edit, job);
    case 'objects':
      return stageWritten(
        target,
        await (await import('./objects')).filesForObjects(workspace, target, edit),
        'editor',
      );
    case 'move':
      return withoutDerived(
        target,
        edit.moves.map(({ id }) => id),
        (items) => {
          const ids = new Set(items.map(({ id }) => id));
          return stageMoves(
            target,
            edit.moves.filter(({ id }) => ids.has(id)),
          );
        },
      );
    case 'delete':
      return withoutDerived(target, edit.files, stageDelete);
    case 'revert':
      return withoutDerived(target, edit.files, (items) => stageRevert(target, items), true);
  }
}

/** The ids of the files whose replacements have the bytes that the archive has. */
async function restorationsAmong(
  target: EditedArchive,
  changes: readonly Change[],
  job: PooledJob,
): Promise<Set<number>> {
  const { archive } = target;
  const mayRestore = (change: Change): change is Replace => {
    const entry = archive.entries[change.id];
    return change.kind === 'replace' && entry?.role === 'file' && !entry.problem;
  };
  const pairs = changes.filter(mayRestore).map(({ id, content, size }) => {
    const original = itemOf(archive, archive.entries[id]);
    return [original, { ...original, content, size }] as const;
  });
  return new Set((await equalPairs(pairs, job)).map(([{ id }]) => id));
}

async function withOwnBytes(
  target: EditedArchive,
  changes: readonly Change[],
  report: EditReport,
  job: Job,
): Promise<Change[]> {
  const [{ vault }, arriving] = [target.file, changes.filter((change) => 'content' in change)];
  if (!vault || arriving.length === 0) return [...changes];
  const previous = arriving.map((change) => (isTyped(change) ? target.item(change.id)?.content : undefined));
  const taken = await vault.take(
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

function applyChange(target: EditedArchive, staged: Change, isOriginal: boolean, report: EditReport): void {
  const { id, kind } = staged;
  const [before, entry] = [target.stateOf(id), target.archive.entries[id]];
  // A file that was only derived so far becomes the user's.
  const isTakenOver = kind === 'replace' && !entry && before.length === 0;
  const change = withBase(
    isTakenOver ? { ...staged, kind: 'add', path: target.item(id)!.path } : staged,
    before,
  );
  const isNoChange = isOriginal || (change.kind === 'rename' && entry && change.path === pathOf(entry));
  const after = stateAfter(before, change).filter((part) => !isNoChange || part !== change);
  if (before.length + after.length === 0 && (kind === 'rename' || !target.hasInnerChanges(id)))
    report.unchanged++;
  else if (kind !== 'title') {
    target.setState(id, after, { keepsInner: kind === 'rename' });
    report.counts[kind]++;
    report.firstId ??= id;
  }
}

/** Puts an edit into the step that is under way, and adds what it did to `report`. */
export async function stageEdit(
  workspace: Workspace,
  target: EditedArchive,
  edit: Edit,
  report: EditReport,
  job: EditJob,
): Promise<void> {
  if (edit.kind === 'several' || edit.kind === 'texts') {
    const edits = edit.kind === 'several' ? edit.edits : await editsForTexts(target, edit.changes);
    for (const part of edits) await stageEdit(workspace, target, part, report, job);
    // Translations are made all or none.
    return refuse(edit.kind === 'texts' ? report.problems[0]?.problem : undefined);
  }
  if (edit.kind === 'mods')
    return (await import('./mods/applying')).stageMods(workspace, target, edit, report, job);
  if (edit.kind === 'inside') {
    const { firstId = edit.file } = report;
    await stageEdit(workspace, await target.openInner(edit.file), edit.edit, report, job);
    report.firstId = firstId;
    return;
  }
  if (edit.kind === 'title')
    return target.setState(
      TITLE,
      edit.title === storedTitleOf(target.archive) ? [] : [{ ...edit, id: TITLE }],
    );

  const staged = await changesFor(workspace, target, edit, report, job);
  report.unchanged += staged.unchanged;
  report.ignored = report.ignored.concat(staged.ignored);
  report.problems = report.problems.concat(staged.problems);

  const restored = await restorationsAmong(target, staged.changes, job);
  const isOriginal = ({ kind, id }: Change): boolean => kind === 'replace' && restored.has(id);
  const arriving = await withOwnBytes(
    target,
    staged.changes.filter((change) => !isOriginal(change)),
    report,
    job,
  );
  for (const change of arriving.concat(staged.changes.filter(isOriginal)))
    applyChange(target, change, isOriginal(change), report);
}

/** Commands are carried out in the order in which they were given, each on the result of the one before. */
export function edit(
  workspace: Workspace,
  { id, command, ...options }: { id: DocumentId; command: Command } & CommandOptions,
  job: Job & Pick<EditJob, 'attendant'>,
): Promise<EditReport> {
  const file = workspace.fileOf(id);
  return file.turns.run(async () => {
    job.signal.throwIfAborted();
    const [target, report] = [workspace.archive(id), emptyReport()];
    const { version } = target;
    const { position } = file.history;
    await file.change(
      () =>
        command.kind === 'undo' || command.kind === 'redo'
          ? file.history[command.kind]()
          : stageEdit(workspace, target, command as Edit, report, {
              ...workspace.pooled(job),
              attendant: job.attendant,
            }),
      options,
    );
    report.isElsewhere = target.version === version && file.history.position !== position;
    const edited = command.kind === 'content' && target.item(command.file);
    return edited ? { ...report, contentKey: contentKeyOf(id, edited) } : report;
  });
}

export function configure(
  workspace: Workspace,
  { id, settings }: { id: DocumentId; settings: Settings },
): Promise<void> {
  const [file, target] = [workspace.fileOf(id), workspace.archive(id)];
  return file.turns.run(() =>
    file.change(() => {
      file.settings[target.prefix] = { ...target.settings, ...settings };
      for (const each of file.root.all) each.version++;
    }),
  );
}
