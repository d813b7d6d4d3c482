import type { Job } from '../../base/job';
import type { Archive, NameSource, RawName } from '../../contracts/archive';
import type { Game } from '../../contracts/game';
import type { GameNames } from '../../contracts/gameNames';
import { gamesReading, unknownGame } from '../../games/registry';
import { NAME_BUDGETS } from './budgets';
import { Clues } from './clues';
import { Knowledge } from './knowledge';
import { Pacer, type Steps } from './pacer';
import { Prober, type OnFound } from './prober';
import { crossings } from './sources/crossings';
import type { Guesser } from './sources/guesser';
import { probeNames, probeStockNames } from './sources/lists';
import { completedReferences, literalReferences } from './sources/references';
import { companions, relatives } from './sources/relatives';
import { Scanner, type Sighting } from './sources/scan';
import { series } from './sources/series';

/** What all archives share comes first. An archive that gives no sign of its game gets every game's names. */
export async function loadGameNames({
  game,
  container,
}: Pick<Archive, 'game' | 'container'>): Promise<GameNames[]> {
  const games: Game[] = [unknownGame, ...(game === unknownGame ? gamesReading(container.id) : [game])];
  const modules = await Promise.all(games.flatMap(({ stockNames }) => stockNames?.() ?? []));
  return [...new Set(modules.map((module) => module.default))];
}

export type { FoundName } from './prober';

export interface RecoveryInput {
  /** The names of other archives, and those remembered from earlier visits. */
  lists: { source: NameSource; names: RawName[] }[];
}

class Recovery {
  sightings: Sighting[] = [];
  private readonly clues = new Clues();
  private readonly pacer: Pacer;
  private readonly spent = new Map<Guesser, { work: number; finds: number }>();
  private readonly allowance: number;

  constructor(
    private readonly prober: Prober,
    job: Job,
  ) {
    const { archive, nameless } = prober;
    const total = nameless.size;
    this.allowance = NAME_BUDGETS.trials + NAME_BUDGETS.trialsPerNameless * total;
    this.pacer = new Pacer(job, () => {
      prober.flush();
      return { done: total - nameless.size, total, unit: 'items' };
    });
    const learn = (rawName: RawName): void => void this.clues.names.push(rawName.replaceAll('/', '\\'));
    for (const { rawName } of archive.entries) if (rawName !== undefined) learn(rawName);
    prober.onMatch = (rawName, isNew) => isNew && learn(rawName);
  }

  private get finished(): boolean {
    return this.prober.nameless.size === 0;
  }

  async run({ lists }: RecoveryInput): Promise<void> {
    this.pacer.report();
    // Lists come first, since they keep the spelling that a name really had.
    for (const { source, names } of lists) await this.probe(source, probeNames(this.prober, names));
    if (!this.finished) await this.followClues(new Knowledge(await this.probeBuiltins()));
    this.pacer.report();
  }

  private probe(source: NameSource, steps: Steps, isSpent = (): boolean => false): Promise<void> {
    this.prober.source = source;
    return this.pacer.run(steps, () => this.finished || isSpent());
  }

  /** Returns the games whose conventions apply. Where the game is unknown, those whose names were found. */
  private async probeBuiltins(): Promise<GameNames[]> {
    const [common, ...games] = await loadGameNames(this.prober.archive);
    await this.probe('builtin', probeStockNames(this.prober, common));
    const recognised: GameNames[] = [];
    for (const game of games) {
      const [before, end] = [this.clues.names.length, this.prober.work + this.allowance];
      await this.probe('builtin', probeStockNames(this.prober, game), () => this.prober.work >= end);
      if (this.clues.names.length > before) recognised.push(game);
    }
    return [common, ...(recognised.length > 0 ? recognised : games)];
  }

  private async guess(guessers: Guesser[]): Promise<void> {
    const { prober, clues } = this;
    for (const guesser of guessers) {
      const spent = this.spent.get(guesser) ?? { work: 0, finds: 0 };
      const [workBefore, namesBefore] = [prober.work - spent.work, clues.names.length - spent.finds];
      const soFar = (): typeof spent => ({
        work: prober.work - workBefore,
        finds: clues.names.length - namesBefore,
      });
      await this.probe(guesser.source, guesser.guess(), () => {
        const { work, finds } = soFar();
        return work >= Math.min(this.allowance, NAME_BUDGETS.trials + NAME_BUDGETS.trialsPerFind * finds);
      });
      this.spent.set(guesser, soFar());
    }
  }

  private async followClues(knowledge: Knowledge): Promise<void> {
    const { prober, clues } = this;
    const search = { prober, knowledge, clues };
    const scanner = new Scanner(prober.archive, clues, this.pacer, knowledge.wideStrings);
    this.sightings = scanner.sightings;
    const literal = literalReferences(search);
    const guessers = [completedReferences, relatives, series, companions].map((source) => source(search));
    guessers.push(...crossings(search));
    for (let round = 0, known = -1; round < NAME_BUDGETS.rounds && known < clues.names.length; round++) {
      known = clues.names.length;
      const files = scanner.scanNew();
      while (!this.finished && !(await files.next()).done) await this.probe(literal.source, literal.guess());
      await this.guess(guessers);
    }
  }
}

/**
 * Proposes names and keeps those whose hashes match, until all entries are named or nothing new turns up.
 * Returns what it saw of the files that stay nameless.
 */
export async function recoverNames(
  archive: Archive,
  input: RecoveryInput,
  job: Job,
  onFound: OnFound,
): Promise<Sighting[]> {
  const prober = new Prober(archive, onFound);
  if (prober.nameless.size === 0) return [];
  const recovery = new Recovery(prober, job);
  await recovery.run(input);
  return recovery.sightings.filter(({ id }) => archive.entries[id].name === undefined);
}
