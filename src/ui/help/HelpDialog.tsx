import { useState, type ReactNode } from 'react';
import type { Wording } from '../../core/base/wording';
import type { GameId } from '../../core/contracts/game';
import type { GameRecipe } from '../../core/contracts/recipe';
import { unknownGame } from '../../core/games/other';
import { say, t } from '../../i18n';
import { openDialog } from '../../state/dialogs';
import { activeDoc, archiveDocs, archivesBehind, docOf, isLoose } from '../../state/documents';
import { SelectField } from '../common/fields';
import { useAsync } from '../common/useAsync';
import { Modal } from '../dialogs/Modal';
import { loadRecipes, piecesOf } from './recipes';
import { words } from './words';
import './help.css';

function ManualLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <a href={`./manual/${to.replace('.md', '.html')}`} target="_blank" hrefLang="en">
      {children}
    </a>
  );
}

function Marked({ text }: { text: Wording }): ReactNode {
  return piecesOf(t(text)).map((piece, at) => {
    if (at % 2 === 0) return piece;
    if (piece[0] === '*') return <strong key={at}>{piece.slice(2, -2)}</strong>;
    if (piece[0] === '`') return <code key={at}>{piece.slice(1, -1)}</code>;
    const [label, to] = piece.slice(1, -1).split('](');
    return (
      <ManualLink key={at} to={to}>
        {label}
      </ManualLink>
    );
  });
}

/** A merged view or a comparison is of its archives' game. Loose files have none, so another tab may tell. */
function gameOnShow(): GameId {
  const shown = activeDoc();
  const docs = [...(shown ? archivesBehind(shown).map(docOf) : []), ...archiveDocs()];
  return docs.find((doc) => doc?.summary?.archive && !isLoose(doc))?.summary!.archive!.game ?? unknownGame.id;
}

function Recipes({ recipes }: { recipes: Map<GameRecipe, GameId[]> }): ReactNode {
  const [game, setGame] = useState(gameOnShow);
  const [{ steps, placing, notes = [] }, [chosen]] = [...recipes].find(([, games]) => games.includes(game))!;
  const options = Array.from(recipes, ([{ title }, [id]]): [GameId, string] => [id, t(title)]);
  return (
    <div className="stack recipe">
      <SelectField label={t(words.recipe)} options={options} value={chosen} onChange={setGame} />
      <ol>
        {steps.map((step) => (
          <li key={step[0]}>
            <Marked text={step} />
          </li>
        ))}
      </ol>
      <section className="placing" aria-label={t(words.placing)}>
        <h3>{t(words.placing)}</h3>
        <p>
          <Marked text={placing} />
        </p>
      </section>
      {notes.map((note) => (
        <p key={note[0]}>
          <Marked text={note} />
        </p>
      ))}
      <p className="muted">{t(words.caution)}</p>
    </div>
  );
}

export default function HelpDialog(): ReactNode {
  const { value: recipes, problem } = useAsync(loadRecipes, []);
  // The dialog puts the focus on its first control, so it waits for that.
  if (!recipes && !problem) return null;
  return (
    <Modal title={t('help.title')}>
      {recipes ? <Recipes recipes={recipes} /> : <p role="alert">{say(problem!)}</p>}
      <div className="row help-links">
        <ManualLink to="guide.md">{t(words.manual)}</ManualLink>
        <button type="button" className="link" onClick={() => openDialog('shortcuts')}>
          {t(words.shortcuts)}
        </button>
      </div>
    </Modal>
  );
}
