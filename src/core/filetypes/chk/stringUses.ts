import { viewOf } from '../../base/bytes';
import { checkTableSize } from '../shared/limits';
import { TRIGGER_BYTES, type Scenario, type ChkSection } from './sections';

/** A place that holds a string's id. */
export interface StringUse {
  id: number;
  /** In the file. */
  at: number;
  size: 2 | 4;
  /** Absent where no player reads it, as for a sound's path or a location's name. */
  where?: string;
  /** It has a text of its own, even where it shares its string or has none. */
  isSingle?: boolean;
  /** It is the path of a sound that a trigger plays. */
  isPlayed?: boolean;
}

export const UNITS = 228;
export const UNIT_NAMES_AT = 3192;
export const [CONDITIONS, CONDITION_BYTES, ACTIONS, ACTION_BYTES] = [16, 20, 64, 32];
const PLAYING_ACTIONS = { TRIG: [7, 8], MBRF: [2, 8] };
/** Of an action's flags. */
const DISABLED = 2;
const SHOWING_ACTIONS = { TRIG: [7, 9, 12, 17, 18, 19, 20, 21, 33, 34, 35, 36, 37], MBRF: [3, 4, 8] };
export const [DEATHS, SET_DEATHS, LAST_PLAYER, LAST_UNIT] = [15, 45, 26, 232];

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function useAt({ start, data }: ChkSection, at: number, size: 2 | 4, where?: string): StringUse[] {
  if (at + size > data.length) return [];
  const id = size === 2 ? viewOf(data).getUint16(at, true) : viewOf(data).getUint32(at, true);
  return [{ id, at: start + at, size, where }];
}

/** Repeated sections of triggers add to each other. */
export function triggersOf(layers: readonly ChkSection[] = []): ChkSection[] {
  // Jumps can make sections overlap, so the file's size does not bound their number.
  checkTableSize(layers.reduce((sum, { data }) => sum + data.length, 0) / TRIGGER_BYTES, ACTIONS);
  return layers.flatMap(({ start, data }) =>
    range(data.length / TRIGGER_BYTES).map((index) => ({
      start: start + index * TRIGGER_BYTES,
      data: data.subarray(index * TRIGGER_BYTES, (index + 1) * TRIGGER_BYTES),
    })),
  );
}

const ACTION_PLACES = range(ACTIONS).map((index) => CONDITIONS * CONDITION_BYTES + index * ACTION_BYTES);

function triggerUses({ sections }: Scenario, name: 'TRIG' | 'MBRF', label: string): StringUse[] {
  return triggersOf(sections[name]).flatMap((trigger, number) => {
    const end = ACTION_PLACES.findIndex((at) => trigger.data[at + 26] === 0);
    return ACTION_PLACES.slice(0, end < 0 ? ACTIONS : end).flatMap((at, index) => {
      const isShown = SHOWING_ACTIONS[name].includes(trigger.data[at + 26]);
      const where = isShown ? `${label} ${number + 1}.${index + 1}` : undefined;
      const isPlayed =
        PLAYING_ACTIONS[name].includes(trigger.data[at + 26]) && !(trigger.data[at + 28] & DISABLED);
      const sounds = useAt(trigger, at + 8, 4).map((use) => ({ ...use, isPlayed }));
      return [...useAt(trigger, at + 4, 4, where), ...sounds].filter(({ id }) => id > 0);
    });
  });
}

/** The title and the description come first. */
export function stringUses(scenario: Scenario): StringUse[] {
  const inLast = (
    name: keyof Scenario['sections'],
    uses: (section: ChkSection) => StringUse[][],
  ): StringUse[] => {
    const section = scenario.sections[name]?.at(-1);
    return section ? uses(section).flat() : [];
  };
  const singles = [
    ...inLast('SPRP', (section) => [useAt(section, 0, 2, 'title'), useAt(section, 2, 2, 'description')]),
    ...inLast('FORC', (section) =>
      range(4).map((force) => useAt(section, 8 + 2 * force, 2, `force ${force + 1}`)),
    ),
  ];
  // A unit whose first byte is set keeps the game's own name.
  const unitNames = (section: ChkSection): StringUse[][] =>
    range(UNITS).map((unit) =>
      useAt(section, UNIT_NAMES_AT + 2 * unit, 2, section.data[unit] ? undefined : `unit ${unit}`),
    );
  const list = (section: ChkSection): StringUse[][] =>
    range(section.data.length / 4).map((index) => useAt(section, 4 * index, 4));
  const others = [
    ...triggerUses(scenario, 'MBRF', 'briefing'),
    ...inLast('UNIx', unitNames),
    ...inLast('UNIS', unitNames),
    ...triggerUses(scenario, 'TRIG', 'trigger'),
    ...inLast('MRGN', (section) =>
      range(section.data.length / 20).map((index) => useAt(section, 20 * index + 16, 2)),
    ),
    ...inLast('SWNM', list),
    ...inLast('WAV ', list),
  ];
  return [...singles.map((use) => ({ ...use, isSingle: true })), ...others.filter(({ id }) => id > 0)];
}

/** EUD triggers reach into the game's memory by counting the deaths of players and units that do not exist. */
export function usesEud({ sections }: Scenario): boolean {
  return triggersOf(sections.TRIG).some(({ data }) => {
    const view = viewOf(data);
    const isOutside = (playerAt: number, unitAt: number): boolean =>
      view.getUint32(playerAt, true) > LAST_PLAYER || view.getUint16(unitAt, true) > LAST_UNIT;
    const conditionPlaces = range(CONDITIONS).map((index) => index * CONDITION_BYTES);
    return (
      conditionPlaces.some((at) => data[at + 15] === DEATHS && isOutside(at + 4, at + 12)) ||
      ACTION_PLACES.some((at) => data[at + 26] === SET_DEATHS && isOutside(at + 16, at + 24))
    );
  });
}
