import { groupBy } from '../../../base/groupBy';
import { fail } from '../../../base/problems';
import type { Wording } from '../../../base/wording';
import { phrase, type CardNode } from '../../../contracts/views/card';
import { cardLabels } from '../../shared/words';
import {
  Argument,
  type TriggerArgument,
  type TriggerFile,
  type TriggerItem,
  type TriggerScripts,
  type TriggerStep,
} from './triggerFile';
import { words } from './words';

const STEP_LISTS = [cardLabels.events, cardLabels.conditions, cardLabels.actions];
const IF_BRANCHES = [cardLabels.conditions, words.thenBranch, words.elseBranch];
const MOST_CATEGORY_DEPTH = 64;

/** Gives the text that a `TRIGSTR_` reference stands for. */
type Show = (stored: string) => string;

/** The editor's sentences are the game's own texts, so a step is written as a call. */
function callText({ name, arguments: given }: TriggerStep, show: Show): string {
  function argumentText({ kind, value, call, index }: TriggerArgument): string {
    if (call) return callText(call, show);
    if (kind === Argument.literal && !/^-?[\d.]+$/.test(value))
      return `"${show(value).replace(/\s+/g, ' ')}"`;
    return (value || '?') + (index ? `[${argumentText(index)}]` : '');
  }
  return `${name}(${given.map(argumentText).join(', ')})`;
}

function listNodes(steps: TriggerStep[], by: 'kind' | 'branch', titles: Wording[], show: Show): CardNode[] {
  return [...groupBy(steps, (step) => step[by]!)]
    .sort(([a], [b]) => a - b)
    .map(([list, members]) => ({
      text: phrase(titles[list] ?? cardLabels.actions),
      children: members.map((step) => stepNode(step, show)),
    }));
}

function stepNode(step: TriggerStep, show: Show): CardNode {
  const children =
    step.name === 'IfThenElseMultiple'
      ? listNodes(step.children, 'branch', IF_BRANCHES, show)
      : step.children.map((child) => stepNode(child, show));
  return { text: callText(step, show), isOff: !step.isEnabled, children };
}

/** By item. Refuses where the two files do not belong together. */
export function pairScripts(
  { items, isTree }: TriggerFile,
  { scripts }: TriggerScripts,
): Map<TriggerItem, string> {
  const owners = items.filter(({ kind }) => kind !== 'category' && !(isTree && kind === 'comment'));
  if (owners.length !== scripts.length)
    fail(words.scriptsOutOfStep, { scripts: scripts.length, triggers: owners.length });
  return new Map(owners.map((item, at) => [item, scripts[at]]));
}

/** As the editor lists them. An item whose category is missing, or comes after it, stands at the top. */
export function triggerTree(
  { items, variables }: TriggerFile,
  { header, scripts }: { header?: string; scripts?: Map<TriggerItem, string> },
  show: Show,
): CardNode[] {
  const top: CardNode[] = [];
  if (header?.trim()) top.push({ text: phrase(words.mapScript), script: header });
  if (variables.length > 0) {
    const children = variables.map(({ name, type, isArray }) => ({
      text: `${name}: ${type}${isArray ? '[]' : ''}`,
    }));
    top.push({ text: phrase(cardLabels.variables), children });
  }

  const categories = new Map<number | undefined, { members: CardNode[]; depth: number }>();
  for (const item of items) {
    const { members, depth } = categories.get(item.parent) ?? { members: top, depth: 0 };
    const children = listNodes(item.steps, 'kind', STEP_LISTS, show);
    members.push({
      text: item.name,
      isOff: !item.isEnabled,
      children,
      script: scripts?.get(item) || undefined,
    });
    if (item.kind === 'category' && depth < MOST_CATEGORY_DEPTH)
      categories.set(item.id, { members: children, depth: depth + 1 });
  }
  return top;
}
