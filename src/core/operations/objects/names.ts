import type { ObjectField, ObjectSummary } from '../../contracts/objects';

export const nameOfObject = ({ id, name, alias }: ObjectSummary): string => name ?? alias ?? id;

/** Tells the texts that have every typed word, in any case. */
export function wordMatcher(typed: string): (...texts: (string | undefined)[]) => boolean {
  const wanted = typed.normalize('NFKC').toLowerCase().split(/\s+/);
  return (...texts) => {
    const all = texts.join(' ').normalize('NFKC').toLowerCase();
    return wanted.every((word) => all.includes(word));
  };
}

/** What players call things, by a phrase of our English labels. */
const ALSO_CALLED = Object.entries({
  'hit point': 'hp health life 血量',
  armour: 'armor defense defence 防御 防禦',
  mana: 'mp 蓝量 藍量 法力 魔法值',
  cost: 'price 价格 價格 造价 造價',
  damage: 'dmg 攻击力 攻擊力',
  cooldown: 'cd',
  'movement speed': '移速',
  colour: 'color',
  tooltip: 'description',
  sight: 'vision',
});

/** Tells the fields that have every typed word, in any language. */
export function fieldMatcher(typed: string): (field: ObjectField) => boolean {
  const matches = wordMatcher(typed);
  return ({ id, label, gameLabel, group }) =>
    matches(
      id,
      gameLabel,
      ...label,
      ...group,
      ...ALSO_CALLED.flatMap(([phrase, others]) => (label[0].includes(phrase) ? others : [])),
    );
}

/** By name, with the nameless last. First come exact names, then the archive's own, and of equals those that start so. */
export function matchingObjects(objects: readonly ObjectSummary[], typed: string): ObjectSummary[] {
  const [matches, whole] = [wordMatcher(typed), typed.trim().toLowerCase()];
  const rankOf = ({ id, name, alias, isOwn }: ObjectSummary): number =>
    id === typed.trim()
      ? 0
      : ([name, alias].some((text) => text?.toLowerCase() === whole) ? 1 : 3) +
        Number(whole !== '' && !isOwn);
  const startsSo = ({ name, alias }: ObjectSummary): boolean =>
    [name, alias].some((text) => text?.toLowerCase().startsWith(whole));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return objects
    .filter(({ id, name, alias }) => matches(id, name, alias))
    .sort(
      (a, b) =>
        rankOf(a) - rankOf(b) ||
        Number(startsSo(b)) - Number(startsSo(a)) ||
        Number(!a.name) - Number(!b.name) ||
        Number(!a.name && !a.alias) - Number(!b.name && !b.alias) ||
        compare(nameOfObject(a), nameOfObject(b)),
    );
}
