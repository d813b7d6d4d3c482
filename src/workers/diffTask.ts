import type { SourceRef } from '../core/archive/sourceRef';
import type { TextDiff } from '../core/chain/textDiff';
import type { CodePage } from '../core/io/text';

export async function diffTexts(input: {
  before: SourceRef;
  after: SourceRef;
  type: string;
  codePage?: CodePage;
}): Promise<TextDiff> {
  const { diffContents } = await import('../core/chain/textDiff');
  return diffContents([input.before, input.after], input.type, input.codePage);
}
