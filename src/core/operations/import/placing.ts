// Says where each file that is brought goes: as it stands, by a reading that is shown, or by the user's answer.
import type { FileProblem } from '../../base/job';
import { baseName, extensionOf, firstFew, folderOf, joinPath, pathKey, tidyPath } from '../../base/paths';
import { problem, type Problem } from '../../base/problems';
import { isSpecialName } from '../../containers/shared/naming';
import type { Reference } from '../../contracts/fileType';
import { NAMELESS_FOLDER } from '../../contracts/item';
import { fileTypeOf } from '../../filetypes/registry';
import { winnerOf } from '../edit/changes';
import { clutterIn, newPathProblem, outOfBoundsProblem, type IncomingFile } from '../edit/staged';
import { fileSystemKey } from '../extract/exportPaths';
import { bundlesOf, type Bundle, type ImportedFile } from './bundles';
import type { Destination, Destinations, ImportTarget } from './destinations';
import { decide, type Answers, type Question } from './questions';
import { AS_IT_STANDS, pathUnder, rootsOf, type Root } from './roots';
import { words } from './words';

/** One file that is brought, and where it goes. */
export interface Arrival extends Destination {
  key: string;
  file: ImportedFile;
  /** Where else it could go. While none is chosen, it goes nowhere. */
  question?: Question;
  isAnswered?: boolean;
  /** Why it is left out unless the user says otherwise. */
  objection?: Problem;
  note?: Problem;
}

export interface PlacingContext {
  destinations: Destinations;
  /** All open archives. */
  open: readonly ImportTarget[];
  answers: Answers;
  /** The files that each of these models names, if it lay at that path. */
  referencesOf(models: readonly Arrival[]): Promise<Reference[][]>;
  signal: AbortSignal;
}

/** The places that a file could go to. The first is its path as it stands. */
interface Choice extends Pick<Arrival, 'key' | 'file' | 'objection' | 'note'> {
  places: Destination[];
  preferred?: Destination;
  /** It came without a folder. */
  isLoose: boolean;
}

const SHOWN_CHARACTERS = 260;
const shortened = (path: string): string =>
  path.length > SHOWN_CHARACTERS ? `${path.slice(0, SHOWN_CHARACTERS)}…` : path;

const isModel = (path: string): boolean => fileTypeOf(extensionOf(path))?.refersTo !== undefined;
const valueOf = ({ item, path }: Destination): string => (item ? `#${item.id}` : `/${pathKey(path)}`);

/** Adds a place, unless it is there already. */
function offer({ places }: Choice, place: Destination): Destination {
  return places.find((other) => valueOf(other) === valueOf(place)) ?? places[places.push(place) - 1];
}

function labelOf({ from, into }: Root, isSeveral: boolean, paths: readonly string[]): Problem {
  const example =
    paths.map((path) => pathUnder({ from, into }, path)).find((path) => path && !isSpecialName(path)) ?? '';
  if (isSeveral) return problem(words.rootOnly, { folder: from });
  return from
    ? problem(words.rootInside, { folder: from, example })
    : problem(into ? words.rootDeeper : words.rootAsItStands, { example });
}

export class Placing {
  arrivals: Arrival[] = [];
  /** About a whole zip or folder. */
  readonly questions: Question[] = [];
  readonly ignored = new Set<string>();
  /** The folders of other archives. */
  readonly skipped = new Set<string>();
  readonly problems: FileProblem[] = [];
  readonly warnings: FileProblem[] = [];
  /** The keys of the exported folders that the files stand for in full; "" for the whole archive. */
  readonly scopes: string[] = [];

  constructor(private readonly context: PlacingContext) {}

  /** Files go into the folder under their own names, except for those that a model among them names. */
  async add(folder: string, files: readonly IncomingFile[], pathFor = (path: string) => path): Promise<void> {
    const { destinations } = this.context;
    const paths = files.map((file) => tidyPath(joinPath(folder, pathFor(file.path).normalize('NFC'))));
    await destinations.learnNames(paths);
    const choices = files.flatMap((file, index): Choice[] => {
      const [path, item] = [paths[index], winnerOf(destinations.target.itemsAt(paths[index]))];
      const place = item ? { path: item.path, item } : (destinations.convertedFrom(path) ?? { path });
      const choice = {
        key: String(index),
        file,
        places: [place],
        preferred: place,
        isLoose: !file.path.includes('/'),
      };
      return this.belongs(file, path, place) ? [choice] : [];
    });
    await this.followModels(choices);
    this.arrivals = choices.map((choice) => this.settled(choice));
  }

