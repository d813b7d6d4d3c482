import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Markup } from '../../core/contracts/playerTexts';
import { coloredRuns } from '../../core/operations/translate/markup';
import { t } from '../../i18n';
import { NOTES, ORIGINAL, TRANSLATION, type Line } from './lines';
import { words } from './words';

const MOST_CHARACTERS = 10_000;

/** The selected text and its translation, whole and as the game colours them. */
export function ColorPreview({ line, markup }: { line?: Line; markup: Markup }): ReactNode {
  const sample = (label: string, text = ''): ReactNode => (
    <p className="game-text" role="group" aria-label={label} tabIndex={0}>
      {coloredRuns(text.slice(0, MOST_CHARACTERS), markup).map((run, index) => (
        <span key={index} style={{ color: run.color }}>
          {run.text}
        </span>
      ))}
    </p>
  );
  const hasWarnings = Boolean(line?.warnings.length);
  return (
    <section className="color-preview" aria-label={t(words.colorPreview)}>
      {sample(t(words.original), line?.cells[ORIGINAL])}
      {sample(t(words.translation), line?.cells[TRANSLATION])}
      <p className={hasWarnings ? 'line-notes text-warning' : 'line-notes muted'} aria-live="polite">
        {hasWarnings && <TriangleAlert />}
        {line?.cells[NOTES] || t(words.howItIsKept)}
      </p>
    </section>
  );
}
