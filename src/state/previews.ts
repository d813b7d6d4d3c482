import { baseName, withoutExtension } from '../core/base/paths';
import { toProblem } from '../core/base/problems';
import { message } from '../i18n';
import { downloadBlob } from '../platform/download';
import type { PictureRequest, ShownPicture } from '../workers/preview/pictures';
import type { TableRequest } from '../workers/preview/tables';
import type { FileHandle } from '../workers/workspace/browsing';
import { runJob } from './jobs';
import { readers, tableReader } from './readers';
import { callWorkspace } from './workspace';

export type PictureOptions = Omit<PictureRequest, 'content' | 'path' | 'companion'>;

/** Few pictures have a companion file, so it is looked for only once it is missed. */
async function withPicture<Result>(
  { documentId, content, path }: FileHandle,
  options: PictureOptions,
  use: (request: PictureRequest) => Promise<Result>,
): Promise<Result> {
  try {
    return await use({ ...options, content, path });
  } catch (error) {
    if (toProblem(error).code !== 'blpLacksCompanion') throw error;
    const companion = await callWorkspace('contentAt', {
      id: documentId,
      path: `${withoutExtension(path)}.b00`,
    });
    return use({ ...options, content, path, companion });
  }
}

export function loadPicture(
  file: FileHandle,
  options: PictureOptions,
  signal: AbortSignal,
): Promise<ShownPicture> {
  return withPicture(file, options, (request) => readers.call('readPicture', request, { signal }));
}

function exportAs(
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

export function savePng(file: FileHandle, options: PictureOptions): Promise<void> {
  const { frame, mipLevel } = options;
  const suffix = frame ? `-${frame.direction + 1}-${frame.index + 1}` : mipLevel ? `-mip${mipLevel}` : '';
  return exportAs(file, `${suffix}.png`, (signal) =>
    withPicture(file, options, (request) => readers.call('exportPicture', request, { signal })),
  );
}

export function saveCsv(file: FileHandle, request: TableRequest): Promise<void> {
  return exportAs(file, '.csv', (signal) => tableReader.call('exportTable', request, { signal }));
}
