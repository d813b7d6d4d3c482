import { useState, type ReactNode } from 'react';
import { withExtensionOf } from '../../core/operations/save/fileName';
import type { GameId } from '../../core/contracts/game';
import type { SaveOptions } from '../../core/contracts/saveTypes';
import { gamesReading } from '../../core/games/registry';
import { t } from '../../i18n';
import { pendingCount, type Doc } from '../../state/documents';
import { draftMapTitle } from '../../state/editing';
import { configure, factOf, save } from '../../state/saving';
import { CheckField, SelectField, TextField } from '../common/fields';
import { words as problemsWords } from '../problems/words';
import { Modal } from './Modal';

const ALIGNMENTS = [1, 16, 512, 1024, 2048, 4096, 8192];

export function SaveDialog({ doc }: { doc: Doc }): ReactNode {
  const { id, summary } = doc;
  // Once confirmed, these stay with the archive for its later saves.
  const [saveOptions, setLasting] = useState(summary!.archive!.settings);
  const choose = (options: Partial<SaveOptions>): void => setLasting({ ...saveOptions, ...options });
  const [title, setTitle] = useState(summary!.archive!.title);
  const [once, setOnce] = useState<Partial<SaveOptions>>({});
  const { container, storesNames, isMap, detectedGame: detected } = summary!.archive!;
  const inferred = factOf(doc, 'alignment') as number | undefined;
  const marked = (name: string, isDetected: boolean): string =>
    isDetected ? t('save.detected', { name }) : name;
  const games = gamesReading(container).map((game): [GameId, string] => [
    game.id,
    marked(t(game.title), game.id === detected),
  ]);

  function confirm(): Promise<void> {
    void configure(id, saveOptions);
    if (title !== summary!.archive!.title) draftMapTitle(id, title!);
    return save(id, { ...once, fileName: withExtensionOf(doc.name, once.fileName ?? '') });
  }

  return (
    <Modal title={t('save.optionsTitle')} action={{ label: t('save.confirm'), run: confirm }}>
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
          onChange={(game) => choose({ game })}
        />
      )}
      {title !== undefined && (
        <TextField label={t('fact.mapTitle')} hint={t('save.titleHint')} value={title} onChange={setTitle} />
      )}
      {inferred !== undefined && (
        <SelectField
          label={t('fact.alignment')}
          hint={t('save.alignmentHint')}
          options={[...new Set([...ALIGNMENTS, inferred])].map((bytes): [number, string] => [
            bytes,
            marked(String(bytes), bytes === inferred),
          ])}
          value={saveOptions.alignment ?? inferred}
          onChange={(alignment) => choose({ alignment: alignment === inferred ? undefined : alignment })}
        />
      )}
      {!storesNames && (
        <CheckField
          label={t('save.writeNames', { count: summary!.recovered })}
          value={saveOptions.writeNames}
          onChange={(writeNames) => choose({ writeNames })}
        />
      )}
      <CheckField
        label={t('save.compactOption')}
        value={once.compact}
        onChange={(compact) => setOnce({ ...once, compact })}
      />
      <CheckField
        label={t(problemsWords.shrinkOption)}
        value={once.shrink}
        onChange={(shrink) => setOnce({ ...once, shrink })}
      />
      {isMap && <p className="muted">{t('save.mapIsWhole')}</p>}
      {!isMap && pendingCount(doc) > 0 && (
        <CheckField
          label={t('save.onlyChangesOption')}
          value={once.onlyChanges}
          onChange={(onlyChanges) => setOnce({ ...once, onlyChanges })}
        />
      )}
    </Modal>
  );
}
