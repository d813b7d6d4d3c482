import type { Job } from '../base/job';
import { localeTag } from '../base/locales';
import { extensionOf } from '../base/paths';
import type { Problem } from '../base/problems';
import { isSpecialName } from '../containers/shared/naming';
import {
  contentOf,
  noteLearnt,
  type Entry,
  type Fact,
  type NameSource,
  type Recorded,
} from '../contracts/archive';
import type { ContainerId } from '../contracts/container';
import type { GameId } from '../contracts/game';
import {
  hasContent,
  isNameless,
  itemContent,
  itemOf,
  itemProblem,
  typeOf,
  type ChangeKind,
  type Item,
} from '../contracts/item';
import type { FileRequest } from '../contracts/locate';
import type { SourceRef } from '../contracts/sourceRef';
import { isTyped } from '../operations/edit/changes';
import { recordSurvey } from '../operations/jobs/survey';
import { currentListing, derive } from './deriving';
import { EditedArchive, storedTitleOf, type DocumentId, type Settings } from './editedArchive';
import { contentKeyOf, type Edit } from './edits';
import { contentIn } from './history';
import type { Tally } from './listing';
import { Workspace } from './workspace';

/** A file's content and where it stands: all that a viewer needs. */
export interface FileHandle extends FileRequest {
  documentId: DocumentId;
  id: number;
  size: number;
}

export interface FileDescription extends FileHandle {
  /** Changes whenever the content may have. */
  contentKey: string;
  /** As an extension, told from the content first. */
  type: string;

  /** The archive's own content, where a pending change replaces it. */
  original?: SourceRef;
  editable: boolean;
  /** Its content was last changed by an edit here. */
  typed: boolean;
  nameless: boolean;
  problem?: Problem;
  change?: ChangeKind;
  saved?: boolean;
  origin?: DocumentId;
  hides: { origin?: DocumentId; content: SourceRef }[];
  entry?: Pick<Entry, 'name' | 'storedSize' | 'codec' | 'offset' | 'role' | 'shadowed'> & {
    nameSource?: NameSource;
    locale: string;
    recorded: Recorded;
    facts: Fact[];
  };
}

export function handleOf(workspace: Workspace, documentId: DocumentId, item: Item): FileHandle {
  return { ...workspace.requestFor(item), documentId, id: item.id, size: item.size };
}

/** Also reads the file's start, which may correct its row. */
export async function describe(
  workspace: Workspace,
  input: { id: DocumentId; file: number },
  { signal }: Job,
): Promise<FileDescription | undefined> {
  const opened = workspace.findArchive(input.id);
  // What the user has typed shows at once, and need not wait for the files that follow from it.
  const typed = Boolean(opened && isTyped(contentIn(opened.stateOf(input.file))));
  if (!opened) await currentListing(workspace, input.id);
  else if (!typed || opened.isDerived(input.file)) await derive(workspace, opened);
  const item = workspace.listing(input.id).item(input.file);
  if (!item) return undefined;
  const { archive, entry } = item;
  const handle = handleOf(workspace, input.id, item);
  const known = itemProblem(item);
  const extensions = [isNameless(item) ? '' : extensionOf(item.path)];
  const [survey] = known
    ? [{ problem: known }]
    : await workspace
        .pooled()
        .runner.run('surveyContents', { contents: [handle.content], extensions }, signal);
  const listedType = typeOf(item);
  recordSurvey(item, survey);
  if (typeOf(item) !== listedType) noteLearnt(archive);

  return {
    ...handle,
    ...(survey.problem
      ? { type: typeOf(item), problem: survey.problem }
      : { type: survey.type, size: survey.size }),
    original: item.content && entry && contentOf(archive, entry),
    contentKey: contentKeyOf(input.id, item),
    saved: item.change && opened?.isSaved(item.id),
    editable: opened !== undefined && hasContent(item) && !isSpecialName(entry?.name),
    typed,
    nameless: isNameless(item),
    change: item.change,
    origin: workspace.ownerOf(item).id,
    hides: (item.hides ?? []).map((hidden) => ({
      origin: workspace.ownerOf(hidden).id,
      content: itemContent(hidden),
    })),
    entry: entry && {
      name: entry.name,
      nameSource: entry.nameSource,
      storedSize: entry.storedSize,
      codec: entry.codec,
      offset: entry.offset,
      role: entry.role,
      shadowed: entry.shadowed,
      locale: localeTag(entry.locale),
      recorded: archive.recorded(entry),
      facts: archive.entryFacts(entry),
    },
  };
}

