import { libraryOn } from './library/opening';

export { formats, pictureFormats } from './library/opening';
export const { openArchive, listArchives, createArchive } = libraryOn();
