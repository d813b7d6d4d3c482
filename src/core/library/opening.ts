import type * as api from '../api';
import { baseName, tidyPath } from '../base/paths';
import { fail } from '../base/problems';
import type { SourceRef } from '../contracts/sourceRef';
import { NEW_ARCHIVES } from '../games/registry';
import { PICTURE_FORMATS } from '../operations/convert/newFormats';
import { inlineRunner } from '../operations/jobs/tasks';
import { facadeOf } from '../workspace/jobs';
import { Workspace } from '../workspace/workspace';
import { refOfInput, refuseAny, ScriptedArchive, type Platform } from './scriptedArchive';
import { words } from './words';

export const formats: typeof api.formats = NEW_ARCHIVES.map(({ id }) => id);
export const pictureFormats: typeof api.pictureFormats = PICTURE_FORMATS.map(({ id }) => id);

const IN_PLACE: Platform = {
  runner: inlineRunner,
  open: () => fail(words.noDisk),
  write: () => fail(words.noDisk),
};

export function libraryOn(platform = IN_PLACE): Pick<typeof api, 'openArchive' | 'createArchive'> {
  // Bytes are copied, so that what the caller does with them afterwards cannot spoil a save.
  const refOf = (input: api.Bytes | string): SourceRef =>
    typeof input === 'string' ? platform.open(input) : refOfInput(input);
  return {
    async openArchive(source, { name, listfile, palette, findNames = true } = {}) {
      const workspace = new Workspace(platform);
      const [jobs, job] = [facadeOf(workspace), workspace.pooled()];
      const path = typeof source === 'string' ? source : undefined;
      name ??= baseName(tidyPath(path ?? (source as File).name ?? 'archive'));
      const id = await jobs.open({ ref: refOf(source), name }, job);
      if (palette) {
        const files = [{ name: palette.name, content: refOf(palette.content) }];
        refuseAny((await jobs.supply({ companion: 'palette', files }, job)).refused);
      }
      if (listfile) await jobs.applyListfile({ listfile: refOfInput(listfile) }, job);
      await jobs[findNames ? 'findNames' : 'survey']({ id, thorough: true }, job);
      return new ScriptedArchive(workspace, id, platform, path);
    },

    async createArchive(format) {
      if (!formats.includes(format)) fail(words.noSuchArchiveFormat, { format, known: formats.join(', ') });
      const workspace = new Workspace(platform);
      const { id } = await facadeOf(workspace).create({ format }, workspace.pooled());
      return new ScriptedArchive(workspace, id, platform);
    },
  };
}
