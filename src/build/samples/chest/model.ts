import { generateMDX, parseMDL } from 'war3-model';
import { DEPTH, GEM_CENTRE, glowFaces, HEIGHT, solidFaces, type Face } from './shape.ts';

const EXTENT = 'MinimumExtent { -80, -95, 0 }, MaximumExtent { 80, 95, 110 }, BoundsRadius 130,';
const KEY_MS = 50;

/** Angles are in radians, and `t` runs from 0 to 1. */
type Pose = (t: number) => { hop: number; lid: number; lift: number; spin: number };

const ease = (t: number): number => (1 - Math.cos(Math.PI * Math.min(Math.max(t, 0), 1))) / 2;
const wave = (t: number): number => Math.sin(2 * Math.PI * t);
const opening: Pose = (t) => ({
  hop: 0,
  lid: 1.25 * ease(t * 2),
  lift: 42 * ease(t * 2 - 1),
  spin: 2 * Math.PI * ease(t),
});

const POSES: [name: string, duration: number, pose: Pose][] = [
  [
    'Stand',
    4000,
    (t) => ({ hop: 0, lid: 1.25 + 0.05 * wave(t), lift: 42 + 4 * wave(t * 2), spin: 2 * Math.PI * t }),
  ],
  [
    'Walk',
    700,
    (t) => ({ hop: 64 * t * (1 - t), lid: 0.25 * (1 - Math.cos(2 * Math.PI * t)), lift: 0, spin: 0 }),
  ],
  ['Birth', 2000, opening],
  ['Death', 1500, (t) => opening(1 - t)],
];
const startOf = (index: number): number => index * 5000;

const vector = (parts: number[]): string => `{ ${parts.map((part) => Number(part.toFixed(4))).join(', ')} }`;
const list = (name: string, vectors: number[][]): string =>
  `${name} ${vectors.length} { ${vectors.map(vector).join(', ')}, }`;

function track(name: string, valueOf: (pose: ReturnType<Pose>) => number[]): string {
  const keys = POSES.flatMap(([, duration, pose], index) =>
    Array.from(
      { length: duration / KEY_MS + 1 },
      (_, key) => `${startOf(index) + key * KEY_MS}: ${vector(valueOf(pose((key * KEY_MS) / duration)))},`,
    ),
  );
  return `${name} ${keys.length} { Linear, ${keys.join(' ')} }`;
}

function geoset(faces: Face[], material: number): string {
  let first = 0;
  const indices = faces.flatMap(({ corners }) => {
    const start = first;
    first += corners.length;
    return corners.slice(2).flatMap((_, at) => [start, start + at + 1, start + at + 2]);
  });
  return `Geoset {
    ${list(
      'Vertices',
      faces.flatMap(({ corners }) => corners),
    )}
    ${list(
      'Normals',
      faces.flatMap(({ corners, normal }) => corners.map(() => normal)),
    )}
    ${list(
      'TVertices',
      faces.flatMap(({ uvs }) => uvs),
    )}
    VertexGroup { ${faces.flatMap(({ corners, bone }) => corners.map(() => bone)).join(', ')}, }
    Faces 1 ${indices.length} { Triangles { ${vector(indices)}, } }
    Groups 4 4 { Matrices { 0 }, Matrices { 1 }, Matrices { 2 }, Matrices { 3 }, }
    ${EXTENT} MaterialID ${material}, SelectionGroup 0,
  }`;
}

/** A chest that opens on a floating gem, as a Warcraft III model. `skinPath` is where it finds `chestSkin`. */
export function chestMdx(skinPath: string): Uint8Array {
  const animations = POSES.map(
    ([name, duration], index) =>
      `Anim "${name}" { Interval ${vector([startOf(index), startOf(index) + duration])}, ${EXTENT} }`,
  );
  const bone = (name: string, id: number, rest: string): string =>
    `Bone "${name}" { ObjectId ${id}, GeosetId Multiple, GeosetAnimId None, ${rest} }`;
  const text = `
    Version { FormatVersion 800, }
    Model "Chest" { BlendTime 150, ${EXTENT} }
    Sequences ${POSES.length} { ${animations.join(' ')} }
    Textures 3 { Bitmap { Image "${skinPath}", } Bitmap { Image "", ReplaceableId 1, } Bitmap { Image "", ReplaceableId 2, } }
    Materials 2 {
      Material { Layer { FilterMode None, static TextureID 1, } Layer { FilterMode Blend, static TextureID 0, } }
      Material { Layer { FilterMode Additive, Unshaded, TwoSided, static TextureID 2, } }
    }
    ${geoset(solidFaces(), 0)}
    ${geoset(glowFaces(), 1)}
    ${bone(
      'Body',
      0,
      track('Translation', ({ hop }) => [0, 0, hop]),
    )}
    ${bone('Lid', 1, `Parent 0, ${track('Rotation', ({ lid }) => [0, -Math.sin(lid / 2), 0, Math.cos(lid / 2)])}`)}
    ${bone('Gem', 2, `Parent 0, ${track('Translation', ({ lift }) => [0, 0, lift])} ${track('Rotation', ({ spin }) => [0, 0, Math.sin(spin / 2), Math.cos(spin / 2)])}`)}
    ${bone('Halo', 3, 'Parent 2, Billboarded,')}
    ${list('PivotPoints', [[0, 0, 0], [-DEPTH, 0, HEIGHT], GEM_CENTRE, GEM_CENTRE])}`;
  return new Uint8Array(generateMDX(parseMDL(text.trim())));
}
