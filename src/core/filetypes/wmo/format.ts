import type { FileFormat } from '../../contracts/fileType';
import { chunkOf, groupPaths, pathsIn, readChunks, rootPath } from './chunks';
import { decodeWmo } from './decode';

export const format: FileFormat = {
  decode: { model: decodeWmo },
  references(bytes, context) {
    const chunks = readChunks(bytes);
    if (!chunks.has('MOHD')) return [[rootPath(context)]];
    // Placed models kept their names from before the M2 format.
    const placed = pathsIn(chunkOf(chunks, 'MODN'), context).map((reference) =>
      reference.map((path) => path.replace(/\.md[xl]$/i, '.m2')),
    );
    return [
      ...groupPaths(chunks, context).map((path) => [path]),
      ...pathsIn(chunkOf(chunks, 'MOTX'), context),
      ...placed,
    ];
  },
};
