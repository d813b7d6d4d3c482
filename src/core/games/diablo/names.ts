import { any } from '../shared/namePatterns';
import type { GameNames } from '../../contracts/gameNames';

const SAVES = [
  '{hero,game,heroitems,hotkeys,additionalMissiles}',
  '{perm,temp}{l,s}{00-99}',
  '{,m}pstash{,size}',
  'spstash',
];

const MONSTERS = any(`
  acid/acid bat/bat bigfall/fallg black/black darkmage/dmage demskel/demskl diablo/diablo falspear/phall
  falsword/fall fat/fat fatc/fatc fireman/firem gargoyle/gargo goatbow/goatb goatlord/goatl goatmace/goat
  golem/golem mage/mage magma/magma mega/mega rhino/rhino scav/scav skelaxe/sklax skelbow/sklbw skelsd/sklsr
  sking/sking snake/snake sneak/sneak succ/scbs thin/thin tsneak/tsneak unrav/unrav worm/worm zombie/zombie
  antworm/worm bubba/bubba clasp/clasp eye/eye eye2/eye2 flesh/flesh gravdg/gravdg hellbat/helbat
  hellbat2/hellbat hellbug/hellbg hellbull/hellbul hork/hork horkd/horkd lich/lich lich2/lich2 nkr/nkr
  rblood/rblood reaper/reap scorp/scorp spider/spider tspidr/tspidr byclps/byclps`);
const HEROES = { warrior: 'w', rogue: 'r', sorceror: 's', monk: 'm', bard: 'b' };
const ARMOUR_AND_WEAPON = [...'lmh'].flatMap((armour) => [...'nusdbamht'].map((weapon) => armour + weapon));
const HERO_ANIMATIONS = Object.entries(HEROES).flatMap(([folder, letter]) =>
  ARMOUR_AND_WEAPON.map(
    (gear) =>
      `plrgfx/${folder}/${letter}${gear}/${letter}${gear}${any('as aw at st wl ht bl dt fm lm qm')}.cl2`,
  ),
);
const LEVELS = [
  'towndata/town',
  'l1data/l1',
  'l2data/l2',
  'l3data/l3',
  'l4data/l4',
  'l5data/l5',
  'l6data/l6',
];
const SPRITE = '{cel,clx}';

const GAME_FILES = [
  `{,n}levels/{${LEVELS}}{.cel,s.cel,.min,.til,.sol,.amp,.pal,{,_,base}{1-5}.pal}`,
  'levels/towndata/{sector{1-4}s.dun,ltpalg.pal}',
  `levels/l{1-4}data/${any(`
    sklkng sklkngdr banner vile lv1maze rnd blind blood bonecha bonestr anvil foulwatr diab warlord hero`)}{,{1-6}}{,a,b}.dun`,
  `monsters/${MONSTERS}{{n,w,a,h,d,s}.cl2,{a,h,d,s}{1,2}.wav}`,
  `ui_art/${any(`
    title logo smlogo mainmenu swmmenu credits selhero selconn selgame heros cursor focus focus16 focus42 black
    but_sml but_med but_lrg but_xsm spopup lpopup srpopup lrpopup prog_bg prog_fil sb_arrow sb_bg sb_thumb
    font{16,24,30,42}{,g,s,y} hf_logo{1-3} hf_title{,w} mainmenuw creditsw support diablo menu`)}.{pcx,bin,pal,clx}`,
  `ctrlpan/${any('panel8 panel8bu p8bulbs p8but2 smaltext spelicon golddrop talkpanl talkbutt')}.${SPRITE}`,
  `data/${any(`
    char charbut quest spellbk spellbkb spelli2 spelicon bigtgold medtexts pentspin pentspn2 diabsmal optbar
    option square textbox textbox2 textslid inv/inv{,_rog,_sor} inv/objcurs{,2}`)}.${SPRITE}`,
  `gendata/${any('cut{2-4} cutl1d cuttt cutstart cutgate cutportl cutportr')}{,w}.{cel,clx,pal}`,
  `gendata/${any('logo diablo1 diabend diabvic{1-3} loopdend doom fbutch3 fprst3 hellfire')}.smk`,
  `music/{,s}{dintro,dtowne,dlvl{a-f},lvla,intro,towne}.wav`,
  `items/${any(`
    armor2 axe fbttle bow goldflip helmut mace shield swrdflip rock cleaver staff ring crownf larmor wshield
    scroll fplatear fbook food fbttle{bb,dy,or,br,bl,by,wh,db} fear fbrain fmush innsign bldstn fanvil flazstaf
    duricons map/mapz{0000-0030}`)}.cel`,
  `objects/${any(`
    l1braz l{1-5}doors lever chest{1-3} banner skulpile skulfire skulstik cruxsk{1-3} book{1,2} rockstan angel
    burncros candle2 nude2 switch4 tnudem tnudew tsoul wtorch{1-4} sarc flame1 prsrplt1 traphole miniwatr
    bcase bshelf barrel barrelex lshrineg rshrineg bloodfnt decap pedistl bkslbrnt altboy armstand goatshrn
    cauldren pfountn mfountn tfountn mcirl weapstnd mushptch lzstand`)}.cel`,
  `missiles/${any(`
    arrows fireba guard lghning firewal magblos portal bluexfr bluexbk manashld blood bone metlhit farrow doom
    blodbur newexp shatter1 bigexp inferno thinlght flare flareexp magball krull miniltng holy holyexpl larrow
    firarwex acidbf acidspla acidpud ethrshld firerun ressur1 sklball rportal fireplar scubmis{b-d} scbsexp{b-d}`)}{,{1-16}}.cl2`,
  `towners/${any('smith/smithn twnf/twnfn butch/deadguy strytell/strytell drunk/twndrunk healer/healer townwmn1/{witch,wmnn} townboy/pegkid1 animals/cow')}.cel`,
  `sfx/towners/${any('bsmith tavown healer storyt drunk witch bmaid pegboy wound priest cow')}{1,2,{00-60}}.wav`,
  `sfx/{warrior/{warior,wario},rogue/rogue,sorceror/mage,monk/monk}{01-102}{,a,b,c,d}.wav`,
  'sfx/narrator/nar{01-09}.wav',
  'sfx/misc/{walk{1-4},swing{,2},bfire,dead,questdon,cast{1-12},fbolt{1,2},portal,repair,invisibl}.wav',
  `sfx/items/{flip,inv}${any('axe blst body book bow cap harm larm mag mush pot ring rock scrl shld sign staf swor sword anvl grab')}.wav`,
  'plrgfx/{infra,stone}.trn',
];

export default {
  stock: [...SAVES, ...GAME_FILES, ...HERO_ANIMATIONS],
  roots: ['{monsters,sfx,data,ui_art}/'],
  places: [
    '{data,items,objects,ctrlpan,gendata}/%.cel',
    'missiles/%.cl2',
    'ui_art/%.pcx',
    'sfx/{misc,items}/%.wav',
  ],
  families: ['cel cl2 clx pcx pal trn', 'min til sol amp dun'],
} satisfies GameNames;
