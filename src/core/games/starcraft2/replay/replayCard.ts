import { hasMagic, toByteString, toHex } from '../../../base/bytes';
import { Cursor } from '../../../base/cursor';
import { extensionOf } from '../../../base/paths';
import type { Wording } from '../../../base/wording';
import type { Overview, OverviewSource } from '../../../contracts/game';
import {
  phrase,
  type CardSection,
  type CardText,
  type CardValue,
  type Phrase,
} from '../../../contracts/views/card';
import {
  colored,
  factsSection,
  cardPart,
  partReader,
  raceOfCode,
  tableSection,
  type PartReader,
  type Race,
} from '../../shared/mapCard';
import { cardLabels, playerWords } from '../../shared/words';
import { readChat, readSenders } from './chat';
import { damagedReplay, memberOf, numberOf, readTagged, stringOf, type Tagged } from './tagged';
import { replayLabels, replayWords, words } from './words';

const CHAT_FILE = 'replay.message.events';
const LOOPS_PER_SECOND = 16;
/** How much faster than the clock each of the game's speeds runs. */
const SPEEDS = [0.6, 0.8, 1, 1.2, 1.4];
/** The builds from which senders are numbered by their lobby slots, and from which the game shows real time. */
const [SENDER_IS_SLOT, REAL_TIME] = [24944, 34784];
const [TICKS_PER_MILLISECOND, MILLISECONDS_BEFORE_1970] = [10_000, 11_644_473_600_000];
const YEAR_3000 = Date.UTC(3000, 0);
const [COMPUTER, CHOSEN_RACE] = [3, 3001];
const AUDIENCES: Record<number, Wording | undefined> = {
  0: replayWords.everyone,
  1: replayWords.allies,
  4: replayWords.observers,
};

interface ReplayHeader {
  isHeroes: boolean;
  version: string;
  build: number;
  baseBuild: number;
  loops: number;
}

/** It lies before the archive, as its user data. */
function readHeader(head: Uint8Array): ReplayHeader {
  if (!hasMagic(head, 'MPQ\x1b')) damagedReplay();
  const header = readTagged(new Cursor(head, 16));
  const numbers = [1, 2, 3, 4, 5].map((key) => numberOf(memberOf(header, 1), key) ?? damagedReplay());
  return {
    isHeroes: stringOf(header, 0).startsWith('Heroes'),
    version: numbers.slice(0, 4).join('.'),
    build: numbers[3],
    baseBuild: numbers[4],
    loops: numberOf(header, 3) ?? 0,
  };
}

/** By the player's number from 1. One who chose at random has none. */
function readChosenRaces(bytes: Uint8Array): Map<number, Race | undefined> {
  // Later builds start with one more byte.
  const cursor = new Cursor(bytes, (bytes.length - 8) % 13);
  const races = new Map<number, Race | undefined>();
  for (let left = cursor.skip(4).u32(); left > 0; left--) {
    const [attribute, player, value] = [cursor.skip(4).u32(), cursor.u8(), cursor.bytes(4)];
    if (attribute === CHOSEN_RACE) races.set(player, raceOfCode(toByteString(value.toReversed())));
  }
  return races;
}

/** A clan's tag comes first, in brackets of one of two kinds. */
function namesOf(player: Tagged): { name: string; clan?: string } {
  const [name, tag] = stringOf(player, 0).split('<sp/>').reverse();
  return { name, clan: tag?.replace(/^(\[|&lt;)|(\]|&gt;)$/g, '') };
}

function nameInColor(player: Tagged): CardText {
  const channels = [1, 2, 3].map((key) => numberOf(memberOf(player, 3), key) ?? 0);
  return colored([{ text: namesOf(player).name, color: `#${toHex(Uint8Array.from(channels))}` }]);
}

