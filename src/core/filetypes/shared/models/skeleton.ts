import type { Bone } from '../../../contracts/views/model';

export interface Skeleton {
  bones: Bone[];
  /** Where the bone of this id stands in `bones`, or -1. */
  indexOf(id: number): number;
}

/** Takes bones by the file's ids, and puts parents first. A bone whose parent is absent or closes a ring gets none. */
export function orderBones(byId: Map<number, Bone>): Skeleton {
  const bones: Bone[] = [];
  const indexes = new Map<number, number>();
  const indexOf = (id: number): number => indexes.get(id) ?? -1;
  for (const first of byId.keys()) {
    const line = new Set<number>();
    for (let id = first; byId.has(id) && !indexes.has(id) && !line.has(id); id = byId.get(id)!.parent)
      line.add(id);
    for (const id of [...line].reverse()) {
      const bone = byId.get(id)!;
      indexes.set(id, bones.push({ ...bone, parent: indexOf(bone.parent) }) - 1);
    }
  }
  return { bones, indexOf };
}
