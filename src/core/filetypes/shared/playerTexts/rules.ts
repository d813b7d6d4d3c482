import { problem, type Problem } from '../../../base/problems';
import { utf8Length } from '../../../base/text';
import type { TextRule } from '../../../contracts/playerTexts';
import { words } from './words';

export const NO_ZERO = [/\0/, problem(words.zeroCharacter)] as const;

/** Why a place cannot hold a text, leaving aside its encoding, which loads on demand. */
export function objectionTo(
  text: string,
  { forbidden, maxBytes, overflow }: TextRule = {},
): Problem | undefined {
  const found = utf8Length(text);
  if (overflow && found > overflow.bytes) return objectionTo(text, overflow.rule);
  if (maxBytes !== undefined && found > maxBytes) return problem(words.tooLong, { found, limit: maxBytes });
  return forbidden?.find(([pattern]) => pattern.test(text))?.[1];
}
