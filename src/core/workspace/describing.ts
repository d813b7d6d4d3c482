import type { Job } from '../base/job';
import { localeTag } from '../base/locales';
import { extensionOf } from '../base/paths';
import { fail, type Problem } from '../base/problems';
import { uniqueKey } from '../base/uniqueKey';
import { isSpecialName } from '../containers/shared/naming';
import type { Entry, Fact, NameSource, Recorded } from '../contracts/archive';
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
import { recordSurvey } from '../operations/jobs/survey';
import type { DocumentId } from './editedArchive';
import { words } from './words';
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

  /** Reading it showed that its row in the tree is out of date. */
  correctsRow: boolean;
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

/** Unique beyond this thread's life, since the page keeps things by them. */
const contentKeys = new WeakMap<object, string>();

function contentKeyOf(workspace: Workspace, documentId: DocumentId, item: Item): string {
  const { content, entry } = item;
  const origin = `${documentId}:${item.id}:${workspace.idOf(item.archive)}`;
  if (!content) return `${origin}:${entry!.id}`;
  if (!contentKeys.has(content)) contentKeys.set(content, uniqueKey());
  return `${origin}:+${contentKeys.get(content)}`;
}

export interface FileVersion extends Pick<FileDescription, 'contentKey' | 'content'> {
  /** The archive's own content, where a pending change replaces it. */
  original?: SourceRef;
}

/** Reads nothing, and so can be asked before every edit. */
export function versionOf(workspace: Workspace, { id, file }: { id: DocumentId; file: number }): FileVersion {
  const item =
    workspace.archives.get(id)?.item(file) ?? workspace.listing(id).item(file) ?? fail(words.fileGone);
  const { archive, entry, content } = item;
  return {
    contentKey: contentKeyOf(workspace, id, item),
    content: itemContent(item),
    original: content && entry && itemContent(itemOf(archive, entry)),
  };
}

/** Also reads the file's start, which may correct its row. */
export async function describe(
  workspace: Workspace,
  input: { id: DocumentId; file: number },
  { signal }: Job,
): Promise<FileDescription | undefined> {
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
  recordSurvey(item, survey);
  const correctsRow = !item.content && (entry!.size !== item.size || survey.problem !== known);
  if (correctsRow) workspace.touch([item]);

  return {
    ...handle,
    ...(survey.problem
      ? { type: typeOf(item), problem: survey.problem }
      : { type: survey.type, size: survey.size }),
    correctsRow,
    contentKey: contentKeyOf(workspace, input.id, item),
    saved: item.change && workspace.archives.get(input.id)?.history.isSaved(item.id),
    editable: workspace.archives.has(input.id) && hasContent(item) && !isSpecialName(entry?.name),
    typed: Boolean(
      workspace.archives
        .get(input.id)
        ?.history.stateOf(item.id)
        .some((change) => 'origin' in change && change.origin === 'typed'),
    ),
    nameless: isNameless(item),
    change: item.change,
    origin: workspace.idOf(archive),
    hides: (item.hides ?? []).map((hidden) => ({
      origin: workspace.idOf(hidden.archive),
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