export interface ArchiveSummary {
  /** An inner archive's follows its file's. */
  name: string;
  container: ContainerId;
  game: GameId;
  /** Going by its files alone. */
  detectedGame: GameId;
  settings: Settings;
  /** No name can be missing, so there are none to recover or to write. */
  storesNames: boolean;
  /** Its files belong to no archive. */
  loose?: boolean;
  /** It takes no patch archive. */
  isMap: boolean;
  guessesNames: boolean;
  fileSize: number;
  facts: Fact[];
  /** What is read from: the opened file, or a copy of it. */
  ref: SourceRef;
  /** With any pending change, where the archive has a place for one. */
  title?: string;
  history: { position: number; length: number; changed: number; unsaved: number };
  oddities: readonly Problem[];
  faults: readonly Problem[];
}

export interface Summary extends Tally {
  archive?: ArchiveSummary;
}

export function summarize(workspace: Workspace, { id }: { id: DocumentId }): Summary {
  const { tally } = workspace.listing(id);
  const summary = { ...tally, changes: { ...tally.changes } };
  const opened = workspace.findArchive(id);
  if (!opened) return summary;
  const {
    archive,
    game,
    settings,
    counts,
    file: { history },
  } = opened;
  const { container, source, oddities, faults } = archive;
  return {
    ...summary,
    archive: {
      name: opened.name,
      container: container.id,
      game: game.id,
      detectedGame: opened.detectedGame.id,
      settings,
      storesNames: container.names.stored,
      loose: container.loose,
      isMap: archive.mapGame !== undefined,
      guessesNames: archive.guessName !== undefined,
      fileSize: source.size,
      facts: archive.facts(),
      ref: archive.ref,
      title: opened.newTitle ?? storedTitleOf(archive),
      history: {
        position: history.position,
        length: history.steps.length,
        ...counts,
      },
      oddities,
      faults,
    },
  };
}

export interface PendingChange {
  /** Unique in the list. */
  key: string;
  /** Takes it back. A derived file has none: it follows from the other changes. */
  revert?: Edit;
  path: string;
  change: ChangeKind;
  /** Where it was before a rename. */
  formerPath?: string;
  saved: boolean;
  /** As an extension. */
  type: string;
  /** Absent for an added file. */
  before?: FileHandle;
  /** Absent for a deleted one. */
  after?: FileHandle;
}

export interface ChangeList {
  files: PendingChange[];
  /** `path` is that of the inner archive whose title it is. */
  titles: { path: string; from: string; to: string; revert: Edit }[];
}

async function changesIn(workspace: Workspace, opened: EditedArchive): Promise<ChangeList> {
  const [from = '', to] = [storedTitleOf(opened.archive), opened.newTitle];
  const list: ChangeList = {
    files: [],
    titles: to === undefined ? [] : [{ path: '', from, to, revert: { kind: 'title', title: from } }],
  };
  for (const file of opened.changedIds()) {
    const item = opened.item(file)!;
    const { path, change, entry } = item;
    const original = entry && itemOf(opened.archive, entry);
    const isOwn = opened.stateOf(file).length > 0;
    if (isOwn || opened.isDerived(file))
      list.files.push({
        key: `${opened.id}/${file}`,
        revert: isOwn ? { kind: 'revert', files: [file] } : undefined,
        path,
        change: change!,
        type: typeOf(item),
        formerPath: original?.path === path ? undefined : original?.path,
        saved: opened.isSaved(file),
        before: original && handleOf(workspace, opened.id, original),
        after: change === 'deleted' ? undefined : handleOf(workspace, opened.id, item),
      });
    if (!opened.hasInnerChanges(file)) continue;
    const { files, titles } = await changesIn(workspace, await opened.openInner(file));
    const inside = (edit: Edit): Edit => ({ kind: 'inside', file, edit });
    const placed = (inner: string): string => (inner ? `${path} › ${inner}` : path);
    for (const each of files)
      list.files.push({ ...each, path: placed(each.path), revert: each.revert && inside(each.revert) });
    for (const each of titles)
      list.titles.push({ ...each, path: placed(each.path), revert: inside(each.revert) });
  }
  return list;
}

/** With those of inner archives, and the files that follow from them. */
export async function pendingChanges(workspace: Workspace, { id }: { id: DocumentId }): Promise<ChangeList> {
  await currentListing(workspace, id);
  return changesIn(workspace, workspace.archive(id));
}

/** For a pause in the editing, so that the tree shows the derived files too. It packs no inner archive. */
export async function deriveAll(workspace: Workspace): Promise<void> {
  for (const opened of workspace.archives)
    if (!opened.changedIds().some((id) => opened.hasInnerChanges(id))) await derive(workspace, opened);
}
