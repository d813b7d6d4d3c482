import { TextureInfo, type Document, type Material, type Texture } from '@gltf-transform/core';
import { baseName, withoutExtension } from '../../../../base/paths';
import type { Layer, Model } from '../../../../contracts/views/model';
import type { Picture } from '../../../../contracts/views/picture';
import { encodePng } from '../../pixels/png';
import { CUTOUT_ALPHA, openingMoment, pictureOfTexture } from '../appearance';
import { opacityAt, valueAt, type Moment } from '../tracks';

/** Changes one pixel in place. */
type Recolouring = (pixel: Uint8ClampedArray, teamColour: number) => void;

/** glTF blends by alpha only, and has one texture for a surface. These come close to what the games do. */
const RECOLOURINGS = {
  add(pixel) {
    const brightest = Math.max(pixel[0], pixel[1], pixel[2]);
    for (let channel = 0; channel < 3; channel++) pixel[channel] *= 255 / (brightest || 1);
    pixel[3] *= brightest / 255;
  },
  multiply: (pixel) => pixel.set([0, 0, 0, pixel[3] * (1 - (pixel[0] + pixel[1] + pixel[2]) / 765)]),
  overTeamColour(pixel, teamColour) {
    for (let channel = 0; channel < 3; channel++) {
      const under = (teamColour >> (16 - 8 * channel)) & 0xff;
      pixel[channel] = under + ((pixel[channel] - under) * pixel[3]) / 255;
    }
    pixel[3] = 255;
  },
} satisfies Record<string, Recolouring>;

type Treatment = keyof typeof RECOLOURINGS;

function recoloured(picture: Picture, recolour: Recolouring, teamColour = 0): Picture {
  const rgba = picture.rgba.slice();
  for (let at = 0; at < rgba.length; at += 4) recolour(rgba.subarray(at, at + 4), teamColour);
  return { ...picture, rgba };
}

const share = (value: number): number => Math.min(Math.max(value, 0), 1);

/** As they are when the model is first shown, since glTF cannot animate them. What is hidden then is transparent. */
export class Materials {
  private readonly moment: Moment;
  private readonly textures = new Map<string, Texture>();
  private readonly materials = new Map<string, Material>();

  constructor(
    private readonly document: Document,
    private readonly model: Model,
    private readonly teamColour?: number,
  ) {
    this.moment = openingMoment(model);
  }

  async of(layers: Layer[]): Promise<Material[]> {
    const shown = layers.filter(({ opacities }) => opacityAt(opacities, this.moment) > 0);
    const [base, ...overlays] = shown.length > 0 ? shown : [layers[0]];
    const isOverTeamColour =
      this.model.textures[base.texture.rest[0]].source === 'teamColour' &&
      ['alpha', 'cutout'].includes(overlays[0]?.blend);
    const materials = [
      await (isOverTeamColour
        ? this.material({ ...overlays.shift()!, blend: 'opaque' }, 'overTeamColour')
        : this.material(base)),
    ];
    for (const layer of overlays) materials.push(await this.material(layer));
    return materials;
  }

  private async material(layer: Layer, treatment?: Treatment): Promise<Material> {
    const { blend, isTwoSided } = layer;
    const [index] = valueAt(layer.texture, this.moment);
    // A factor is in linear light.
    const [red, green, blue] = valueAt(layer.tint, this.moment).map((value) => share(value) ** 2.2);
    const opacity = opacityAt(layer.opacities, this.moment);
    const isUnlit = layer.isUnlit || blend === 'add';
    const key = [index, treatment, blend, isTwoSided, isUnlit, red, green, blue, opacity].join();
    if (this.materials.has(key)) return this.materials.get(key)!;

    const texture = await this.texture(index, blend === 'add' || blend === 'multiply' ? blend : treatment);
    const material = this.document
      .createMaterial(texture.getName())
      .setBaseColorTexture(texture)
      .setBaseColorFactor(isUnlit ? [0, 0, 0, opacity] : [red, green, blue, opacity])
      .setMetallicFactor(0)
      .setDoubleSided(isTwoSided)
      .setAlphaMode(
        opacity === 0 || blend === 'cutout'
          ? 'MASK'
          : blend === 'opaque' && opacity === 1
            ? 'OPAQUE'
            : 'BLEND',
      )
      .setAlphaCutoff(CUTOUT_ALPHA);
    if (isUnlit) material.setEmissiveTexture(texture).setEmissiveFactor([red, green, blue]);
    const [across, down] = this.model.textures[index].repeats.map(
      (repeats) => TextureInfo.WrapMode[repeats ? 'REPEAT' : 'CLAMP_TO_EDGE'],
    );
    for (const use of [material.getBaseColorTextureInfo(), material.getEmissiveTextureInfo()])
      use?.setWrapS(across).setWrapT(down);
    this.materials.set(key, material);
    return material;
  }

  private async texture(index: number, treatment?: Treatment): Promise<Texture> {
    const source = this.model.textures[index];
    const key = [source.source, source.path, treatment].join();
    if (!this.textures.has(key)) {
      const plain = pictureOfTexture(source, this.teamColour);
      const png = await encodePng(
        treatment ? recoloured(plain, RECOLOURINGS[treatment], this.teamColour) : plain,
      );
      const name = withoutExtension(baseName(source.path)) || source.source;
      this.textures.set(key, this.document.createTexture(name).setMimeType('image/png').setImage(png));
    }
    return this.textures.get(key)!;
  }
}
