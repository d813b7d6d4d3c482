import { baseName } from '../core/base/paths';
import { gameById } from '../core/games/registry';
import { pathInFormat, usualFormatOf } from '../core/operations/convert/newFormats';
import type { FileHandle } from '../core/workspace/describing';
import { message } from '../i18n';
import { downloadBlob } from '../platform/download';
import type { PickedFile } from '../platform/pickedFiles';
import type { Doc } from './documents';
import { addFiles } from './editing';
import { runJob } from './jobs';
import { notify } from './notices';
import { readers, readingOptions } from './readers';
import { words } from './words';

/** They start out in the game's usual format, and the review offers the others. */
export function addPictures(doc: Doc, row: number | undefined, picked: PickedFile[]): Promise<boolean> {
  const game = gameById(doc.summary!.archive!.game);
  return addFiles(doc.id, row, picked, usualFormatOf(game));
}

export function saveInFormat(file: FileHandle, newFormat: string): Promise<void> {
  const spec = {
    label: message('export.job'),
    failure: message('export.failed'),
    documentIds: [file.documentId],
  };
  return runJob(spec, async ({ signal }) => {
    const { content, game, options } = file;
    const path = pathInFormat(baseName(file.path), newFormat);
    const request = { target: { path, game, options }, sources: [{ name: file.path, content }], newFormat };
    const outcome = await readers.call('convertFile', request, readingOptions(file, signal));
    if (outcome.kind !== 'converted') return;
    const { bytes, format, losses, findings = [] } = outcome;
    downloadBlob(new Blob([bytes as Uint8Array<ArrayBuffer>]), path);
    notify({
      tone: findings.length > 0 ? 'warning' : 'success',
      title: message(words.savedAs, { path, format }),
      lines: [...findings.map(({ problem }) => problem), ...losses],
    });
  });
}
