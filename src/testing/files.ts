import { extensionOf, pathKey, tidyPath } from '../core/base/paths';
import { memorySource } from '../core/base/source';
import { renderSheet } from '../core/filetypes/shared/sprites/render';
import { openRequest } from '../core/operations/files/openRequest';

/** Every file type's `fixtures.ts` has `samples`: small, valid files by path, which may refer to each other. */
const SAMPLES = Object.assign(
  {},
  ...Object.values(import.meta.glob('../core/filetypes/*/fixtures.ts', { eager: true })).map(
    (module) => module.samples,
  ),
);

export const assetFixtures = Object.entries(SAMPLES).map(([name, bytes]) => ({
  name,
  extension: extensionOf(name),
  bytes,
}));

export const assetFixture = (name) => SAMPLES[name].slice();

/** Opens bytes as the file at `path`, among `files` by path. `type` overrules what the content shows. */
export function openSample(
  bytes,
  path,
  { files = {}, game = 'other', type, supplied = [], ...options } = {},
) {
  const request = (at, content) => ({
    path: tidyPath(at),
    game,
    isSupplied: supplied.includes(at),
    content: { kind: 'local', source: memorySource(content) },
  });
  const locate = async (wanted) =>
    Object.entries(files)
      .filter(([at]) =>
        typeof wanted === 'string' ? pathKey(at) === pathKey(wanted) : wanted.test(tidyPath(at)),
      )
      .map(([at, content]) => request(at, content));
  return openRequest({ ...request(path, bytes), type, options }, locate);
}

/** Decodes bytes as the type of this extension, whatever they look like. */
export const decodeAs = async (view, bytes, type, options = {}) =>
  (await openSample(bytes, `sample.${type}`, { type, ...options })).decode(view);

/** Runs everything that the previews of this file would. */
export async function decodeEveryView(bytes, path, files = SAMPLES) {
  const open = (options) => openSample(bytes, path, { files, type: extensionOf(path), ...options });
  const file = await open();
  await (await file.format()).references?.(file.bytes, file.context);
  await (await file.format()).texts?.(file.bytes, file.context);
  for (const view of await file.offeredViews()) {
    const decoded = await file.decode(view);
    if (view === 'sprite') renderSheet(decoded);
    for (let mipLevel = 1; mipLevel < decoded.mipCount; mipLevel++)
      await (await open({ mipLevel })).decode(view);
  }
}
