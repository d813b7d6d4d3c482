import type { MapCardReader, MapReader } from '../../contracts/mapInfo';
import { checkPreviewSize } from '../../filetypes/shared/limits';

/** Makes the card from the first of the files that the archive has. */
export function mapCardFrom(readers: Record<string, MapReader>): MapCardReader {
  return async (readFile, encoding) => {
    for (const [name, read] of Object.entries(readers)) {
      const bytes = await readFile(name);
      if (!bytes) continue;
      checkPreviewSize(bytes.length);
      return read(bytes, readFile, encoding);
    }
    return undefined;
  };
}
