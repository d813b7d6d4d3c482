import { extensionOf } from '../../core/base/paths';
import { blobSource } from '../../core/base/source';
import { detectExtension, SNIFF_BYTES } from '../../core/filetypes/detect';
import { decodePalette } from '../../core/filetypes/palette/decode';
import { fileTypeOf, kindOfExtension } from '../../core/filetypes/registry';
import { readAsset } from '../../core/operations/files/readAsset';
import { looksLikeListfile } from '../../core/operations/names/listfile';

/** What a file that is no archive could be used as. */
export async function usesOf({
  file,
}: {
  file: File;
}): Promise<{ view?: boolean; palette?: boolean; listfile?: boolean }> {
  const named = extensionOf(file.name);
  // It was meant to be one, so the user is told that it is not.
  if (kindOfExtension(named) === 'archive') return {};
  const head = await blobSource(file).read(0, SNIFF_BYTES);
  const type = fileTypeOf(detectExtension(head, file.size, named), file.name);
  const mayHoldPalette =
    ['pcx', 'dat'].includes(named) || type?.kind === 'palette' || kindOfExtension(named) === 'palette';
  return {
    view: Boolean(type?.views),
    palette:
      mayHoldPalette &&
      (await readAsset({ kind: 'blob', blob: file })
        .then((bytes) => decodePalette(bytes, file.name))
        .then(Boolean, () => false)),
    listfile: looksLikeListfile(head),
  };
}
