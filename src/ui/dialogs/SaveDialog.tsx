import { useState, type ReactNode } from 'react';
import type { GameId } from '../../core/contracts/game';
import { gamesReading } from '../../core/games/registry';
import type { SaveOptions } from '../../core/contracts/saveTypes';
import { t } from '../../i18n';
import { pendingCount, type Doc } from '../../state/documents';
import { factOf, save, setSaveOptions } from '../../state/saving';
import { CheckField, SelectField, TextField } from '../common/fields';
import { MapTitleField } from '../common/MapTitleField';
import { Modal } from './Modal';

const ALIGNMENTS = [1, 16, 512, 1024, 2048, 4096, 8192];

export function SaveDialog({ doc }: { doc: Doc }): ReactNode {
  const { id, saveOptions, summary } = doc;
  // The rest stays with the archive, as the defaults for its later saves.
  const [once, setOnce] = useState<Partial<SaveOptions>>({});
  const { container, storesNames, game: detected } = summary!.archive!;
  const inferred = factOf(doc, 'alignment') as number | undefined;
  const marked = (name: string, isDetected: boolean): string =>
    isDetected ? t('save.detected', { name }) : name;
  const games = gamesReading(container).map((game): [GameId, string] => [
    game.id,
    marked(t(game.title), game.id === detected),
  ]);

  return (
    <Modal title={t('save.optionsTitle')} action={{ label: t('save.confirm'), run: () => save(id, once) }}>
      <TextField
        label={t('save.fileName')}
        placeholder={t('save.automaticName')}
        value={once.fileName ?? ''}
        onChange={(fileName) => setOnce({ ...once, fileName })}
      />
      {games.length > 1 && (
        <SelectField
          label={t('save.game')}
          hint={t('save.gameHint')}
          options={games}
          value={saveOptions.game ?? detected}
          onChange={(game) => setSaveOptions(id, { game })}
        />
      )}
      <MapTitleField doc={doc} />
      {inferred !== undefined && (
        <SelectField
          label={t('fact.alignment')}
          hint={t('save.alignmentHint')}
          options={[...new Set([...ALIGNMENTS, inferred])].map((bytes): [number, string] => [
            bytes,
            marked(String(bytes), bytes === inferred),
          ])}
          value={saveOptions.alignment ?? inferred}
          onChange={(alignment) =>
            setSaveOptions(id, { alignment: alignment === inferred ? undefined : alignment })
          }
        />
      )}
      {!storesNames && (
        <CheckField
          label={t('save.writeNames', { count: summary!.recovered })}
          value={saveOptions.writeNames}
          onChange={(writeNames) => setSaveOptions(id, { writeNames })}
        />
      )}
      <CheckField
        label={t('save.compactOption')}
        value={once.compact}
        onChange={(compact) => setOnce({ ...once, compact })}
      />
      {pendingCount(doc) > 0 && (
        <CheckField
          label={t('save.onlyChangesOption')}
          value={once.onlyChanges}
          onChange={(onlyChanges) => setOnce({ ...once, onlyChanges })}
        />
      )}
    </Modal>
  );
}
