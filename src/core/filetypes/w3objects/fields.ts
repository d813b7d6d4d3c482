import type { FieldChange } from './objectData';

const pairs = (list: string): [string, string][] =>
  list
    .trim()
    .split(/\s+/)
    .map((pair) => [pair.slice(0, 4), pair.slice(5)]);

/** The fields that a player reads, with their names in the game's own data files. */
export const SHOWN_FIELDS = new Map(
  pairs(`
    unam=Name upro=Propernames utip=Tip utub=Ubertip utpr=Revivetip uawt=Awakentip ides=Description
    ucun=Casterupgradename ucut=Casterupgradetip anam=Name atp1=Tip aub1=Ubertip aut1=Untip auu1=Unubertip
    aret=Researchtip arut=Researchubertip ftip=Bufftip fube=Buffubertip gnam=Name gtp1=Tip gub1=Ubertip bnam=Name`),
);

/** With the others that are changed most often. */
export const FIELD_NAMES = new Map([
  ...SHOWN_FIELDS,
  ...pairs(`
    uhot=Hotkey ahky=Hotkey auhk=Unhotkey arhk=Researchhotkey ghk1=Hotkey uico=Art iico=Art aart=Art gar1=Art
    fart=Buffart auar=Unart arar=ResearchArt ussi=ScoreScreenIcon unsf=EditorSuffix ansf=EditorSuffix
    fnsf=EditorSuffix gnsf=EditorSuffix bsuf=EditorSuffix fnam=EditorName dnam=Name umdl=file ifil=file bfil=file
    dfil=file usca=modelScale uhpm=HP uhpr=regenHP umpm=manaN umpr=regenMana udef=def udty=defType umvs=spd
    ugol=goldcost ulum=lumbercost ufoo=fused ufma=fmade ubld=bldtm ulev=level urac=race usid=sight usin=nsight
    ua1b=dmgplus1 ua1d=dice1 ua1s=sides1 ua1c=cool1 ua1r=rangeN1 ua1t=atkType1 uabi=abilList uhab=heroAbilList
    ustr=STR uagi=AGI uint=INT ureq=Requires utra=Trains ubui=Builds usei=Sellitems useu=Sellunits
    igol=goldcost ilum=lumbercost iabi=abilList ilev=Level icla=class iuse=uses
    alev=levels arlv=reqLevel acdn=Cool amcs=Cost aran=Rng aare=Area adur=Dur ahdu=HeroDur acas=Cast atar=targs
    abuf=BuffID aher=hero aite=item areq=Requires glvl=maxlevel gglb=goldbase glmb=lumberbase gtib=timebase bhps=HP`),
]);

const NUMBER_FIELDS = {
  int: `uhpm umpm udef umvs ugol ulum ufoo ufma ubld ulev usid usin ua1b ua1d ua1s ua1r ustr uagi uint igol ilum
    ilev iuse alev arlv amcs aher aite glvl gglb glmb gtib`,
  real: 'usca',
  unreal: 'uhpr umpr ua1c acdn aran aare adur ahdu acas bhps',
};

/** Of the fields that have names. */
export function usualTypeOf(field: string): FieldChange['type'] | undefined {
  if (!FIELD_NAMES.has(field)) return undefined;
  const types = ['int', 'real', 'unreal'] as const;
  return types.find((type) => NUMBER_FIELDS[type].split(/\s+/).includes(field)) ?? 'text';
}

export const NAME_FIELDS = ['unam', 'anam', 'gnam', 'bnam', 'dnam', 'fnam', 'ftip'];
/** Those that stand for the object come first. */
export const ICON_FIELDS = ['uico', 'iico', 'aart', 'fart', 'gar1', 'arar', 'auar', 'ussi', 'ucua'];