function playersSection(
  players: Tagged[],
  isHeroes = false,
  chosenRaces?: Map<number, Race | undefined>,
): CardSection[] {
  const rows = players.map((player, at) => {
    // The details name the race in the recorder's language.
    const race = raceOfCode(stringOf(player, 2).slice(0, 4)) ?? chosenRaces?.get(at + 1);
    const result = [undefined, replayWords.won, replayWords.lost][numberOf(player, 8) ?? 0];
    return {
      team: (numberOf(player, 5) ?? 0) + 1,
      name: nameInColor(player),
      clan: namesOf(player).clan,
      race: isHeroes ? undefined : race ? phrase(playerWords[race]) : stringOf(player, 2),
      hero: isHeroes ? stringOf(player, 10) : undefined,
      controller: numberOf(player, 4) === COMPUTER ? phrase(playerWords.computer) : undefined,
      result: result && phrase(result),
    };
  });
  return tableSection('players', replayLabels, rows);
}

async function senderNames(
  read: PartReader,
  { baseBuild, isHeroes }: ReplayHeader,
  players: Tagged[],
): Promise<(sender: number) => CardText> {
  const nameOf = (player: Tagged, otherwise: Wording): CardText =>
    player ? nameInColor(player) : phrase(otherwise);
  if (baseBuild < SENDER_IS_SLOT && !isHeroes)
    return (sender) => nameOf(players[sender - 1], replayWords.observer);
  const senders = await read(replayLabels.from, ['replay.tracker.events'], readSenders);
  if (senders?.size) return (sender) => nameOf(players[senders.get(sender) ?? -1], replayWords.observer);

  // A player who has moved to another slot of the lobby cannot be told from an observer.
  const bySlot = new Map(players.map((player) => [numberOf(player, 9), player]));
  return (sender) => nameOf(bySlot.get(sender), replayWords.unknown);
}

export async function replayCard({ resolve, head }: OverviewSource): Promise<Overview | undefined> {
  const [file] = (await Promise.all(['replay.details', 'replay.details.backup'].map(resolve))).flat();
  if (!file) return undefined;

  const notes: Phrase[] = [];
  // An anonymous replay has only the backup, and a note of its own on the chat.
  const read = partReader(resolve, notes, extensionOf(file.path) === 'backup' ? [] : [CHAT_FILE]);
  const header = await cardPart(notes, words.replayHeader, () => readHeader(head));
  const details = await read(cardLabels.details, [file.path], (bytes) => readTagged(new Cursor(bytes)));
  const races = await read(replayLabels.race, ['replay.attributes.events'], readChosenRaces);
  const listed = memberOf(details, 0);
  const players = Array.isArray(listed) ? listed : [];
  if (players.length > 0 && players.every((player) => stringOf(player, 0) === ''))
    notes.push(phrase(words.replayAnonymous));

  const isRealTime = header && !header.isHeroes && header.build >= REAL_TIME;
  const speed = isRealTime ? (SPEEDS[numberOf(details, 12) ?? 4] ?? 1) : 1;
  const timeOf = (loops: number): CardValue => ({ seconds: Math.floor(loops / (LOOPS_PER_SECOND * speed)) });
  const moment = Math.floor((numberOf(details, 5) ?? 0) / TICKS_PER_MILLISECOND - MILLISECONDS_BEFORE_1970);

  const chat =
    header &&
    (await read(replayLabels.chat, [CHAT_FILE], (bytes) =>
      readChat(bytes, header.baseBuild, header.isHeroes),
    ));
  const nameOf = chat?.length && players.length > 0 ? await senderNames(read, header!, players) : undefined;
  const lines = chat?.map(({ loop, sender, audience, text }) => ({
    time: timeOf(loop),
    from: nameOf?.(sender),
    to: AUDIENCES[audience] && phrase(AUDIENCES[audience]),
    text,
  }));

  return {
    kind: 'replay',
    title: stringOf(details, 1),
    notes,
    sections: [
      ...factsSection(replayLabels, {
        date: moment > 0 && moment < YEAR_3000 ? { moment } : undefined,
        length: header && timeOf(header.loops),
        version: header?.version,
      }),
      ...playersSection(players, header?.isHeroes, races),
      ...tableSection('chat', replayLabels, lines),
    ],
  };
}
