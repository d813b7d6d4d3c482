import { Bone as Joint, Matrix4, Quaternion, Skeleton, Vector3, type Camera } from 'three';
import type { Bone } from '../../../../core/contracts/views/model';
import { valueAt, type Moment } from '../../../../core/filetypes/shared/models/tracks';

export const UP = new Vector3(0, 0, 1);
/** Takes a bone's X axis to where a camera's Z axis is, which points back at the viewer. */
const FACING_CAMERA = new Quaternion(-0.5, -0.5, -0.5, 0.5);

const [position, rotation, scale, pivot] = [new Vector3(), new Quaternion(), new Vector3(), new Vector3()];
const step = new Matrix4();

function faceCamera(matrix: Matrix4, { billboard }: Bone, camera: Camera): void {
  if (billboard === 'free') rotation.multiplyQuaternions(camera.quaternion, FACING_CAMERA);
  else {
    const { x, y } = camera.getWorldDirection(position);
    rotation.setFromAxisAngle(UP, Math.atan2(-y, -x));
  }
  matrix.compose(position.setFromMatrixPosition(matrix), rotation, scale.setFromMatrixScale(matrix));
}

/** A model's bones as three.js skins with them. Joint 0 stays still. */
export class Rig extends Skeleton {
  constructor(private readonly source: Bone[]) {
    const joints = Array.from({ length: source.length + 1 }, () => new Joint());
    super(
      joints,
      joints.map(() => new Matrix4()),
    );
  }

  moveTo(moment: Moment, camera: Camera): void {
    this.source.forEach((bone, index) => {
      const matrix = this.bones[index + 1].matrixWorld;
      position.fromArray(valueAt(bone.translation, moment)).add(pivot.fromArray(bone.pivot));
      rotation.fromArray(valueAt(bone.rotation, moment));
      scale.fromArray(valueAt(bone.scale, moment));
      matrix.compose(position, rotation, scale).premultiply(this.bones[bone.parent + 1].matrixWorld);
      if (bone.billboard) faceCamera(matrix, bone, camera);
      matrix.multiply(step.makeTranslation(pivot.negate()));
    });
  }
}
