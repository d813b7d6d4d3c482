/** By position, from 1: the game's functions that show that argument to a player. */
const SHOWN = [
  `SetMapName SetMapDescription CreateTextTagLocBJ CreateTextTagUnitBJ`,
  `DisplayTextToForce CreateQuestBJ CreateQuestItemBJ QuestSetDescriptionBJ QuestSetTitleBJ QuestItemSetDescriptionBJ
   QuestSetTitle QuestSetDescription QuestItemSetDescription CreateTimerDialogBJ TimerDialogSetTitle TimerDialogSetTitleBJ
   CustomDefeatBJ DialogSetMessage DialogSetMessageBJ DialogAddButton DialogAddButtonBJ CreateLeaderboardBJ
   LeaderboardSetLabel LeaderboardSetLabelBJ MultiboardSetItemValue MultiboardSetTitleText SetTextTagText SetTextTagTextBJ`,
  `DisplayTimedTextToForce QuestMessageBJ CreateQuestBJ CreateMultiboardBJ TransmissionFromUnitWithNameBJ LeaderboardAddItemBJ`,
  `DisplayTextToPlayer MultiboardSetItemValueBJ TransmissionFromUnitTypeWithNameBJ`,
  `DisplayTimedTextToPlayer TransmissionFromUnitWithNameBJ`,
].map((names) => new Set(names.split(/\s+/)));

/** Their strings are names of functions, orders, commands, keys, files, animations or sounds. */
const LOGIC =
  /^(ExecuteFunc|FourCC|require|Preload|Cheat|GetLocalized|StringHash|SubString|TriggerRegister|InitGameCache|SetDayNightModels|SetAmbient|NewSoundEnvironment|(Store|GetStored|HaveStored|FlushStored|SyncStored|Restore)[A-Z])|OrderId|Issue\w*Order|Sound|Music|Animation|SpecialEffect|SpellEffect|Lightning/;

export function roleOfArgument(call: string, position: number): 'shown' | 'logic' | 'unsure' {
  return SHOWN[position - 1]?.has(call) ? 'shown' : LOGIC.test(call) ? 'logic' : 'unsure';
}
