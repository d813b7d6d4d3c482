import { baseName } from '../../../base/paths';
import { problem } from '../../../base/problems';
import type { Finding } from '../../../contracts/rules';
import { ALL_KINDS, CUSTOM_ID, KINDS, objectFiles, type Kind } from '../objects/kinds';
import { MapFiles, type Content } from './mapFiles';
import { surveyOf, type IdUse, type Survey } from './survey';
import { words } from './words';

/** The objects of one kind that the game will know. */
interface Known {
  /** From the table that the game loads, if that is at hand. */
  table?: Survey;
  isBorrowed?: boolean;
  ofMap: Survey[];
  ofCampaign: Survey[];
  /** One of its files does not decode, and may have any object. */
  isInDoubt: boolean;
}

async function knownOf(files: MapFiles, kind: Kind): Promise<Known> {
  const table = await files.nearest(KINDS[kind].tables[0]);
  const campaign = await Promise.all(objectFiles('war3campaign', kind).map((path) => files.nearest(path)));
  let isInDoubt = false;
  async function surveys(contents: (Content | undefined)[]): Promise<Survey[]> {
    const all = await Promise.all(contents.flatMap((content) => (content ? surveyOf(content) : [])));
    isInDoubt ||= all.includes(undefined);
    return all.filter((each) => each !== undefined);
  }
  return {
    table: (await surveys([table]))[0],
    isBorrowed: table?.isElsewhere,
    ofMap: await surveys(await files.allOwn(objectFiles('war3map', kind))),
    ofCampaign: await surveys(campaign),
    isInDoubt,
  };
}

function judged({ id, kinds, isBase, at }: IdUse, known: Record<Kind, Known>): Finding | [] {
  const all = kinds.map((kind) => known[kind]);
  // An object is a copy of one that is there before its file is read.
  const makers = all.flatMap(({ table, ofMap, ofCampaign }) =>
    !isBase ? [table, ...ofCampaign, ...ofMap] : [table, ...(/^war3map/i.test(at.path) ? ofCampaign : [])],
  );
  if (makers.some((survey) => survey?.objects.has(id)) || all.some(({ isInDoubt }) => isInDoubt)) return [];
  const lacking = kinds.find((kind) => !known[kind].table);
  if (lacking && !CUSTOM_ID.test(id) && /^\w{4}$/.test(id))
    return {
      level: 'notChecked',
      problem: problem(words.idNotChecked, { id, table: baseName(KINDS[lacking].tables[0]) }),
      at,
    };
  return { level: 'warning', problem: problem(isBase ? words.noSuchBase : words.noSuchObject, { id }), at };
}

/** Ids that lead nowhere or clash with the game's, and abilities that the game will not make. */
export async function auditObjects(files: MapFiles, surveys: readonly Survey[]): Promise<Finding[]> {
  const entries = await Promise.all(
    ALL_KINDS.map(async (kind) => [kind, await knownOf(files, kind)] as const),
  );
  const known = Object.fromEntries(entries) as Record<Kind, Known>;
  const findings = surveys.flatMap(({ ids }) => [...ids.values()].flatMap((use) => judged(use, known)));
  for (const [kind, { table, isBorrowed, ofMap, ofCampaign, isInDoubt }] of entries) {
    const makers = [...ofMap, ...ofCampaign];
    // The skin file repeats the objects of the other.
    const made = new Map(
      makers
        .filter((each) => surveys.includes(each))
        .toReversed()
        .flatMap(({ objects }) => [...objects]),
    );
    for (const [id, at] of made) {
      if (isBorrowed && table?.objects.has(id))
        findings.push({ level: 'warning', problem: problem(words.idOfTheGame, { id }), at });
      if (kind === 'w3a' && !isInDoubt && !makers.some(({ changed }) => changed.has(id)))
        findings.push({ level: 'warning', problem: problem(words.abilityUnchanged, { id }), at });
    }
  }
  return findings;
}
