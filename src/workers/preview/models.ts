import { baseName, withoutExtension } from '../../core/base/paths';
import type { FileRequest, TaskContext } from '../../core/contracts/locate';
import { encodeGlb } from '../../core/filetypes/shared/models/gltf/glb';
import { openRequest } from '../../core/operations/files/openRequest';

export async function exportModel(
  { file, teamColour }: { file: FileRequest; teamColour?: number },
  { locate }: TaskContext,
): Promise<Blob> {
  const model = await (await openRequest(file, locate)).decode('model');
  return new Blob([await encodeGlb(model, withoutExtension(baseName(file.path)), teamColour)]);
}
