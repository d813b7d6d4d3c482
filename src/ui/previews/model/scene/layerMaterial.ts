import {
  CustomBlending,
  DoubleSide,
  FrontSide,
  Matrix4,
  OneFactor,
  OneMinusSrcAlphaFactor,
  Quaternion,
  ShaderMaterial,
  SrcColorFactor,
  Vector3,
  Vector4,
  ZeroFactor,
  type Texture,
} from 'three';
import type { Layer } from '../../../../core/contracts/views/model';
import { CUTOUT_ALPHA } from '../../../../core/filetypes/shared/models/appearance';
import { opacityAt, valueAt, type Moment } from '../../../../core/filetypes/shared/models/tracks';

const BLENDS: Record<Layer['blend'], number> = { opaque: 0, cutout: 1, alpha: 2, add: 3, multiply: 4 };

const vertexShader = `
  #include <skinning_pars_vertex>
  uniform mat4 uvMatrix;
  varying vec2 place;
  varying vec3 facing;
  void main() {
    vec3 objectNormal = normal;
    vec3 transformed = position;
    #include <skinbase_vertex>
    #include <skinnormal_vertex>
    #include <skinning_vertex>
    place = (uvMatrix * vec4(uv, 0.0, 1.0)).xy;
    facing = normalMatrix * objectNormal;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(transformed, 1.0);
  }`;

/** Works on colours as they are stored, like the games. The result is premultiplied, so it lies on any backdrop. */
const fragmentShader = `
  uniform sampler2D map;
  uniform vec4 tint;
  uniform int blend;
  uniform bool isLit;
  varying vec2 place;
  varying vec3 facing;
  const vec3 LAMP = normalize(vec3(-0.4, 0.6, 0.7));
  void main() {
    vec4 texel = texture2D(map, place);
    if (blend == ${BLENDS.cutout} && texel.a < ${CUTOUT_ALPHA}) discard;
    float alpha = tint.a * (blend <= ${BLENDS.cutout} ? 1.0 : texel.a);
    vec3 colour = texel.rgb * tint.rgb * alpha;
    vec3 normal = facing / max(length(facing), 1e-12) * (gl_FrontFacing ? 1.0 : -1.0);
    if (isLit) colour *= 0.55 + 0.6 * max(dot(normal, LAMP), 0.0);
    if (blend == ${BLENDS.add}) alpha = max(colour.r, max(colour.g, colour.b));
    if (blend == ${BLENDS.multiply}) {
      colour += 1.0 - alpha;
      alpha = 1.0 - min(colour.r, min(colour.g, colour.b));
    }
    gl_FragColor = vec4(colour, alpha);
  }`;

const MIDDLE = new Vector3(0.5, 0.5, 0);
const [shift, turn, stretch] = [new Vector3(), new Quaternion(), new Vector3()];
const step = new Matrix4();

export class LayerMaterial extends ShaderMaterial {
  constructor(readonly layer: Layer) {
    const { blend, isTwoSided, isUnlit, writesDepth } = layer;
    super({
      vertexShader,
      fragmentShader,
      uniforms: {
        map: { value: null },
        tint: { value: new Vector4() },
        uvMatrix: { value: new Matrix4() },
        blend: { value: BLENDS[blend] },
        isLit: { value: !isUnlit && blend !== 'add' && blend !== 'multiply' },
      },
      side: isTwoSided ? DoubleSide : FrontSide,
      depthWrite: writesDepth,
      blending: CustomBlending,
      blendSrc: blend === 'multiply' ? ZeroFactor : OneFactor,
      blendDst: blend === 'multiply' ? SrcColorFactor : blend === 'add' ? OneFactor : OneMinusSrcAlphaFactor,
      blendSrcAlpha: OneFactor,
      blendDstAlpha: OneMinusSrcAlphaFactor,
    });
  }

  update(moment: Moment, textures: Texture[]): void {
    const { texture, tint, opacities, textureMotion } = this.layer;
    const opacity = opacityAt(opacities, moment);
    this.visible = opacity > 0.01;
    this.uniforms.map.value = textures[valueAt(texture, moment)[0]];
    (this.uniforms.tint.value as Vector4).fromArray([...valueAt(tint, moment), opacity]);
    if (!textureMotion) return;
    turn.fromArray(valueAt(textureMotion.rotation, moment));
    stretch.fromArray(valueAt(textureMotion.scale, moment));
    shift.fromArray(valueAt(textureMotion.translation, moment)).sub(MIDDLE);
    (this.uniforms.uvMatrix.value as Matrix4)
      .compose(MIDDLE, turn, stretch)
      .multiply(step.makeTranslation(shift));
  }
}
