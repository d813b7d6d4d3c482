import type { FileRequest, TaskContext } from '../../contracts/locate';
import type { FileEdit, ViewKind, Views } from '../../contracts/views';
import type { EditedFile } from '../../filetypes/openFile';
import { openRequest } from './openRequest';

export async function offeredViews(file: FileRequest, { locate }: TaskContext): Promise<ViewKind[]> {
  return (await openRequest(file, locate)).offeredViews();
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
