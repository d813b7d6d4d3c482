import { Box3, MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { Moment } from '../../../../core/filetypes/shared/models/tracks';
import type { ModelScene } from './modelScene';
import { UP } from './rig';

/** From the front, a little to the side and above. */
const OPENING_SIDE = new Vector3(1, -0.55, 0.45).normalize();
/** For what lies flat, such as an aura or a loading screen. */
const FROM_ABOVE = new Vector3(0, -0.02, 1).normalize();
const FLAT_SHARE = 0.02;
const FIELD_OF_VIEW = 30;

export class ModelCamera extends PerspectiveCamera {
  readonly target = new Vector3();
  /** How far from the target the whole model was in view. */
  framedDistance = 1;

  constructor() {
    super(FIELD_OF_VIEW);
    this.up.copy(UP);
  }

  /** The model is in view at all these moments, and takes the share `fill` of the width or height. */
  frame(scene: ModelScene, moments: Moment[], fill: number): void {
    this.lookFrom(OPENING_SIDE);
    const points = scene.outline(moments, this);
    const size = new Box3().setFromPoints(points).getSize(new Vector3());
    if (size.z < size.length() * FLAT_SHARE) this.lookFrom(FROM_ABOVE);
    const toView = this.quaternion.clone().invert();
    for (const point of points) point.applyQuaternion(toView);
    new Box3().setFromPoints(points).getCenter(this.target);
    const slope = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) * fill;
    const distanceFor = (point: Vector3): number => {
      const { x, y, z } = point.sub(this.target);
      return z + Math.max(Math.abs(x) / this.aspect, Math.abs(y)) / slope;
    };
    this.framedDistance = points.reduce((most, point) => Math.max(most, distanceFor(point)), 0) || 1;
    this.target.applyQuaternion(this.quaternion);
    this.position.multiplyScalar(this.framedDistance).add(this.target);
    this.fitDepth();
  }

  /** Models are from a tenth of a unit to thousands in size, and no one range of depths suits all. */
  fitDepth(): void {
    const distance = this.position.distanceTo(this.target);
    this.near = distance / 50;
    this.far = distance + this.framedDistance * 20;
    this.updateProjectionMatrix();
  }

  private lookFrom(side: Vector3): void {
    this.position.copy(side);
    this.lookAt(0, 0, 0);
  }
}