  /** Loose files, a folder or zips, laid out as they were extracted. */
  async import(files: readonly IncomingFile[]): Promise<void> {
    const { destinations, answers, signal } = this.context;
    const { bundles, problems } = await bundlesOf(files, destinations, answers, signal);
    this.problems.push(...problems);
    for (const bundle of bundles) {
      if (bundle.question) this.questions.push(bundle.question);
      const usable = this.inBounds(bundle.files);
      const root = usable.length > 0 && (await this.rootOf({ ...bundle, files: usable }));
      if (!root) continue;
      const choices = await this.choicesUnder(root, usable, bundle.zipName);
      // The special files come only with the top level of an extraction.
      if (usable.every(({ path }) => !path.includes('/') && !isSpecialName(path)))
        for (const choice of choices) this.findByName(choice, bundle.zipName === undefined);
      for (const choice of choices) this.heedRenames(choice, pathUnder(root, choice.file.path)!);
      for (const choice of choices) this.carryNameless(choice);
      await this.followModels(choices);
      this.arrivals = this.arrivals.concat(choices.map((choice) => this.settled(choice)));
    }
  }

  /** For programs, whose paths count from the archive's top level. Nothing is read into them, and no zip is expanded. */
  async importExactly(incoming: readonly IncomingFile[], asIs = false): Promise<void> {
    const { destinations, open } = this.context;
    const files = this.inBounds(incoming);
    const paths = await this.tellingPaths(files);
    const { all, preferred, isSeveral } = rootsOf(paths, destinations, open, false);
    if (isSeveral && !asIs) {
      const folders = firstFew(all.map(({ from }) => from));
      this.problems.push({
        path: (preferred ?? all[0]).from,
        problem: problem(words.severalArchives, { folders }),
      });
      return;
    }
    if (preferred?.from && !asIs)
      this.warnings.push({ path: preferred.from, problem: problem(words.mayBeWrapper) });
    this.scopes.push('');
    this.arrivals = (await this.choicesUnder(AS_IT_STANDS, files)).map((choice) => {
      const former = choice.preferred!.item ? undefined : destinations.former(choice.file.path);
      if (!former) return this.settled(choice);
      return former.item!.renamed
        ? this.settled({ ...choice, note: problem(words.addedBesideRenamed, { path: former.path }) })
        : this.settled({ ...choice, places: [former], preferred: former });
    });
  }

  /** Refuses paths that no archive may have, before any work is spent on them. */
  private inBounds(files: readonly ImportedFile[]): ImportedFile[] {
    return files.filter(({ path }) => {
      const objection = outOfBoundsProblem(path);
      if (objection) this.problems.push({ path: shortened(path), problem: objection });
      return !objection;
    });
  }

  /** The paths that say how a bundle lines up, once the names that they hold are learnt. */
  private async tellingPaths(files: readonly ImportedFile[]): Promise<string[]> {
    const paths = files.map(({ path }) => path).filter((path) => !clutterIn(path));
    const unwrapped = paths.flatMap((path) => (path.includes('/') ? path.slice(path.indexOf('/') + 1) : []));
    await this.context.destinations.learnNames([...paths, ...unwrapped]);
    return paths;
  }

  private async rootOf({ files, zipName }: Bundle): Promise<Root | undefined> {
    const { destinations, open, answers } = this.context;
    const paths = await this.tellingPaths(files);
    const { all, preferred, isSeveral = false } = rootsOf(paths, destinations, open, zipName === undefined);
    const top = paths[0]?.split('/')[0] ?? '';
    const name = zipName ?? top;
    const about = {
      key: `root ${zipName ?? ''}`,
      title: problem(isSeveral ? words.whichArchive : words.whichRoot, { name }),
      refusal: problem(isSeveral ? words.severalArchives : words.rootUnknown, {
        folders: firstFew(all.flatMap(({ from }) => from || [])),
      }),
    };
    const options = all.map((root) => ({
      value: `${root.from}:${root.into}`,
      label: labelOf(root, isSeveral, paths),
      meaning: root,
    }));
    const { question, meaning: root } = decide(about, options, preferred, answers);
    if (all.length > 1) this.questions.push(question);
    const isPart =
      zipName === undefined && root?.from === '' && paths.every((path) => path.startsWith(`${top}/`));
    if (root && paths.length > 0) this.scopes.push(isPart ? fileSystemKey(joinPath(root.into, top)) : '');
    return root;
  }

  private async choicesUnder(root: Root, files: readonly ImportedFile[], zipName = ''): Promise<Choice[]> {
    const { destinations } = this.context;
    const paths = files.map(({ path }) => pathUnder(root, path));
    if (root !== AS_IT_STANDS) await destinations.learnNames(paths.flatMap((path) => path ?? []));
    return files.flatMap((file, index): Choice[] => {
      const path = paths[index];
      if (path === undefined) {
        const clutter = clutterIn(file.path);
        if (clutter) this.ignored.add(clutter);
        else this.skipped.add(file.path.split('/', root.from.split('/').length).join('/'));
        return [];
      }
      const place = destinations.at(path);
      const choice = {
        key: `${zipName}:${index}`,
        file,
        places: [place],
        preferred: place,
        isLoose: !file.path.includes('/'),
      };
      return this.belongs(file, path, place) ? [choice] : [];
    });
  }

  /** Clutter stays out, unless the archive came with it. */
  private belongs(file: ImportedFile, path: string, { item }: Destination): boolean {
    const clutter = item ? undefined : clutterIn(path);
    if (clutter) this.ignored.add(clutterIn(file.path) ?? clutter);
    else if (isSpecialName(item?.path ?? path)) this.ignored.add(file.path);
    else if (file.problem) this.problems.push({ path: file.path, problem: file.problem });
    else return true;
    return false;
  }

