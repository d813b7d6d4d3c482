import { KiB } from '../../base/bytes';
import type { FileRequest, TaskContext } from '../../contracts/locate';
import type { FileTexts } from '../../contracts/playerTexts';
import type { FileEdit, ViewKind, Views } from '../../contracts/views';
import type { EditedFile } from '../../filetypes/openFile';
import { kindOfExtension } from '../../filetypes/registry';
import { openRequest } from './openRequest';

/** A text can have many megabytes, and so much of it shows whether it is a table. */
const TELLING_TEXT_BYTES = 64 * KiB;

export async function offeredViews(file: FileRequest, { locate }: TaskContext): Promise<ViewKind[]> {
  const isText = kindOfExtension(file.type ?? '') === 'text';
  return (await openRequest(file, locate, isText ? TELLING_TEXT_BYTES : undefined)).offeredViews();
}

export async function decodeFile(
  { file, view }: { file: FileRequest; view: ViewKind },
  { locate }: TaskContext,
): Promise<Views[ViewKind]> {
  return (await openRequest(file, locate)).decode(view);
}

export async function applyFileEdit(
  { file, edit }: { file: FileRequest; edit: FileEdit },
  { locate }: TaskContext,
): Promise<EditedFile> {
  return (await openRequest(file, locate)).apply(edit);
}

export async function listFileTexts(file: FileRequest, { locate }: TaskContext): Promise<FileTexts> {
  const opened = await openRequest(file, locate);
  return (await opened.format()).texts?.(opened.bytes, opened.context) ?? { texts: [] };
}
