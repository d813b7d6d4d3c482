import { useState, type ReactNode } from 'react';
import { say, t } from '../../i18n';
import { useChoice, type Option } from '../../state/choosing';
import { Modal } from './Modal';
import { words } from './words';

/** None of several options is picked at first, so that Enter alone writes no guess. */
export default function ChoiceDialog(): ReactNode {
  const { choice } = useChoice();
  const [last, setLast] = useState<Option>();
  if (!choice) return null;
  const { title, reason, options, answer } = choice;
  const picked = options.find((option) => option === last || options.length === 1);
  return (
    <Modal
      title={say(title)}
      action={{ label: t(words.applyChoice), run: () => answer(picked!.value), disabled: !picked }}
    >
      <p className="wrap">{say(reason)}</p>
      <div className="choices" role="radiogroup" aria-label={say(title)}>
        {options.map((option, index) => (
          <label key={index} className="choice">
            <input type="radio" name="choice" checked={option === picked} onChange={() => setLast(option)} />
            <span className="muted">{say(option.label)}</span>
            <span className="choice-sample wrap" tabIndex={option.sample.length > 1 ? 0 : undefined}>
              {option.sample.join('\n')}
            </span>
          </label>
        ))}
      </div>
    </Modal>
  );
}
