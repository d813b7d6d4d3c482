import { problem, type Problem } from '../../base/problems';
import { isAscii, loadEncoding, utf8Length, type Encoding, type TextEncoding } from '../../base/text';
import type { Markup, TextRule } from '../../contracts/playerTexts';
import { objectionTo, ruleHolding } from '../../filetypes/shared/playerTexts/rules';
import { placeholderFault } from '../../filetypes/shared/text/placeholders';
import { markupWarnings } from './markup';
import type { TextRow, TextSheet } from './textRows';
import { words } from './words';

/** Judges translations without asking their files, so that it can do so as they are typed. */
export class TranslationChecker {
  private constructor(
    private readonly markup: Markup,
    private readonly encodings: Map<Encoding | undefined, TextEncoding>,
  ) {}

  static async of({ rows, markup }: TextSheet): Promise<TranslationChecker> {
    const encodings = new Map<Encoding | undefined, TextEncoding>();
    for (const encoding of new Set(rows.flatMap(({ rule }) => [rule?.encoding, rule?.caution?.encoding])))
      if (encoding) encodings.set(encoding, await loadEncoding(encoding));
    return new TranslationChecker(markup, encodings);
  }

  /** Why the row's place cannot hold this text. */
  objection({ original, readOnly, rule }: TextRow, text: string): Problem | undefined {
    const character = this.missingCharacter(text, rule);
    if (readOnly || !character)
      return (
        readOnly ?? objectionTo(text, rule) ?? (rule?.isFormat ? placeholderFault(original, text) : undefined)
      );
    return problem(words.notEncodable, { character, encoding: rule!.encoding!.toUpperCase() });
  }

  warnings({ original, isCompared, rule }: TextRow, text: string): Problem[] {
    if (text === '' || text === original) return [];
    const size = utf8Length(text);
    const { caution } = ruleHolding(text, rule);
    const isRisky =
      caution &&
      (size > (caution.maxBytes ?? Infinity) ||
        text.length > (caution.maxLength ?? Infinity) ||
        this.missingCharacter(text, caution));
    return [
      ...markupWarnings(original, text, this.markup),
      ...(isCompared ? [problem(words.compared)] : []),
      ...(isRisky ? [caution.problem] : []),
    ];
  }

  private missingCharacter(text: string, { encoding }: Pick<TextRule, 'encoding'> = {}): string | undefined {
    return isAscii(text) ? undefined : this.encodings.get(encoding)?.findMissing(text);
  }
}
