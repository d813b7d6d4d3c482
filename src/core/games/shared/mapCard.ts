import type { MapCardReader, MapReader } from '../../contracts/mapInfo';

/** Makes the card from the first of the files that the archive has. */
export function mapCardFrom(readers: Record<string, MapReader>): MapCardReader {
  return async (resolve, encoding) => {
    for (const [name, read] of Object.entries(readers)) {
      const [file] = await resolve(name);
      if (file) return read(await file.read(), resolve, encoding);
    }
    return undefined;
  };
}
