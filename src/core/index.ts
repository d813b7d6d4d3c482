import { libraryOn } from './library/opening';

export { formats, pictureFormats } from './library/opening';
export const { openArchive, createArchive } = libraryOn();
