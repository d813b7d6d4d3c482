import { hasMagic, toByteString } from '../../../base/bytes';
import { Head } from '../../../base/head';
import { extensionOf } from '../../../base/paths';
import { problem } from '../../../base/problems';
import { warned, type Check, type Finding } from '../../../contracts/rules';
import { readMapDetails, type MapDetails } from '../../../filetypes/w3i/mapDetails';
import { words as detailsWords } from '../../../filetypes/w3i/words';
import { optionalPart } from '../../shared/optionalPart';
import { ALL_KINDS, KINDS, objectFiles } from '../objects/kinds';
import { PROFILES } from '../texts';
import { auditIcons } from './icons';
import { MapFiles, type Content } from './mapFiles';
import { auditObjects } from './objects';
import { auditScripts, MAP_SCRIPTS } from './scripts';
import { auditStrings, movingToWts } from './strings';
import { surveyOf, type Survey } from './survey';
import { words } from './words';

const [DETAILS, TERRAIN, DOODADS, PATHING] = ['war3map.w3i', 'war3map.w3e', 'war3map.doo', 'war3map.wpm'];
/** Editors up to 1.28 wrote 25. Those of 1.32 were the first to give a doodad a skin. */
const [LAST_CLASSIC_DETAILS, FIRST_SKINNED_DETAILS] = [25, 28];
const FIRST_SKIN_AT = 52;

const SURVEYED = [
  DETAILS,
  'war3campaign.w3f',
  ...['war3map', 'war3campaign'].flatMap((stem) => [
    ...ALL_KINDS.flatMap((kind) => objectFiles(stem, kind)),
    `${stem}Skin.txt`,
    `${stem}Misc.txt`,
  ]),
  ...ALL_KINDS.flatMap((kind) => KINDS[kind].tables),
  ...PROFILES,
];

/** Of the parts that nothing else decodes: each one's magic, and the fewest bytes that its header promises. */
const PROMISES: [path: string, magic: string, leastBytes: (head: Head) => number][] = [
  [DOODADS, 'W3do', (head) => 16 + 42 * head.u32(12)],
  [PATHING, 'MP3W', (head) => 16 + head.u32(8) * head.u32(12)],
];

async function auditDamage(files: MapFiles, details: MapDetails | undefined): Promise<Finding[]> {
  // Protectors cut off what follows the players, and an unknown version says nothing of them.
  const lacksPlayers =
    details?.players.length === 0 && details.problem?.code !== detailsWords.unknownDetails.code;
  const damaged = lacksPlayers ? [DETAILS] : [];
  for (const [path, magic, leastBytes] of PROMISES) {
    const { bytes, problem: unread } = (await files.own(path)) ?? {};
    if (!bytes || unread) continue;
    if (
      bytes.length < 16 ||
      !hasMagic(bytes, magic) ||
      bytes.length < leastBytes(new Head(bytes, bytes.length))
    )
      damaged.push(path);
  }
  return damaged.map((path) => ({ ...warned(problem(words.partDamaged)), at: { path } }));
}

/** What a map cannot start without. A campaign or a game's archive needs none of it. */
async function auditParts(
  files: MapFiles,
  script: Content | undefined,
  details: MapDetails | undefined,
): Promise<Finding[]> {
  const { archiveName, game, original } = files.snapshot;
  const [info, terrain, doodads] = await Promise.all(
    [DETAILS, TERRAIN, DOODADS].map((path) => files.own(path)),
  );
  const wanted = details?.isLua ? 'war3map.lua' : 'war3map.j';
  if (!info && !terrain && !script && (await original(DETAILS)).length === 0)
    return game.signs!.archiveNames!.test(archiveName) ? [warned(problem(words.noMapFiles))] : [];
  const findings = Object.entries({ [DETAILS]: info, [TERRAIN]: terrain, [wanted]: script })
    .filter(([, content]) => !content)
    .map(([path]): Finding => ({ level: 'error', problem: problem(words.mapLacks, { path }), at: { path } }));
  if (script && details?.isLua !== undefined && extensionOf(script.path) !== extensionOf(wanted))
    findings.push({ ...warned(problem(words.otherLanguage, { path: wanted })), at: { path: script.path } });
  // Without a skin, the doodad's state lies there, which is no letter.
  const hasSkins =
    doodads &&
    new Head(doodads.bytes, doodads.bytes.length).u32(12) > 0 &&
    /^\w{4}$/.test(toByteString(doodads.bytes.subarray(FIRST_SKIN_AT, FIRST_SKIN_AT + 4)));
  if (hasSkins && details && details.version < FIRST_SKINNED_DETAILS)
    findings.push({ ...warned(problem(words.newerDoodads)), at: { path: doodads.path } });
  return findings;
}

async function ownFindings(files: MapFiles, { path, findings }: Survey): Promise<Finding[]> {
  const isOverlong = (finding: Finding): boolean => finding.problem.code === words.textCrashes.code;
  const fix = findings.some(isOverlong) && (await movingToWts(files, (await files.own(path))!));
  return findings.map((finding) => (fix && isOverlong(finding) ? { ...finding, fix } : finding));
}

export const auditMap: Check = async (snapshot) => {
  const files = new MapFiles(snapshot);
  const info = await files.own(DETAILS);
  const details = info && (await optionalPart([], () => readMapDetails(info.bytes)));
  const scripts = await files.allOwn(MAP_SCRIPTS);
  const script =
    scripts.find(({ path }) => (extensionOf(path) === 'lua') === Boolean(details?.isLua)) ?? scripts[0];
  const contents = [...(await files.allOwn(SURVEYED)), ...(script ? [script] : [])];
  const surveys = (await Promise.all(contents.map((content) => surveyOf(content)))).filter(
    (each) => each !== undefined,
  );
  const findings = await Promise.all([
    auditParts(files, script, details),
    auditDamage(files, details),
    auditScripts(files, script, (details?.version ?? 0) > LAST_CLASSIC_DETAILS),
    ...surveys.map((survey) => ownFindings(files, survey)),
    auditObjects(files, surveys),
    auditStrings(files, surveys),
    auditIcons(files, surveys),
  ]);
  return findings.flat();
};
