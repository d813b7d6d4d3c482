import type { Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { toProblem, type Problem } from '../../../../core/base/problems';
import type { Model } from '../../../../core/contracts/views/model';
import { durationOf, momentIn } from '../../../../core/filetypes/shared/models/appearance';
import type { Moment } from '../../../../core/filetypes/shared/models/tracks';
import { ModelCamera } from './modelCamera';
import { ModelScene } from './modelScene';
import { drawInto, whenContextIsLost } from './renderer';

export interface Look {
  moment: Moment;
  teamColour?: number;
  isWireframe: boolean;
}

/** Where the user has put the camera, if anywhere. It outlives a stage. */
export interface Viewpoint {
  placed?: [position: Vector3, target: Vector3];
}

const SLOW_FRAME_MS = 30;
const FILL = 0.85;
const FRAMED_SHARES = [0.1, 0.25, 0.4, 0.55, 0.7, 0.85];
const MAX_PIXEL_RATIO = 2;
const [TURN, SLIDE, ZOOM] = [Math.PI / 18, 24, 0.85];

const MOVES: Record<string, (controls: OrbitControls) => void> = {
  ArrowLeft: (controls) => controls.rotateLeft(-TURN),
  ArrowRight: (controls) => controls.rotateLeft(TURN),
  ArrowUp: (controls) => controls.rotateUp(-TURN),
  ArrowDown: (controls) => controls.rotateUp(TURN),
  'Shift+ArrowLeft': (controls) => controls.pan(-SLIDE, 0),
  'Shift+ArrowRight': (controls) => controls.pan(SLIDE, 0),
  'Shift+ArrowUp': (controls) => controls.pan(0, -SLIDE),
  'Shift+ArrowDown': (controls) => controls.pan(0, SLIDE),
  '+': (controls) => controls.dollyIn(ZOOM),
  '=': (controls) => controls.dollyIn(ZOOM),
  '-': (controls) => controls.dollyOut(ZOOM),
};

/** Shows a model on a canvas, under a camera that the user moves. It draws only after a change. */
export class Stage {
  private readonly camera = new ModelCamera();
  private readonly controls: OrbitControls;
  private readonly sizeObserver = new ResizeObserver(() => this.resize());
  private readonly stopListening: () => void;
  private shown?: { scene: ModelScene; look: Look };
  private needsFraming = true;
  private restsUntil = 0;
  private pendingFrame?: number;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly viewpoint: Viewpoint,
    private readonly onFailure: (reason: Problem) => void,
  ) {
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.target = this.camera.target;
    this.controls.addEventListener('change', () => {
      if (!this.needsFraming) viewpoint.placed = [this.camera.position.clone(), this.camera.target.clone()];
      this.invalidate();
    });
    this.sizeObserver.observe(canvas);
    this.stopListening = whenContextIsLost(onFailure);
  }

  /** Each animation is framed, unless the user has placed the camera. */
  show(model: Model, look: Look): void {
    const before = this.shown?.scene;
    this.needsFraming ||=
      !this.viewpoint.placed && this.shown?.look.moment.animation !== look.moment.animation;
    if (before?.model !== model) before?.release();
    this.shown = { scene: before?.model === model ? before : new ModelScene(model), look };
    this.invalidate();
  }

  /** False for a chord that moves nothing. */
  move(chord: string): boolean {
    if (chord === 'Home') this.resetView();
    else if (Object.hasOwn(MOVES, chord)) {
      // A framing that is still due would undo the move.
      this.fit();
      MOVES[chord](this.controls);
    } else return false;
    return true;
  }

  resetView(): void {
    this.viewpoint.placed = undefined;
    this.needsFraming = true;
    this.invalidate();
  }

  snapshot(): Promise<Blob> {
    this.draw();
    return new Promise((resolve) => this.canvas.toBlob((blob) => resolve(blob!)));
  }

  release(): void {
    if (this.pendingFrame) cancelAnimationFrame(this.pendingFrame);
    this.stopListening();
    this.sizeObserver.disconnect();
    this.controls.dispose();
    this.shown?.scene.release();
  }

  private resize(): void {
    this.needsFraming ||= !this.viewpoint.placed;
    this.invalidate();
  }

  private invalidate(): void {
    this.pendingFrame ??= requestAnimationFrame(() => {
      const start = performance.now();
      const isResting = start < this.restsUntil;
      try {
        if (!isResting) this.draw();
      } catch (error) {
        this.onFailure(toProblem(error));
      }
      this.pendingFrame = undefined;
      if (isResting) return this.invalidate();
      // Without a graphics card, the rest of the page must still get half of the time.
      const cost = performance.now() - start;
      if (cost > SLOW_FRAME_MS) this.restsUntil = start + 2 * cost;
    });
  }

  private frame(scene: ModelScene, { animation }: Moment): void {
    const { camera, controls, viewpoint } = this;
    camera.frame(
      scene,
      FRAMED_SHARES.map((share) => momentIn(animation, share * durationOf(animation))),
      FILL,
    );
    if (viewpoint.placed) {
      camera.position.copy(viewpoint.placed[0]);
      camera.target.copy(viewpoint.placed[1]);
    }
    controls.minDistance = camera.framedDistance / 100;
    controls.maxDistance = camera.framedDistance * 20;
    controls.update();
    this.needsFraming = false;
  }

  /** Sizes the canvas and frames the model, where either is due. Gives what there is to draw. */
  private fit(): Stage['shown'] {
    const { canvas, camera, shown } = this;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio));
    if (!shown || width * height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    camera.aspect = width / height;
    if (this.needsFraming) this.frame(shown.scene, shown.look.moment);
    return shown;
  }

  private draw(): void {
    const shown = this.fit();
    if (!shown) return;
    const [{ canvas, camera }, { scene, look }] = [this, shown];
    camera.fitDepth();
    scene.dress(look.teamColour, look.isWireframe);
    scene.moveTo(look.moment, camera);
    drawInto(canvas, scene, camera);
  }
}
