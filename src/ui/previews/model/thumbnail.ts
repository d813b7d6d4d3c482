import { openingMoment } from '../../../core/filetypes/shared/models/appearance';
import type { FileHandle } from '../../../core/workspace/describing';
import { decodeView } from '../../../state/readers';
import { ModelCamera } from './scene/modelCamera';
import { ModelScene } from './scene/modelScene';
import { drawInto } from './scene/renderer';

const FILL = 0.92;
const BACKDROP = '#39424c';

/** A model without a mesh has none. */
export async function drawModelThumbnail(
  file: FileHandle,
  side: number,
  signal: AbortSignal,
): Promise<{ bitmap?: ImageBitmap }> {
  const model = await decodeView(file, 'model', signal);
  if (model.meshes.length === 0) return {};
  const [scene, camera, moment] = [new ModelScene(model), new ModelCamera(), openingMoment(model)];
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  try {
    camera.frame(scene, [moment], FILL);
    scene.moveTo(moment, camera);
    drawInto(canvas, scene, camera);
  } finally {
    scene.release();
  }
  const context = Object.assign(canvas.getContext('2d')!, {
    globalCompositeOperation: 'destination-over',
    fillStyle: BACKDROP,
  });
  context.fillRect(0, 0, side, side);
  return { bitmap: await createImageBitmap(canvas) };
}
