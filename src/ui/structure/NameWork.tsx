import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { closeDialog } from '../../state/dialogs';
import type { Doc } from '../../state/documents';
import { showArchivePage } from '../../state/panes';
import { callWorkspace } from '../../state/workspace';
import { useAsync } from '../common/useAsync';
import { Facts, type FactRow } from '../inspector/Facts';
import { words } from './words';
import './structure.css';

/** The first of the archive's own tables, which follow the layout and the header. */
const TABLE_OF_SLOTS = 2;

/** How the game looks for one name. Nothing for a pattern, or where the archive stores its names. */
export default function NameWork({ doc: { id, revision }, name }: { doc: Doc; name: string }): ReactNode {
  const { value: trace } = useAsync(
    (signal) => callWorkspace('traceName', { id, name }, { signal }),
    [id, revision, name],
  );
  if (!trace) return null;
  const { bytes, hashes, slots, home, probes, probeCount, taken, stop, isOutOfReach } = trace;

  function showSlot(row: number): void {
    closeDialog();
    showArchivePage(id, { table: TABLE_OF_SLOTS, row });
  }

  return (
    <section className="stack name-work" aria-label={t(words.work)}>
      <h3>{t(words.work)}</h3>
      <Facts
        rows={[
          [t(words.nameBytes), bytes && <span className="mono">{bytes}</span>],
          ...hashes.map(({ label, value }): FactRow => [
            t(label),
            <span key={value} className="mono">
              {value}
            </span>,
          ]),
        ]}
      />
      <p>{t(words.home, { slots, home: String(home) })}</p>
      {probes[0]?.slot !== home && <p>{t(words.homePastEnd)}</p>}
      <div className="probes">
        <table>
          <thead>
            <tr>
              {[words.slot, words.slotHolds, words.finding].map((label) => (
                <th key={label.code} scope="col">
                  {t(label)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {probes.map(({ slot, hashes: held, outcome, file }) => (
              <tr key={slot} aria-current={slot === taken}>
                <th scope="row">
                  <button type="button" className="link" onClick={() => showSlot(slot)}>
                    {slot}
                  </button>
                </th>
                <td className="wrap">
                  <span className="mono">{held}</span> <span className="muted">{file?.path}</span>
                </td>
                <td>{t(words[slot === taken ? 'taken' : outcome])}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {probeCount > probes.length && (
        <p className="muted">{t(words.moreProbes, { count: probeCount - probes.length })}</p>
      )}
      {taken !== undefined && taken !== probes.at(-1)?.slot && <p>{t(words.goesOn)}</p>}
      <p>{t(stop === 'free' ? words.stopsAtFree : words.stopsAfterAll)}</p>
      {isOutOfReach && <p className="danger">{t(words.outOfReach)}</p>}
    </section>
  );
}
