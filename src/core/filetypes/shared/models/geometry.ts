import { fail } from '../../../base/problems';
import type { Geometry } from '../../../contracts/views/model';
import { budgetOf } from './limits';
import { words } from './words';

/** Far beyond any real coordinate, yet small enough to calculate with. */
const LARGEST = 1e9;

/** Models that the games accept hold NaN here and there, which would spread to the whole picture. */
export const finite = (value: number): number => (Math.abs(value) < LARGEST ? value : 0);

/** A file's vertices, of which each mesh takes some. */
export interface Vertices {
  count: number;
  position(vertex: number, axis: number): number;
  normal(vertex: number, axis: number): number;
  uv(vertex: number, axis: number): number;
  /** Each is a bone's index in the finished model, or -1, and its weight on any scale. */
  influences?(vertex: number): (readonly [bone: number, weight: number])[];
}

function skinOf(used: number[], influences: NonNullable<Vertices['influences']>): Geometry['skin'] {
  const [joints, weights] = [new Uint16Array(used.length * 4), new Float32Array(used.length * 4)];
  used.forEach((vertex, at) => {
    const byJoint = new Map<number, number>();
    for (const [bone, weight] of influences(vertex).slice(0, 4))
      if (weight > 0) byJoint.set(bone + 1, (byJoint.get(bone + 1) ?? 0) + weight);
    if (byJoint.size === 0) byJoint.set(0, 1);
    const total = [...byJoint.values()].reduce((sum, weight) => sum + weight);
    [...byJoint].forEach(([joint, weight], slot) => {
      joints[at * 4 + slot] = joint;
      weights[at * 4 + slot] = weight / total;
    });
  });
  return { joints, weights };
}

function unitNormals(normals: Geometry['normals']): Geometry['normals'] {
  for (let at = 0; at < normals.length; at += 3) {
    const length = Math.hypot(normals[at], normals[at + 1], normals[at + 2]);
    for (let axis = 0; axis < 3; axis++)
      normals[at + axis] = length > 1e-6 ? normals[at + axis] / length : Number(axis === 2);
  }
  return normals;
}

export type GeometryMaker = (
  vertices: Vertices,
  indexCount: number,
  indexAt: (at: number) => number,
) => Geometry;

/** For one model. Each geometry holds just the vertices that its triangles use. */
export function geometryMaker(): GeometryMaker {
  const [spendVertices, spendTriangles] = [budgetOf('vertices'), budgetOf('triangles')];
  return (vertices, indexCount, indexAt) => {
    const triangles = Math.floor(indexCount / 3);
    spendTriangles(triangles);
    const places = new Map<number, number>();
    const indices = new Uint16Array(triangles * 3).map((_, at) => {
      const index = indexAt(at);
      if (index >= vertices.count) fail(words.strayIndex, { index, count: vertices.count });
      if (!places.has(index)) places.set(index, places.size);
      return places.get(index)!;
    });
    const used = [...places.keys()];
    spendVertices(used.length);
    const gather = (size: number, read: Vertices['position']): Float32Array<ArrayBuffer> =>
      new Float32Array(used.length * size).map((_, at) =>
        finite(read(used[Math.floor(at / size)], at % size)),
      );
    return {
      indices,
      positions: gather(3, vertices.position),
      normals: unitNormals(gather(3, vertices.normal)),
      uvs: gather(2, vertices.uv),
      skin: vertices.influences && skinOf(used, vertices.influences),
    };
  };
}
