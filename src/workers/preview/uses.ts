import { extensionOf } from '../../core/base/paths';
import { blobSource } from '../../core/base/source';
import { detectExtension, SNIFF_BYTES } from '../../core/filetypes/detect';
import { fileTypeOf, kindOfExtension } from '../../core/filetypes/registry';
import { looksLikeListfile } from '../../core/operations/names/listfile';
import { readPalette } from './sprites';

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
      (await readPalette({ content: { kind: 'blob', blob: file }, path: file.name }).then(
        Boolean,
        () => false,
      )),
    listfile: looksLikeListfile(head),
  };
}