  /** Files that were picked one by one have lost their folders. A zip's paths are its own, so they stay preferred. */
  private findByName(choice: Choice, hasLostFolder: boolean): void {
    const { destinations } = this.context;
    const [standing] = choice.places;
    const found = destinations.namesakes(choice.file.path).map((place) => offer(choice, place));
    if (!hasLostFolder || (standing.item && !standing.ownPath)) return;
    if (found.length > 0) choice.preferred = found.length === 1 ? found[0] : undefined;
    for (const twin of found.flatMap((place) => destinations.twinsOf(place))) offer(choice, twin);
  }

  /** An extraction may be older than a rename, so that its path can mean two files. */
  private heedRenames(choice: Choice, path: string): void {
    const [standing] = choice.places;
    const former = this.context.destinations.former(path);
    if (!former || former.item!.id === standing.item?.id) return;
    if (standing.item && !standing.item.entry && former.item!.renamed && this.isImported(standing)) return;
    if (!standing.item && !former.item!.renamed) choice.places = [];
    else choice.objection = problem(words.renamedSince, { path: former.path });
    const offered = offer(choice, former);
    if (!standing.item) choice.preferred = offered;
  }

  private isImported({ item }: Destination): boolean {
    return this.context.destinations.target
      .stateOf(item!.id)
      .some((change) => 'author' in change && change.author === 'import');
  }

  /** A model works under any name, so one that had none in its own archive can be given one here. */
  private carryNameless(choice: Choice): void {
    const [{ path, item }] = choice.places;
    if (item || folderOf(path) !== NAMELESS_FOLDER || !isModel(path)) return;
    choice.preferred = offer(choice, { path: baseName(path) });
    choice.note = problem(words.namelessModel);
  }

  /** A model finds its textures only at the paths that it names, wherever they lay beside it. */
  private async followModels(choices: readonly Choice[]): Promise<void> {
    const movable = choices.filter(({ isLoose, places }) => isLoose || !places[0].item);
    const bySource = new Map(movable.map((choice) => [pathKey(choice.file.path), choice]));
    const folders = new Set(movable.map(({ file }) => folderOf(file.path)));
    const models = choices.filter(({ file }) => isModel(file.path) && folders.has(folderOf(file.path)));
    if (models.length === 0 || choices.length === 1) return;
    const standing = new Map(choices.map((choice) => [pathKey(choice.places[0].path), choice]));
    const named = new Map<Choice, Set<Destination>>();
    const references = await this.context.referencesOf(models.map((model) => this.settled(model)));
    for (const [index, { file }] of models.entries())
      for (const spellings of references[index]) {
        const paths = spellings.map(tidyPath).filter((path) => !newPathProblem(path));
        const inPlace = paths.flatMap((path) => standing.get(pathKey(path)) ?? []);
        const besideOf = (path: string): Choice | undefined =>
          bySource.get(pathKey(joinPath(folderOf(file.path), baseName(path))));
        const path = inPlace.length > 0 ? inPlace[0].places[0].path : paths.find(besideOf);
        const choice = inPlace[0] ?? (path && besideOf(path));
        if (!choice) continue;
        const item = winnerOf(this.context.destinations.target.itemsAt(path!));
        named.set(
          choice,
          (named.get(choice) ?? new Set()).add(offer(choice, { path: item?.path ?? path!, item })),
        );
      }
    for (const [choice, places] of named) {
      if (choice.objection || choice.note) continue;
      const [standingPlace] = choice.places;
      if (places.has(standingPlace)) Object.assign(choice, { places: [...places], preferred: standingPlace });
      else if (choice.isLoose) choice.preferred = places.size === 1 ? [...places][0] : undefined;
      // A path that was given is left only for one that replaces nothing.
      else if (places.size === 1 && ![...places][0].item) [choice.preferred] = places;
      if (!places.has(standingPlace))
        choice.note = problem(words.namedByModel, { path: firstFew([...places].map(({ path }) => path)) });
    }
  }

  private settled({ key, file, places, preferred, objection, note }: Choice): Arrival {
    if (places.length === 1) return { ...places[0], key, file, objection, note };
    const possible = places.filter(({ item, path }) => item || !newPathProblem(path));
    const about = {
      key: `place ${key}`,
      title: problem(words.whichPlace, { name: baseName(file.path) }),
      refusal: problem(words.placeUnknown, {
        places: firstFew(places.flatMap(({ item }) => item?.path ?? [])),
      }),
    };
    const options = possible.map((place) => ({
      value: valueOf(place),
      label: problem(place.item ? words.placeReplacing : words.placeNew, { path: place.path }),
      meaning: place,
    }));
    const { question, meaning, isAnswered } = decide(about, options, preferred, this.context.answers);
    return {
      ...(meaning ?? { path: file.path }),
      key,
      file,
      question,
      isAnswered,
      note,
      objection: isAnswered ? undefined : objection,
    };
  }
}
