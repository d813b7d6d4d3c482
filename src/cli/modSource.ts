import { lstatSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { problem } from '../core/base/problems';
import { MANIFEST } from '../core/operations/mods/mod';
import type { ModSource } from '../core/operations/mods/readMod';
import { words } from '../core/operations/mods/words';
import { diskFile } from './files';
import { folderFiles } from './folderFiles';

/** A mod's zip, its folder, or the manifest in that. A link in a stranger's folder could lead to any file. */
export function modSourceAt(path: string): ModSource {
  const folder = basename(path) === MANIFEST ? dirname(path) : path;
  const name = basename(resolve(folder));
  if (!statSync(folder).isDirectory()) return { name, zip: diskFile(path) };
  const files = folderFiles(folder).map((file) => ({
    ...file,
    problem: lstatSync(file.diskPath).isSymbolicLink() ? problem(words.modFileIsLink) : undefined,
  }));
  return { name, files };
}
