import { problem, type Problem } from '../../../base/problems';
import { utf8Length } from '../../../base/text';
import type { TextRule } from '../../../contracts/playerTexts';
import { words as tableWords } from '../tables/words';
import { words } from './words';

export const NO_ZERO = [/\0/, problem(words.zeroCharacter)] as const;

const storedBytes = (text: string, { escaped }: TextRule): number =>
  utf8Length(text) + ((escaped && text.match(escaped)?.length) ?? 0);

/** The rule of the place that will hold a text: this one, or that to which a long text moves. */
export const ruleHolding = (text: string, rule: TextRule = {}): TextRule =>
  rule.overflow && storedBytes(text, rule) > rule.overflow.bytes ? rule.overflow.rule : rule;

/** Why a place cannot hold a text, leaving aside its encoding, which loads on demand. */
export function objectionTo(text: string, place?: TextRule): Problem | undefined {
  const rule = ruleHolding(text, place);
  const [found, limit = Infinity] = [storedBytes(text, rule), rule.maxBytes];
  if (found > limit) return problem(words.tooLong, { found, limit });
  if (text.length > (rule.maxLength ?? Infinity))
    return problem(tableWords.tooManyCharacters, { found: text.length, limit: rule.maxLength! });
  return rule.forbidden?.find(([pattern]) => pattern.test(text))?.[1];
}
