import { generateMDX, parseMDL } from 'war3-model';
import { pack, u16 } from '../../../testing/bytes';

export const mdxOf = (text) => new Uint8Array(generateMDX(parseMDL(text.trim())));

/** A texture of one pixel. */
export const solidTga = (red, green, blue, alpha = 255) =>
  pack(0, 0, 2, u16(0, 0), 0, u16(0, 0, 1, 1), 32, 8, blue, green, red, alpha);

const EXTENT = 'MinimumExtent { 0, -20, 0 }, MaximumExtent { 0, 20, 40 }, BoundsRadius 30,';

/** A square that faces the front: a skin over team colour. In "Walk" it rises and turns, and in "Death" it fades. */
export const flagMdl = (texture = 'Textures\\Flag.tga') => `
Version { FormatVersion 800, }
Model "Flag" { BlendTime 150, ${EXTENT} }
Sequences 3 {
  Anim "Walk" { Interval { 0, 1000 }, ${EXTENT} }
  Anim "Stand" { Interval { 2000, 3000 }, ${EXTENT} }
  Anim "Death" { Interval { 4000, 5000 }, ${EXTENT} }
}
GlobalSequences 1 { Duration 400, }
Textures 2 {
  Bitmap { Image "", ReplaceableId 1, }
  Bitmap { Image "${texture}", }
}
Materials 1 {
  Material {
    Layer { FilterMode None, Unshaded, TwoSided, static TextureID 0, }
    Layer { FilterMode Blend, Unshaded, TwoSided, static TextureID 1, }
  }
}
Geoset {
  Vertices 4 { { 0, -20, 0 }, { 0, 20, 0 }, { 0, 20, 40 }, { 0, -20, 40 }, }
  Normals 4 { { 1, 0, 0 }, { 1, 0, 0 }, { 1, 0, 0 }, { 1, 0, 0 }, }
  TVertices 4 { { 0, 1 }, { 1, 1 }, { 1, 0 }, { 0, 0 }, }
  VertexGroup { 0, 0, 1, 1, }
  Faces 1 6 { Triangles { { 0, 1, 2, 0, 2, 3 }, } }
  Groups 2 3 { Matrices { 0 }, Matrices { 0, 1 }, }
  ${EXTENT}
  MaterialID 0, SelectionGroup 0,
}
GeosetAnim { Alpha 2 { Linear, 4000: 1, 5000: 0, } GeosetId 0, }
Bone "Cloth" {
  ObjectId 0, Parent 1, GeosetId 0, GeosetAnimId None,
  Rotation 2 { Linear, 0: { 0, 0, 0, 1 }, 1000: { 0, 0, 1, 0 }, }
}
Helper "Pole" {
  ObjectId 1,
  Translation 2 {
    Hermite,
    0: { 0, 0, 0 }, InTan { 0, 0, 0 }, OutTan { 0, 0, 0 },
    1000: { 0, 0, 16 }, InTan { 0, 0, 0 }, OutTan { 0, 0, 0 },
  }
}
Helper "Pulse" { ObjectId 2, Scaling 2 { Linear, GlobalSeqId 0, 0: { 1, 1, 1 }, 400: { 3, 3, 3 }, } }
Attachment "Top" { ObjectId 3, AttachmentID 0, Path "Effects\\Spark.mdl", }
PivotPoints 4 { { 0, 0, 20 }, { 0, 0, 5 }, { 0, 0, 0 }, { 0, 0, 40 }, }
`;

export const samples = {
  'flag.mdx': mdxOf(flagMdl()),
  'flag.mdl': pack(flagMdl()),
  'Textures/Flag.tga': solidTga(0, 200, 0),
};
