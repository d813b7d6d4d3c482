import { create } from 'zustand';
import type { FileProblem } from '../core/base/job';
import { toProblem, type Problem } from '../core/base/problems';
import type { FileEdit, ViewOptions } from '../core/contracts/views';
import type { FileHandle } from '../core/workspace/describing';
import type { DocumentId } from '../core/workspace/editedArchive';
import type { Edit } from '../core/workspace/edits';
import { message } from '../i18n';
import { editJob, inTurn, sendCommand } from './commandQueue';
import { archiveDocs } from './documents';
import { runJob } from './jobs';
import { notify } from './notices';
import { callWorkspace } from './workspace';

export interface FileEditOptions {
  /** How the viewer reads the file. */
  options?: ViewOptions;
  /** Edits of one group that follow each other are one step to undo. */
  group?: string;
}

/** Queues an edit of a file's content behind all earlier ones. Resolves with why it was refused, if it was. */
export async function editFile(
  file: FileHandle,
  edit: FileEdit,
  { options, group }: FileEditOptions = {},
): Promise<Problem | undefined> {
  const command: Edit = { kind: 'content', file: file.id, edit, type: file.type, options };
  return runJob(editJob(file.documentId, true), (job) =>
    sendCommand(file.documentId, command, job, group).then(({ problems }) => problems[0]?.problem, toProblem),
  );
}

/** What has been typed into a viewer and is not yet among the pending changes. */
export interface Typing extends FileEditOptions {
  file: FileHandle;
  edit(): FileEdit;
  /** For a viewer that queues its edits itself: makes it do so now, or say why not. `edit` then only tells the view. */
  flush?(): Problem | undefined;
  /** Why it was refused. It then stays until it is mended or discarded, and stops a save. */
  problem?: Problem;
}

export const useTyping = create<ReadonlyMap<string, Typing>>(() => new Map());

const keyOf = ({ documentId, id }: FileHandle): string => `${documentId}:${id}`;
export const typingOf = (file: FileHandle, all = useTyping.getState()): Typing | undefined =>
  all.get(keyOf(file));
export const typingIn = (id: DocumentId): Typing[] =>
  [...useTyping.getState().values()].filter(({ file }) => file.documentId === id);

export function setTyping(file: FileHandle, typing: Omit<Typing, 'file'> | undefined): void {
  const all = new Map(useTyping.getState());
  if (typing) all.set(keyOf(file), { ...typing, file });
  else all.delete(keyOf(file));
  useTyping.setState(all, true);
}

const sent = new WeakMap<Typing, Promise<boolean>>();

async function send(typing: Typing): Promise<boolean> {
  const { file } = typing;
  if (typing.flush) {
    const problem = typing.flush();
    setTyping(file, problem && { ...typing, problem });
    return !problem;
  }
  const edit = typing.edit();
  const problem = await editFile(file, edit, typing);
  const latest = typingOf(file);
  if (latest === typing) setTyping(file, problem && { ...typing, problem });
  // Later typing in the same group holds all of this.
  else if (problem && !(typing.group && latest?.group === typing.group))
    notify({
      tone: 'error',
      title: message('edit.failed'),
      lists: [{ heading: message('edit.refused'), files: [{ path: file.path, problem }] }],
    });
  return !problem;
}

/** It takes its place in the queue at once. Resolves with whether it was accepted. */
export async function sendTyping(file: FileHandle): Promise<boolean> {
  const typing = typingOf(file);
  if (!typing || typing.problem) return !typing;
  if (!sent.has(typing)) sent.set(typing, send(typing));
  return sent.get(typing)!;
}

export function sendAllTyping(id: DocumentId): Promise<unknown> {
  return Promise.all(typingIn(id).map(({ file }) => sendTyping(file)));
}

/** Waits for every edit under way, inner archives' too. Resolves with the typing that was refused. */
export async function settleEdits(id: DocumentId): Promise<FileProblem[]> {
  const inner = archiveDocs().filter(({ origin }) => origin.kind === 'archive' && origin.inside?.id === id);
  const [, ...refusedInside] = await Promise.all([
    sendAllTyping(id),
    ...inner.map((doc) => settleEdits(doc.id)),
  ]);
  await inTurn(id, async () => undefined);
  if (inner.length > 0) await callWorkspace('settle', { id });
  return typingIn(id)
    .flatMap(({ file, problem }) => (problem ? { path: file.path, problem } : []))
    .concat(...refusedInside);
}
