import type { ModelAnimation } from '../../contracts/views/model';
import { checkCount } from '../shared/models/limits';
import type { M2File } from './m2File';

/** By id, as the game's AnimationData.dbc has them. */
const NAMES = `
  Stand Death Spell Stop Walk Run Dead Rise StandWound CombatWound CombatCritical ShuffleLeft ShuffleRight
  Walkbackwards Stun HandsClosed AttackUnarmed Attack1H Attack2H Attack2HL ParryUnarmed Parry1H Parry2H
  Parry2HL ShieldBlock ReadyUnarmed Ready1H Ready2H Ready2HL ReadyBow Dodge SpellPrecast SpellCast
  SpellCastArea NPCWelcome NPCGoodbye Block JumpStart Jump JumpEnd Fall SwimIdle Swim SwimLeft SwimRight
  SwimBackwards AttackBow FireBow ReadyRifle AttackRifle Loot ReadySpellDirected ReadySpellOmni
  SpellCastDirected SpellCastOmni BattleRoar ReadyAbility Special1H Special2H ShieldBash EmoteTalk EmoteEat
  EmoteWork EmoteUseStanding EmoteTalkExclamation EmoteTalkQuestion EmoteBow EmoteWave EmoteCheer EmoteDance
  EmoteLaugh EmoteSleep EmoteSitGround EmoteRude EmoteRoar EmoteKneel EmoteKiss EmoteCry EmoteChicken
  EmoteBeg EmoteApplaud EmoteShout EmoteFlex EmoteShy EmotePoint Attack1HPierce Attack2HLoosePierce
  AttackOff AttackOffPierce Sheath HipSheath Mount RunRight RunLeft MountSpecial Kick SitGroundDown
  SitGround SitGroundUp SleepDown Sleep SleepUp SitChairLow SitChairMed SitChairHigh LoadBow LoadRifle
  AttackThrown ReadyThrown HoldBow HoldRifle HoldThrown LoadThrown EmoteSalute KneelStart KneelLoop KneelEnd
  AttackUnarmedOff SpecialUnarmed StealthWalk StealthStand Knockdown EatingLoop UseStandingLoop
  ChannelCastDirected ChannelCastOmni Whirlwind Birth UseStandingStart UseStandingEnd CreatureSpecial Drown
  Drowned FishingCast FishingLoop Fly EmoteWorkNoSheathe EmoteStunNoSheathe EmoteUseStandingNoSheathe
  SpellSleepDown SpellKneelStart SpellKneelLoop SpellKneelEnd Sprint InFlight Spawn Close Closed Open Opened
  Destroy Destroyed Rebuild Custom0 Custom1 Custom2 Custom3 Despawn Hold Decay BowPull BowRelease ShipStart
  ShipMoving ShipStop GroupArrow Arrow CorpseArrow GuideArrow Sway DruidCatPounce DruidCatRip DruidCatRake
  DruidCatRavage DruidCatClaw DruidCatCower DruidBearSwipe DruidBearBite DruidBearMaul DruidBearBash
  DragonTail DragonStomp DragonSpit DragonSpitHover DragonSpitFly EmoteYes EmoteNo JumpLandRun LootHold
  LootUp StandHigh Impact LiftOff Hover SuccubusEntice EmoteTrain EmoteDead EmoteDanceOnce Deflect
  EmoteEatNoSheathe Land Submerge Submerged Cannibalize ArrowBirth GroupArrowBirth CorpseArrowBirth
  GuideArrowBirth EmoteTalkNoSheathe EmotePointNoSheathe EmoteSaluteNoSheathe EmoteDanceSpecial Mutilate
  CustomSpell01 CustomSpell02 CustomSpell03 CustomSpell04 CustomSpell05 CustomSpell06 CustomSpell07
  CustomSpell08 CustomSpell09 CustomSpell10 StealthRun Emerge Cower`
  .trim()
  .split(/\s+/);

const LATER_NAMES: Record<number, string> = { 484: 'ReclinedMount', 500: 'ReclinedMountPassenger' };

const animationName = (id: number): string => NAMES[id] ?? LATER_NAMES[id] ?? `#${id}`;

const FLAGS = { inModel: 0x20, alias: 0x40 };

/** Its interval is on a timeline of our own, where no two touch. */
export interface Sequence extends ModelAnimation {
  id: number;
  variation: number;
  /** The time in the file that stands for its start. */
  storedStart: number;
  /** Its keys are in an .anim file. */
  isExternal: boolean;
  /** The sequence whose keys it plays, if not its own. */
  aliasOf?: number;
}

export function readSequences(file: M2File): Sequence[] {
  checkCount('animations', file.count('sequences'));
  const size = file.isEarly ? 68 : 64;
  let next = 0;
  return file.items('sequences', size).map((item) => {
    const last = item.position + size - 2;
    const [id, variation] = [item.u16(), item.u16()];
    const storedStart = file.isEarly ? item.u32() : 0;
    const duration = Math.max(0, item.u32() - storedStart);
    const flags = item.skip(4).u32();
    const start = next;
    next += duration + 1;
    return {
      name: animationName(id),
      start,
      end: start + duration,
      id,
      variation,
      storedStart,
      isExternal: !file.isEarly && !(flags & (FLAGS.inModel | FLAGS.alias)),
      aliasOf: !file.isEarly && flags & FLAGS.alias ? item.seek(last).u16() : undefined,
    };
  });
}

const MAX_ALIAS_STEPS = 16;

export function animationsOf(sequences: Sequence[]): ModelAnimation[] {
  return sequences.map((sequence) => {
    let played = sequence;
    for (let step = 0; step < MAX_ALIAS_STEPS; step++) played = sequences[played.aliasOf ?? -1] ?? played;
    return { name: sequence.name, start: played.start, end: played.end };
  });
}
