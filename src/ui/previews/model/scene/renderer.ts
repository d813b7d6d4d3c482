import { WebGLRenderer, type Camera, type Scene } from 'three';
import { fail, problem, type Problem } from '../../../../core/base/problems';
import { words } from '../words';

/** Browsers allow a page few contexts, so the viewer and every thumbnail share one, and copy what it drew. */
let shared: WebGLRenderer | undefined;
const lossListeners = new Set<(reason: Problem) => void>();

function startRenderer(): WebGLRenderer {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: true }) ?? fail(words.noWebGl);
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  // Layers lie exactly on top of each other, so only the model's own order is right.
  renderer.sortObjects = false;
  canvas.addEventListener('webglcontextlost', () => {
    renderer.dispose();
    shared = undefined;
    for (const listener of lossListeners) listener(problem(words.contextLost));
  });
  return renderer;
}

/** Returns a function that ends the listening. The next drawing after a loss starts a new context. */
export function whenContextIsLost(listener: (reason: Problem) => void): () => void {
  lossListeners.add(listener);
  return () => lossListeners.delete(listener);
}

export function drawInto(target: HTMLCanvasElement, scene: Scene, camera: Camera): void {
  const renderer = (shared ??= startRenderer());
  const [{ width, height }, source] = [target, renderer.domElement];
  if (source.width !== width || source.height !== height) renderer.setSize(width, height, false);
  renderer.render(scene, camera);
  if (renderer.getContext().isContextLost()) fail(words.contextLost);
  const copy = target.getContext('2d')!;
  copy.clearRect(0, 0, width, height);
  copy.drawImage(source, 0, 0, width, height);
}
