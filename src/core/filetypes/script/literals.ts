import { toByteString } from '../../base/bytes';
import { fromUtf8, withPlainLineEnds, type TextSpan } from '../shared/playerTexts/spans';
import { JASS, lineCounter, type ScriptLanguage } from './languages';

const byPosition = (...lists: string[]): Set<string>[] => lists.map((names) => new Set(names.split(/\s+/)));

/** By position, from 1: the game's functions that show that argument to a player, and look a `TRIGSTR_` up. */
const LOOKED_UP = byPosition(
  `SetMapName SetMapDescription CreateTextTagLocBJ CreateTextTagUnitBJ`,
  `DisplayTextToForce CreateQuestBJ CreateQuestItemBJ QuestSetDescriptionBJ QuestSetTitleBJ QuestItemSetDescriptionBJ
   QuestSetTitle QuestSetDescription QuestItemSetDescription CreateTimerDialogBJ TimerDialogSetTitle TimerDialogSetTitleBJ
   CustomDefeatBJ DialogSetMessage DialogSetMessageBJ DialogAddButton DialogAddButtonBJ CreateLeaderboardBJ
   LeaderboardSetLabel LeaderboardSetLabelBJ MultiboardSetItemValue MultiboardSetTitleText SetTextTagText SetTextTagTextBJ`,
  `DisplayTimedTextToForce QuestMessageBJ CreateQuestBJ CreateMultiboardBJ TransmissionFromUnitWithNameBJ LeaderboardAddItemBJ`,
  `DisplayTextToPlayer MultiboardSetItemValueBJ TransmissionFromUnitTypeWithNameBJ`,
  `DisplayTimedTextToPlayer TransmissionFromUnitWithNameBJ`,
);

/** These show it too, but are not known to look one up. */
const SHOWN = byPosition(
  `CreateDefeatConditionBJ BJDebugMsg`,
  `DialogAddButtonWithHotkeyBJ DefeatConditionSetDescription DefeatConditionSetDescriptionBJ CustomDefeatDialogBJ
  LeaderboardAddItem MultiboardSetItemsValue SetPlayerName BlzSetUnitName BlzSetHeroProperName BlzSetItemName
  BlzSetItemDescription BlzSetItemTooltip BlzSetItemExtendedTooltip BlzSetAbilityTooltip BlzSetAbilityExtendedTooltip
  BlzSetAbilityActivatedTooltip BlzSetAbilityActivatedExtendedTooltip BlzSetAbilityResearchTooltip
  BlzSetAbilityResearchExtendedTooltip`,
  `DialogAddQuitButton LeaderboardSetItemLabel LeaderboardSetPlayerItemLabelBJ BlzDisplayChatMessage SetCinematicScene`,
  `SetCinematicScene SetCinematicSceneBJ`,
  `SetCinematicSceneBJ DisplayTimedTextFromPlayer`,
  ``,
  `TransmissionFromUnitTypeWithNameBJ`,
);

/** Their strings are names of functions, orders, commands, keys, files, animations or sounds. */
const LOGIC =
  /^(ExecuteFunc|FourCC|require|Preload|Cheat|GetLocalized|StringHash|SubString|TriggerRegister|InitGameCache|SetDayNightModels|SetAmbient|NewSoundEnvironment|(Store|GetStored|HaveStored|FlushStored|SyncStored|Restore)[A-Z])|OrderId|Issue\w*Order|Sound|Music|Animation|SpecialEffect|SpellEffect|Lightning/;

function roleOfArgument(call: string, position: number): 'shown' | 'logic' | 'unsure' {
  const isShown = call && [LOOKED_UP, SHOWN].some((calls) => calls[position - 1]?.has(call));
  return isShown ? 'shown' : LOGIC.test(call) ? 'logic' : 'unsure';
}

export interface Literal extends TextSpan {
  role: 'shown' | 'logic' | 'unsure' | 'compared';
  /** It is the whole of an argument for which a `TRIGSTR_` reference can stand in. */
  isMovable: boolean;
}

/** The call that a token stands in. Brackets that only group share it with those around them. */
interface Call {
  name: string;
  position: number;
}

const COMPARISON = /^[=!~]=$/;
const KEYWORDS = new Set(['if', 'elseif', 'return', 'exitwhen', 'and', 'or', 'not', 'while', 'until']);

/** Every string literal, keyed by its place among them. */
export function readLiterals(bytes: Uint8Array, language: ScriptLanguage): Literal[] {
  const source = toByteString(bytes);
  const lineAt = lineCounter(source);
  const literals: Literal[] = [];
  const calls: Call[] = [{ name: '', position: 0 }];
  let [previous, previousName] = ['', ''];
  /** The last literal, while only closing brackets of groups have followed it. */
  let open: Literal | undefined;
  for (const { groups, index: start } of source.matchAll(language.tokens)) {
    const { string, name, sign } = groups!;
    if (!(string ?? name ?? sign)) continue;
    const call = calls.at(-1)!;
    const closesGroup = sign === ')' && call === calls.at(-2);
    if (open && !closesGroup) {
      if (COMPARISON.test(sign)) open.role = 'compared';
      open.isMovable &&= sign === ',' || sign === ')';
      open = undefined;
    }
    if (string) {
      open = {
        key: String(literals.length + 1),
        where: `line ${lineAt(start)} ${call.name}`.trim(),
        text: withPlainLineEnds(fromUtf8(language.valueOf(string))),
        start,
        end: start + string.length,
        role: COMPARISON.test(previous)
          ? 'compared'
          : call.name === '['
            ? 'logic'
            : roleOfArgument(call.name, call.position),
        isMovable:
          (previous === ',' || previous === call.name) && LOOKED_UP[call.position - 1]?.has(call.name),
      };
      literals.push(open);
    } else if (sign === '(') calls.push(previousName ? { name: previousName, position: 1 } : call);
    else if (sign === '[' || sign === '{') calls.push({ name: sign === '[' ? sign : '', position: 1 });
    else if (sign === ',') call.position++;
    else if ((sign === ')' || sign === ']' || sign === '}') && calls.length > 1) calls.pop();
    if (sign !== '(') previous = string ? '"' : (name ?? sign);
    previousName = name && !KEYWORDS.has(name) ? name : '';
  }
  return literals;
}

/** What a script has in quotes. One that is only a part of a longer string is none. */
export interface Mention {
  text: string;
  line: number;
  /** A JASS raw code, or what Lua hands to `FourCC`. */
  isId: boolean;
}

const JOINED = { before: /(\+|\.\.)\s*$/, after: /^\s*(\+|\.\.)/ };
const NEAR = 16;

/** Many times quicker than `readLiterals`, since it follows no calls. */
export function readMentions(bytes: Uint8Array, language: ScriptLanguage, wanted: RegExp): Mention[] {
  const source = toByteString(bytes);
  const lineAt = lineCounter(source);
  const mentions: Mention[] = [];
  for (const { groups, index: start } of source.matchAll(language.quoted)) {
    const { string } = groups!;
    const value = string && language.valueOf(string);
    if (!wanted.test(value ?? '')) continue;
    const end = start + string.length;
    const [before, after] = [source.slice(Math.max(0, start - NEAR), start), source.slice(end, end + NEAR)];
    const isId = language === JASS ? string[0] === "'" : /FourCC\s*\(?\s*$/.test(before);
    if (!isId && (JOINED.before.test(before) || JOINED.after.test(after))) continue;
    mentions.push({ text: fromUtf8(value), line: lineAt(start), isId });
  }
  return mentions;
}
