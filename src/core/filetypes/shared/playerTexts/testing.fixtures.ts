import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { corpusArchives } from '../../../../testing/corpus';
import { filesBelow, lacksShared, sharedPath } from '../../../../testing/environment';
import { openSample } from '../../../../testing/files';
import { openArchive } from '../../..';
import { extensionOf } from '../../../base/paths';

export const utf8 = (text) => new TextEncoder().encode(text);

/** Reads a Warcraft III file with mdx-m3-viewer's parser for that kind. */
export function readOutside(kind, content) {
  const Parser = createRequire(import.meta.url)(`mdx-m3-viewer-th/dist/cjs/parsers/w3x/${kind}/file`).default;
  const file = new Parser();
  file.load(content);
  return file;
}

export const openAs = (bytes, path, options) =>
  openSample(bytes, path, { type: extensionOf(path), ...options });

export async function textsIn(bytes, path) {
  const file = await openAs(bytes, path);
  return (await file.format()).texts(file.bytes, file.context);
}

/** `changes` are by key. */
export async function withTexts(bytes, path, changes, files) {
  const texts = Object.entries(changes).map(([key, text]) => ({ key, text }));
  return (await openAs(bytes, path, { files })).apply({ kind: 'texts', texts });
}

let corpus;

async function readCorpus() {
  const folder = sharedPath('corpus/data');
  const files = filesBelow(folder)
    .filter((path) => /^(w3|imp|chk).*\./.test(path))
    .map((path) => ({ path, bytes: new Uint8Array(readFileSync(`${folder}/${path}`)) }));
  for (const map of corpusArchives('mpq').filter((each) => /\.(w3.|sc[mx])$/.test(each.name))) {
    const archive = await openArchive(map.bytes, { findNames: false });
    const extensions = 'w3u w3t w3a w3b w3d w3h w3q w3i wts imp'.split(' ');
    for (const wanted of [
      'staredit/scenario.chk',
      'war3campaign.w3f',
      ...extensions.map((each) => `war3map.${each}`),
    ]) {
      const bytes = await archive.read(wanted).catch(() => undefined);
      if (bytes?.length) files.push({ path: `${map.name}/${wanted}`, bytes });
    }
  }
  return files;
}

/** The corpus's loose files and its maps' files whose paths match. */
export async function corpusFiles(pattern) {
  return lacksShared ? [] : (await (corpus ??= readCorpus())).filter(({ path }) => pattern.test(path));
}
