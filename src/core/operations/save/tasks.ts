import { packChunk, packFiles } from './packing';

export const editTasks = { packFiles, packChunk };
