import { openSource } from '../../containers/openSource';
import type { Resolve } from '../../contracts/fileType';
import type { FileRequest, Locate } from '../../contracts/locate';
import { OpenFile } from '../../filetypes/openFile';
import { gameById } from '../../games/registry';
import { readAsset } from './readAsset';

export function resolverOver(locate: Locate): Resolve {
  return async (wanted) =>
    (await locate(wanted)).map((found) => ({
      path: found.path,
      isElsewhere: found.isElsewhere,
      isSupplied: found.isSupplied,
      archiveName: found.archiveName,
      otherLocales: found.otherLocales?.map(({ id, content }) => ({ id, read: () => readAsset(content) })),
      read: () => readAsset(found.content),
      async readStart(length) {
        const source = await openSource(found.content);
        return source.read(0, Math.min(length, source.size));
      },
      decode: async (view, options) => (await openRequest({ ...found, options }, locate)).decode(view),
    }));
}

export async function openRequest(request: FileRequest, locate: Locate, length?: number): Promise<OpenFile> {
  const { content, path, game, codePage, type, options = {} } = request;
  const bytes = await readAsset(content, length);
  return new OpenFile(
    { bytes, path, game: gameById(game), codePage, options, resolve: resolverOver(locate) },
    type,
  );
}
