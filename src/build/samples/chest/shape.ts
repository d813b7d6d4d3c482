import { Triangle, Vector3 } from 'three';
import { PATCHES, type Patch } from './skin.ts';

type Point = number[];

/** A flat polygon, anticlockwise. */
export interface Face {
  corners: Point[];
  normal: Point;
  uvs: Point[];
  bone: number;
}

export const BONES = { body: 0, lid: 1, gem: 2, halo: 3 };
export const [DEPTH, WIDTH, HEIGHT] = [24, 38, 34];
export const GEM_CENTRE = [4, 0, 20];
const LID_STAVES = 8;
const SQUARE = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];

function face(bone: number, corners: Point[], patch?: Patch, places = SQUARE): Face {
  const [left, top, width, height] = patch ? PATCHES[patch] : [0, 0, 1, 1];
  const [a, b, c] = corners.map((corner) => new Vector3().fromArray(corner));
  // Clear of the edges, where the next patch would bleed in.
  const uvs = corners.map((_, at) => [
    left + width * (0.03 + 0.94 * places[at][0]),
    top + height * (0.03 + 0.94 * places[at][1]),
  ]);
  return { bone, corners, uvs, normal: new Triangle(a, b, c).getNormal(new Vector3()).toArray() };
}

function box(bone: number, patch: Patch, [x0, y0, z0]: Point, [x1, y1, z1]: Point, top = patch): Face[] {
  const ring = [
    [x1, y0],
    [x1, y1],
    [x0, y1],
    [x0, y0],
  ];
  const walls = ring.map((from, at) => {
    const to = ring[(at + 1) % 4];
    return face(
      bone,
      [
        [...from, z0],
        [...to, z0],
        [...to, z1],
        [...from, z1],
      ],
      patch,
    );
  });
  return [
    ...walls,
    face(
      bone,
      ring.map((at) => [...at, z1]),
      top,
    ),
    face(bone, ring.map((at) => [...at, z0]).reverse(), patch),
  ];
}

/** Half a barrel, closed all round. */
function vault(patch: Patch, radius: number, y0: number, y1: number): Face[] {
  const angles = Array.from({ length: LID_STAVES + 1 }, (_, at) => (Math.PI * at) / LID_STAVES);
  const at = (angle: number, y: number): Point => [
    radius * Math.cos(angle),
    y,
    HEIGHT + 0.8 * radius * Math.sin(angle),
  ];
  const staves = angles.slice(1).map((to, index) => {
    const from = angles[index];
    const places = SQUARE.map(([u, v]) => [u, 1 - (index + 1 - v) / LID_STAVES]);
    return face(BONES.lid, [at(from, y0), at(from, y1), at(to, y1), at(to, y0)], patch, places);
  });
  const end = (y: number, order: number[]): Face =>
    face(
      BONES.lid,
      order.map((angle) => at(angle, y)),
      patch,
      order.map((angle) => [0.5 + Math.cos(angle) / 2, 1 - Math.sin(angle) / 2]),
    );
  const inside = face(
    BONES.lid,
    [at(Math.PI, y0), at(Math.PI, y1), at(0, y1), at(0, y0)].map(([x, y, z]) => [
      x,
      y,
      z - (radius - DEPTH) / 4,
    ]),
    patch,
  );
  return [...staves, end(y0, angles), end(y1, angles.toReversed()), inside];
}

function gem(): Face[] {
  const [x, y, z] = GEM_CENTRE;
  const girdle = (at: number): Point => [
    x + 10 * Math.cos((at * Math.PI) / 3),
    y + 10 * Math.sin((at * Math.PI) / 3),
    z,
  ];
  return [0, 1, 2, 3, 4, 5].flatMap((at) => [
    face(BONES.gem, [girdle(at), girdle(at + 1), [x, y, z + 12]], 'gem'),
    face(BONES.gem, [girdle(at + 1), girdle(at), [x, y, z - 16]], 'gem'),
  ]);
}

export function solidFaces(): Face[] {
  const { body } = BONES;
  const bands = [-WIDTH - 1, WIDTH - 6].flatMap((y) => [
    ...[-DEPTH - 1.5, DEPTH - 5].flatMap((x) => box(body, 'gold', [x, y, 0], [x + 6.5, y + 7, HEIGHT + 0.2])),
    ...vault('gold', DEPTH + 1.5, y, y + 7),
  ]);
  return [
    ...box(body, 'wood', [-DEPTH, -WIDTH, 4], [DEPTH, WIDTH, HEIGHT]),
    ...box(body, 'gold', [4 - DEPTH, 7 - WIDTH, HEIGHT], [DEPTH - 4, WIDTH - 7, HEIGHT + 1], 'coins'),
    ...box(body, 'banner', [DEPTH, -13, 6], [DEPTH + 1, 13, HEIGHT - 2]),
    ...vault('wood', DEPTH, -WIDTH, WIDTH),
    ...vault('banner', DEPTH + 0.8, -13, 13),
    ...bands,
    ...gem(),
  ];
}

export function glowFaces(): Face[] {
  const [x, y, z] = GEM_CENTRE;
  const around = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return [
    face(
      BONES.body,
      around.map(([a, b]) => [a * 80, b * 95, 1]),
    ),
    face(
      BONES.halo,
      around.map(([a, b]) => [x, y + a * 30, z + b * 30]),
    ),
  ];
}
