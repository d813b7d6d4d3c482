import { libraryOn } from '../core/library/opening';
import { diskTarget } from './diskTarget';
import { diskFile, fileIdentity, outputPathOf } from './files';
import { extractionAt } from './folderFiles';
import { modSourceAt } from './modSource';
import { threadRunner } from './threads';
import { useNode } from './useNode';
import { writeVerified } from './writeVerified';

export { formats, pictureFormats } from '../core/library/opening';

useNode();

/** The library as Node gets it, where archives can also be read from and saved to paths. */
export const { openArchive, listArchives, createArchive } = libraryOn({
  runner: threadRunner,
  open: diskFile,
  mod: modSourceAt,
  extraction: extractionAt,
  folder: (output, original, overwrite) =>
    diskTarget({ output, overwrite, inputs: original ? [original] : [] }),
  async write(saved, path, original, job) {
    const target = outputPathOf(path);
    if (original !== undefined && fileIdentity(target) && fileIdentity(target) === fileIdentity(original))
      throw new Error(`${path} is the original, which is never changed. Choose another path.`);
    await writeVerified(saved, target, job);
  },
});
