import type { FileRequest, TaskContext } from '../../core/contracts/locate';
import { encodeAnimation, type AnimationChoice } from '../../core/filetypes/shared/sprites/animation';
import { openRequest } from '../../core/operations/files/openRequest';

export async function listPalettes(request: FileRequest, { locate }: TaskContext): Promise<string[]> {
  const file = await openRequest(request, locate);
  return (await file.format()).palettes?.(file.context) ?? [];
}

export async function exportAnimation(
  { file, choice }: { file: FileRequest; choice: AnimationChoice },
  { locate }: TaskContext,
): Promise<Blob> {
  const sprite = await (await openRequest(file, locate)).decode('sprite');
  return new Blob([new Uint8Array(await encodeAnimation(sprite, choice))]);
}
