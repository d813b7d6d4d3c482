import type * as api from '../api';
import { baseName, tidyPath } from '../base/paths';
import { fail } from '../base/problems';
import { blobSource } from '../base/source';
import type { SourceRef } from '../contracts/sourceRef';
import { NEW_ARCHIVES } from '../games/registry';
import { PICTURE_FORMATS } from '../operations/convert/newFormats';
import { inlineRunner } from '../operations/jobs/tasks';
import { applyUserListfile } from '../operations/names/listfile';
import { emptyArchive } from '../operations/save/newArchive';
import { recoverAmong, survey } from '../workspace/naming';
import { supplyPalette } from '../workspace/supplyPalette';
import { Workspace } from '../workspace/workspace';
import { blobOfInput, ScriptedArchive, type Disk } from './scriptedArchive';
import { words } from './words';

export const formats: typeof api.formats = NEW_ARCHIVES.map(({ id }) => id);
export const pictureFormats: typeof api.pictureFormats = PICTURE_FORMATS.map(({ id }) => id);

const NO_DISK: Disk = { open: () => fail(words.noDisk), write: () => fail(words.noDisk) };

function refOfInput(input: api.Bytes | string, disk: Disk): SourceRef {
  if (typeof input === 'string') return { kind: 'local', source: disk.open(input) };
  // A copy, so that what the caller does with its bytes afterwards cannot spoil a save.
  return { kind: 'blob', blob: input instanceof Blob ? input : blobOfInput(input) };
}

export function libraryOn(disk = NO_DISK): Pick<typeof api, 'openArchive' | 'createArchive'> {
  return {
    async openArchive(source, { name, listfile, palette, findNames = true } = {}) {
      const workspace = new Workspace({ runner: inlineRunner });
      const path = typeof source === 'string' ? source : undefined;
      name ??= baseName(tidyPath(path ?? (source as File).name ?? 'archive'));
      const opened = await workspace.open(refOfInput(source, disk), { name });
      const job = workspace.pooled();
      if (palette) await supplyPalette(workspace, palette.name, refOfInput(palette.content, disk));
      if (listfile)
        await applyUserListfile([opened.archive], blobSource(blobOfInput(listfile)), job, () => undefined);
      if (findNames) await recoverAmong(workspace, opened, job);
      await survey(workspace, opened);
      return new ScriptedArchive(workspace, opened, disk, path);
    },

    async createArchive(format) {
      if (!formats.includes(format)) fail(words.noSuchArchiveFormat, { format, known: formats.join(', ') });
      const workspace = new Workspace({ runner: inlineRunner });
      const { bytes, fileName, options } = await emptyArchive(format);
      const opened = await workspace.open(refOfInput(bytes, disk), { name: fileName, saveOptions: options });
      return new ScriptedArchive(workspace, opened, disk);
    },
  };
}
