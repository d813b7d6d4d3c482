import type { Accessor, Document, GLTF, TypedArray } from '@gltf-transform/core';

export type MakeAccessor = (type: GLTF.AccessorType, values: TypedArray) => Accessor;

/** A GLB has one buffer, and none if there is nothing to put in it. */
export function accessorMaker(document: Document): MakeAccessor {
  return (type, values) =>
    document
      .createAccessor()
      .setType(type)
      .setArray(values)
      .setBuffer(document.getRoot().listBuffers()[0] ?? document.createBuffer());
}
