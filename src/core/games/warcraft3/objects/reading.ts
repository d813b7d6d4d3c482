import { toLocalProblem, type Problem } from '../../../base/problems';
import type { RelatedFile, Resolve } from '../../../contracts/fileType';
import type { ObjectCatalog, ObjectSources } from '../../../contracts/objects';
import { ReferredStrings } from '../../../filetypes/wts/references';
import { optionalPart } from '../../shared/optionalPart';
import { PROFILES } from '../texts';
import { ObjectFile, ProfileFile, TableFile, type SourceFile } from './files';
import { ALL_KINDS, KINDS, objectFiles, type Kind } from './kinds';
import { MapObjects, type DataLayer } from './mapObjects';
import { Tables } from './tables';

const SKINS = ['Units/Unit', 'Units/Item', 'Units/Ability', 'Units/Upgrade', 'Units/Destructable']
  .map((stem) => `${stem}Skin.txt`)
  .concat('Doodads/DoodadSkins.txt');
const EDITOR_TEXTS = ['UI/WorldEditStrings.txt', 'UI/WorldEditGameStrings.txt'];

const parsed = new WeakMap<RelatedFile, Promise<SourceFile | undefined>>();

/** A campaign's object data holds for its maps too. */
const [CAMPAIGN, MAP] = ['war3campaign', 'war3map'];

/** Gathers the files that say something of an archive's objects. Each is read once, however often this is called. */
export default async function readObjects(sources: ObjectSources): Promise<MapObjects> {
  const { own, beneath } = sources;
  const unread: ObjectCatalog['unread'] = [];
  const ownFiles = new Set<SourceFile>();

  async function read<File extends SourceFile>(
    Reader: new (path: string, bytes: Uint8Array) => File,
    path: string,
    ...resolvers: Resolve[]
  ): Promise<File | undefined> {
    for (const resolve of resolvers) {
      const [found] = await resolve(path);
      if (!found) continue;
      if (!parsed.has(found))
        parsed.set(
          found,
          found.read().then((bytes) => (bytes.length > 0 ? new Reader(found.path, bytes) : undefined)),
        );
      const file = await parsed.get(found)!.catch((error: unknown) => {
        parsed.delete(found);
        const place = resolve === own ? path : `${found.archiveName} › ${path}`;
        if (!unread.some((each) => each.path === place))
          unread.push({ path: place, problem: toLocalProblem(error) });
        return undefined;
      });
      if (file && resolve === own) ownFiles.add(file);
      return file as File | undefined;
    }
    return undefined;
  }

  async function byKind<Value>(make: (kind: Kind) => Promise<Value>): Promise<Record<Kind, Value>> {
    const entries = ALL_KINDS.map(async (kind) => [kind, await make(kind)] as const);
    return Object.fromEntries(await Promise.all(entries)) as Record<Kind, Value>;
  }
  const profilesAt = async (paths: string[], ...resolvers: Resolve[]): Promise<ProfileFile[]> =>
    (await Promise.all(paths.map((path) => read(ProfileFile, path, ...resolvers)))).filter(
      (file) => file !== undefined,
    );
  const tablesOf = async (...resolvers: Resolve[]): Promise<Tables> =>
    new Tables(
      await byKind((kind) =>
        Promise.all(KINDS[kind].tables.map((path) => read(TableFile, path, ...resolvers))),
      ),
      await profilesAt([...PROFILES, ...SKINS], ...resolvers),
    );

  async function stringsOf(stem: string, resolve: Resolve): Promise<ReferredStrings | undefined> {
    const problems: Problem[] = [];
    const strings = await optionalPart(problems, () => ReferredStrings.of({ path: stem, resolve }));
    unread.push(...problems.map((problem) => ({ path: `${stem}.wts`, problem })));
    return strings;
  }

  async function layersOf(stem: string, resolve: Resolve, strings?: ReferredStrings): Promise<DataLayer[]> {
    const paths = ALL_KINDS.flatMap((kind) => objectFiles(stem, kind));
    const files = await Promise.all(paths.map((path) => read(ObjectFile, path, resolve)));
    return files.flatMap((file) => (file ? { file, strings, isOwn: resolve === own } : []));
  }

  const mapStrings = await stringsOf(MAP, own);
  const layers = [
    ...(await layersOf(CAMPAIGN, beneath, await stringsOf(CAMPAIGN, beneath))),
    ...(await layersOf(CAMPAIGN, own, await stringsOf(CAMPAIGN, own))),
    ...(await layersOf(MAP, own, mapStrings)),
  ];
  const isCampaign =
    (await own('war3campaign.w3f')).length > 0 ||
    layers.some(({ file, isOwn }) => isOwn && /^war3campaign/i.test(file.path));
  const isMap = sources.isMap || layers.some(({ isOwn }) => isOwn) || (await own('war3map.w3i')).length > 0;
  const editorLines = (await profilesAt(EDITOR_TEXTS, own, beneath)).flatMap(({ lines }) => lines);
  return new MapObjects({
    own,
    stem: isCampaign ? CAMPAIGN : isMap ? MAP : undefined,
    layers: layers.reverse(),
    tables: await tablesOf(own, beneath),
    stock: await tablesOf(beneath),
    metadata: await byKind((kind) => read(TableFile, KINDS[kind].metadata, own, beneath)),
    editorTexts: new Map(
      editorLines.map(({ name = '', levels }) => [name.toUpperCase(), levels.map(({ text }) => text).join()]),
    ),
    mapStrings,
    ownFiles,
    unread,
  });
}
