import { baseName, withoutExtension } from '../core/base/paths';
import type { ViewOptions } from '../core/contracts/views';
import type { AnimationChoice } from '../core/filetypes/shared/sprites/animation';
import type { PictureRequest } from '../core/operations/files/pictures';
import type { FileHandle } from '../core/workspace/describing';
import { message } from '../i18n';
import { downloadBlob } from '../platform/download';
import type { ShownPicture } from '../workers/preview/pictures';
import { runJob } from './jobs';
import { readers, readingOptions, withOptions } from './readers';
import { callWorkspace } from './workspace';

export type PictureOptions = Pick<PictureRequest, 'frame' | 'layered' | 'thumbnailSide'> & ViewOptions;

function pictureRequest(
  file: FileHandle,
  { frame, layered, thumbnailSide, ...options }: PictureOptions,
): PictureRequest {
  return { ...withOptions(file, options), frame, layered, thumbnailSide };
}

export function loadPicture(
  file: FileHandle,
  { ignoresAlpha, ...options }: PictureOptions & Pick<ShownPicture, 'ignoresAlpha'>,
  signal: AbortSignal,
): Promise<ShownPicture> {
  return readers.call(
    'readPicture',
    { ...pictureRequest(file, options), ignoresAlpha },
    readingOptions(file, signal),
  );
}

export function exportAs(
  file: FileHandle,
  ending: string,
  make: (signal: AbortSignal) => Promise<Blob>,
): Promise<void> {
  const spec = {
    label: message('export.job'),
    failure: message('export.failed'),
    documentIds: [file.documentId],
  };
  return runJob(spec, async ({ signal }) =>
    downloadBlob(await make(signal), withoutExtension(baseName(file.path)) + ending),
  );
}

/** Not named like a frame or the sheet, which an import would take it for. */
export const suffixOfFacing = ({ action, facing }: Pick<AnimationChoice, 'action' | 'facing'>): string =>
  `-action${action + 1}-direction${facing + 1}`;

export function saveAnimation(
  file: FileHandle,
  options: ViewOptions,
  choice: AnimationChoice,
): Promise<void> {
  return exportAs(file, `${suffixOfFacing(choice)}.${choice.format}`, (signal) =>
    readers.call(
      'exportAnimation',
      { file: withOptions(file, options), choice },
      readingOptions(file, signal),
    ),
  );
}

const suffixOf = ({ frame, mipLevel }: PictureOptions): string =>
  frame ? `-${frame.direction + 1}-${frame.index + 1}` : mipLevel ? `-mip${mipLevel}` : '';

export async function savePng(
  file: FileHandle,
  options: PictureOptions,
  suffix = suffixOf(options),
): Promise<void> {
  const path = await callWorkspace('exportName', { id: file.documentId, file: file.id, png: true });
  return exportAs({ ...file, path }, `${suffix}.png`, (signal) =>
    readers.call('exportPicture', pictureRequest(file, options), readingOptions(file, signal)),
  );
}
