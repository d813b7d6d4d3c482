import { libraryOn } from './library/opening';

export { formats } from './library/opening';
export const { openArchive, createArchive } = libraryOn();
