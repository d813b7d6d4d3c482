import { any } from '../shared/namePatterns';
import type { GameNames } from '../../contracts/gameNames';

const TILESETS = any('badlands platform install ashworld jungle desert ice twilight');
const RACES = any('Terran Zerg Protoss');

export default {
  stock: [
    'staredit/scenario.chk',
    `arr/${any('units weapons flingy sprites images upgrades techdata orders sfxdata portdata mapdata')}.{dat,tbl}`,
    'scripts/{iscript,aiscript,bwscript,iscriptx}.bin',
    `rez/${any('stat_txt network gluAll help_txt tips minimap')}.{tbl,txt}`,
    `rez/glu${any(`
      Main Login Conn Chat Creat Custm Join Load Cmpgn ExpCmpgn GameMode Score Rdy{T,Z,P} NewCh Modem
      POk POkCancel PEdit PSplit Hist BNRes`)}.{bin,tbl,res}`,
    `rez/${any(`
      gamemenu abrtmenu helpmenu options quit quit2mnu restart savegame loadgame objctdlg snd_dlg spd_dlg video
      netdlg minimap statdata statbtn{t,z,p,n} statport statres statlb stat_f10 statfluf textbox msgfltr allyfltr
      tips_dlg help ok okcancel timeout titledlg wmission lmission`)}.bin`,
    `rez/{est{T,Z,P}{00-12}{,x},crdt_{lst,exp},epilog{,X},License}.txt`,
    `tileset/${TILESETS}{.{cv5,vx4,vx4ex,vr4,vf4,wpe,grp},/{dddata.bin,{ofire,gfire,bfire,bexpl,trans50,dark,light,shift,red,green,blue}.pcx}}`,
    `game/${any('{t,z,p,n}console {t,z,p}conover tunit tselect tminimap tfontgam twire thpbar tblink')}.pcx`,
    'game/{icons,blink,thpbar}.grp',
    'unit/{cmdbtns/{cmdicons.grp,ticon.pcx,{t,z,p}cmdbtns.grp},wirefram/{wirefram,grpwire,tranwire}.grp}',
    'font/font{8,10,12,14,16,16x,32,50}.fnt',
    `glue/${any('title mainmenu Pal{mm,nl,cs,ta,za,pa,tv,zv,pv,td,zd,pd,rt,rz,rp} score{t,z,p}{v,d}')}/{title.pcx,backgnd.pcx,tfont.pcx,teffect.pcx,dlg.grp,tile.grp,arrow.grp}`,
    `music/{${RACES}{1-4},title,radiofreezerg,{t,z,p}{rdyroom,vict,defeat}}.{wav,ogg}`,
    `campaign/{,Exp}${RACES}/${RACES}{{01-12}{,a,b,c,d},Tutorial}/staredit/scenario.chk`,
    `{Starcraft,StarEdit,BNUpdate}.exe`,
    '{storm,local,smackw32,riched20}.dll',
    '{battle,standard}.snp',
  ],
  roots: ['{staredit/wav,staredit,unit,sound,portrait,rez,glue}/'],
  places: ['staredit/wav/%.{wav,ogg}'],
  families: ['grp loa lob lod lof log lol loo los lou lox', 'dat tbl bin'],
  // A portrait is named without the number and extension of its videos.
  implied: (stem, extension) => (extension === '' ? [`portrait\\${stem}0.smk`] : []),
} satisfies GameNames;
