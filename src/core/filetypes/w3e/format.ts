import type { FileFormat } from '../../contracts/fileType';
import { drawTerrain } from './draw';
import { readTerrain } from './terrain';

export const format: FileFormat = { decode: { picture: (bytes) => drawTerrain(readTerrain(bytes)) } };
