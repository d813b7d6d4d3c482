import { packChunk, packFiles } from './output/packing';

export const editTasks = { packFiles, packChunk };
