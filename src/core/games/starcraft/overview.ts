import { viewOf } from '../../base/bytes';
import type { Encoding } from '../../base/text';
import type { Resolve } from '../../contracts/fileType';
import type { Card } from '../../contracts/views/card';
import { readScenarioTexts } from '../../filetypes/chk/scenarioTexts';
import type { Scenario } from '../../filetypes/chk/sections';
import { storeControls } from '../../filetypes/shared/text/mixedStrings';
import { mapCard, type MapPlayer } from '../shared/mapCard';

const PLAYABLE_SLOTS = 8;
const CONTROLLERS: Record<number, MapPlayer['controller']> = {
  1: 'computer',
  2: 'human',
  3: 'rescuable',
  5: 'computer',
  6: 'human',
  7: 'neutral',
};
const RACES = ['Zerg', 'Terran', 'Protoss'] as const;

/** Control characters set colours and alignment. */
function stripColors(text: string): string {
  return text.replace(/[^\t\n -\uffff]/g, '').trim();
}

function readPlayers({ sections }: Scenario): MapPlayer[] {
  const [owners, sides] = [sections.OWNR, sections.SIDE].map((layers) => layers?.at(-1)!.data);
  return [...(owners?.subarray(0, PLAYABLE_SLOTS) ?? [])].flatMap((owner, index) => {
    const controller = CONTROLLERS[owner];
    return controller ? [{ slot: index + 1, controller, race: sides && RACES[sides[index]] }] : [];
  });
}

export default async function overview(resolve: Resolve, chosen?: Encoding): Promise<Card | undefined> {
  const [file] = await resolve('staredit/scenario.chk');
  if (!file) return undefined;
  const { scenario, texts } = await readScenarioTexts(await file.read(), chosen);
  const [title, description] = ['title', 'description'].map((wanted) =>
    stripColors(storeControls(texts.find(({ key }) => key === wanted)?.text ?? '')),
  );
  const sides = scenario.sections['DIM ']?.at(-1)!.data;
  return mapCard({
    title,
    description,
    players: readPlayers(scenario),
    size: sides && { width: viewOf(sides).getUint16(0, true), height: viewOf(sides).getUint16(2, true) },
  });
}
