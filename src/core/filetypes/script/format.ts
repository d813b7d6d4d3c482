import type { FileFormat } from '../../contracts/fileType';
import type { TextRule } from '../../contracts/playerTexts';
import { ASSET_PATH, assetReferences } from '../shared/assetReferences';
import { NO_ZERO } from '../shared/playerTexts/rules';
import { changedTexts, spliced } from '../shared/playerTexts/spans';
import { applyText, decodeTextView } from '../shared/text/view';
import { movableRule, referredKey, ReferredStrings, splitReferences } from '../wts/references';
import { ESCAPED, languageOf, toLiteral, type ScriptLanguage } from './languages';
import { readLiterals, readMentions, type Literal } from './literals';

function offered(literals: Literal[], { maxBytes }: ScriptLanguage): (Literal & { rule: TextRule })[] {
  const [movable, fixed] = [
    movableRule(maxBytes, ESCAPED),
    { forbidden: [NO_ZERO], maxBytes, escaped: ESCAPED },
  ];
  return literals
    .filter(({ role }) => role === 'shown' || role === 'unsure')
    .map((literal) => ({
      ...literal,
      // Only the game's display functions look a reference up, whatever wraps them.
      unsure: literal.role === 'unsure' && !referredKey(literal.text),
      rule: literal.role === 'shown' && literal.isMovable ? movable : fixed,
    }));
}

export const format: FileFormat = {
  decode: { text: decodeTextView },
  references: (bytes, context) =>
    assetReferences(
      readMentions(bytes, languageOf(context.extension), ASSET_PATH).map(({ text, line }) => ({
        path: text,
        at: { line },
      })),
      context,
    ),
  texts(bytes, context) {
    const language = languageOf(context.extension);
    const literals = readLiterals(bytes, language);
    const compared = literals.filter(({ role }) => role === 'compared').map(({ text }) => text);
    return { ...splitReferences(offered(literals, language), context), compared, hasCountingKeys: true };
  },
  apply: {
    text: applyText,
    async texts(bytes, edit, context) {
      const language = languageOf(context.extension);
      const changed = changedTexts(offered(readLiterals(bytes, language), language), edit);
      const strings = await ReferredStrings.of(context);
      const edited = spliced(
        bytes,
        changed.map(([old, text]) => [old, toLiteral(strings.store(old.text, text, old.rule))]),
      );
      strings.writeChanges(context);
      return edited;
    },
  },
};
