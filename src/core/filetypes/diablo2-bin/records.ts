/**
 * The records of Diablo II 1.10 to 1.14, as the D2MOO project reconstructed them.
 *
 * Each table starts with "#", its names and its record size. Then come runs of fields, each ended by ";": the offset
 * of the first, the kind with what it links to, and the headings. The fields follow each other, or lie as far apart as
 * "+" says. Flags are counted in bits, from the one after the dot. "mon{1-3}" stands for mon1, mon2 and mon3.
 */
export default `
# arena 28;
0 u32 suicide, playerkill, playerkillpercent, monsterkill, playerdeath, playerdeathpercent, monsterdeath;
# weapons armor misc 424;
0 text31 flippyfile, invfile, uniqueinvfile, setinvfile; 128 code code; 132 code>items normcode, ubercode,
ultracode; 144 code alternategfx; 148 u32 pspell; 152 link16>states state, cstate{1-2};
158 link16>itemstatcost stat{1-3}; 164 formula calc{1-3}, len; 180 u8 spelldesc; 182 link16>strings spelldescstr;
184 formula spelldesccalc; 188 code>items bettergem; 192 code wclass, 2handedwclass; 200 code>items tmogtype;
204 u32 minac, maxac, gamble cost, speed, bitfield1, cost, minstack, maxstack, spawnstack, gemoffset;
244 link16>strings namestr; 246 u16 version, auto prefix, missiletype; 252 u8 rarity, level, mindam, maxdam,
minmisdam, maxmisdam, 2handmindam, 2handmaxdam, rangeadder; 262 u16 strbonus, dexbonus, reqstr, reqdex;
270 u8 absorbs, invwidth, invheight, block, durability, nodurability, missile, component, rarm, larm, torso, legs,
rspad, lspad, 2handed, useable; 286 link16>itemtypes type, type2; 290 u8 subtype; 292 link16>sounds dropsound,
usesound; 296 u8 dropsfxframe, unique, quest, questdiffcheck, transparent, transtbl; 303 u8 lightradius, belt,
autobelt, stackable, spawnable, spellicon, durwarning, qntwarning, hasinv, gemsockets, transmogrify, tmogmin,
tmogmax; 316 link8>hitclass hit class; 317 u8 1or2handed, gemapplytype, levelreq, magic lvl, transform, invtrans,
compactsave, skipname, nameable, akaramin, gheedmin, charsimin, faramin, lysandermin, drognanmin, hraltimin,
alkormin, ormusmin, elzixmin, ashearamin, cainmin, halbumin, jamellamin, malahmin, larzukmin, drehyamin, akaramax,
gheedmax, charsimax, faramax, lysandermax, drognanmax, hraltimax, alkormax, ormusmax, elzixmax, ashearamax, cainmax,
halbumax, jamellamax, malahmax, larzukmax, drehyamax, akaramagicmin, gheedmagicmin, charsimagicmin, faramagicmin,
lysandermagicmin, drognanmagicmin, hraltimagicmin, alkormagicmin, ormusmagicmin, elzixmagicmin, ashearamagicmin,
cainmagicmin, halbumagicmin, jamellamagicmin, malahmagicmin, larzukmagicmin, drehyamagicmin, akaramagicmax,
gheedmagicmax, charsimagicmax, faramagicmax, lysandermagicmax, drognanmagicmax, hraltimagicmax, alkormagicmax,
ormusmagicmax, elzixmagicmax, ashearamagicmax, cainmagicmax, halbumagicmax, jamellamagicmax, malahmagicmax,
larzukmagicmax, drehyamagicmax, akaramagiclvl, gheedmagiclvl, charsimagiclvl, faramagiclvl, lysandermagiclvl,
drognanmagiclvl, hraltimagiclvl, alkormagiclvl, ormusmagiclvl, elzixmagiclvl, ashearamagiclvl, cainmagiclvl,
halbumagiclvl, jamellamagiclvl, malahmagiclvl, larzukmagiclvl, drehyamagiclvl; 412 code>items nightmareupgrade,
hellupgrade; 420 u8 permstoreitem, multibuy;
# armtype composit objmode objtype plrmode plrtype 52;
0 text31 name; 32 code token;
# automagic magicprefix magicsuffix 144;
0 text31>strings name; 34 u16 version; 36+16 link32>properties mod{1-3}code; 40+16 parameter mod{1-3}param;
44+16 u32 mod{1-3}min; 48+16 u32 mod{1-3}max; 84 u8 spawnable; 86 link8>colors transformcolor; 88 u32 level, group,
maxlevel; 100 u8 rare, levelreq; 102 link8>playerclass classspecific, class; 104 u8 classlevelreq;
106 link16>itemtypes itype{1-7}, etype{1-5}; 130 u8 frequency; 132 u32 divide, multiply, add;
# automap 44;
0 text15 levelname; 16 text7 tilename; 24 u8 style, startsequence, endsequence; 28 u32 cel{1-4};
# belts 264;
4 u8 numboxes; 8+16 u32 box{1-16}left; 12+16 u32 box{1-16}right; 16+16 u32 box{1-16}top; 20+16 u32 box{1-16}bottom;
# bodylocs colors compcode elemtypes hiredesc hitclass misscalc playerclass skillcalc storepage 4;
0 code code;
# books 32;
0 link16>strings name; 2 u8 spellicon; 4 u32 pspell; 8 link32>skills scrollskill, bookskill; 16 u32 basecost,
costpercharge; 24 code>items scrollspellcode, bookspellcode;
# charstats 196;
32 text15 class; 48 u8 str, dex, int, vit, stamina, hpadd, percentstr, percentint, percentdex, percentvit,
manaregen; 60 u32 tohitfactor; 64 u8 walkvelocity, runvelocity, rundrain, lifeperlevel, staminaperlevel,
manaperlevel, lifepervitality, staminapervitality, manapermagic, blockfactor; 76 code basewclass;
80 u8 statperlevel; 82 link16>strings strallskills, strskilltab{1-3}, strclassonly; 92+8 code>items item{1-10};
96+8 link8>bodylocs item{1-10}loc; 97+8 u8 item{1-10}count; 172 link16>skills startskill, skill {1-10};
# chartemplate 240;
0 text29 name; 30 link8>playerclass class; 31 u8 level, act, str, dex, int, vit, mana, hitpoints, manaregenbonus,
velocity, attackrate, otherrate; 44 u32 rightskill, skill{1-9}, skilllevel{1-9}; 120+8 code item{1-15};
124+8 u8 item{1-15}loc; 125+8 u8 item{1-15}count;
# cubemain 328;
0 u8 enabled, ladder, min diff; 3 link8>playerclass class; 4 u8 op; 8 u32 param, value; 16 u8 numinputs;
18 u16 version; 20 input input {1-7}; 76 output output; 85 u8 lvl, plvl, ilvl; 100+12 link32>properties mod {1-5};
104+12 u16 mod {1-5} param; 106+12 u16 mod {1-5} min; 108+12 u16 mod {1-5} max; 110+12 u8 mod {1-5} chance;
160 output output b; 169 u8 b lvl, b plvl, b ilvl; 184+12 link32>properties b mod {1-5};
188+12 u16 b mod {1-5} param; 190+12 u16 b mod {1-5} min; 192+12 u16 b mod {1-5} max; 194+12 u8 b mod {1-5} chance;
244 output output c; 253 u8 c lvl, c plvl, c ilvl; 268+12 link32>properties c mod {1-5};
272+12 u16 c mod {1-5} param; 274+12 u16 c mod {1-5} min; 276+12 u16 c mod {1-5} max; 278+12 u8 c mod {1-5} chance;
# difficultylevels 88;
0 u32 resistpenalty, deathexppenalty, ubercodeoddsnormal, ubercodeoddsgood, monsterskillbonus, monsterfreezedivisor,
monstercolddivisor, aicursedivisor, ultracodeoddsnormal, ultracodeoddsgood, lifestealdivisor, manastealdivisor,
uniquedamagebonus, championdamagebonus, hireablebossdamagepercent, monstercedamagepercent, staticfieldmin,
gamblerare, gambleset, gambleunique, gambleuber, gambleultra;
# events 2;
0 own16>events event;
# experience 32;
0 u32 amazon, sorceress, necromancer, paladin, barbarian, druid, assassin, expratio;
# gamble 12;
0 code>items code;
# gems 192;
0 text31 name; 32 text5 letter; 40 link32>items code; 46 u8 nummods, transform;
48+16 link32>properties weaponmod{1-3}code; 52+16 parameter weaponmod{1-3}param; 56+16 u32 weaponmod{1-3}min;
60+16 u32 weaponmod{1-3}max; 96+16 link32>properties helmmod{1-3}code; 100+16 parameter helmmod{1-3}param;
104+16 u32 helmmod{1-3}min; 108+16 u32 helmmod{1-3}max; 144+16 link32>properties shieldmod{1-3}code;
148+16 parameter shieldmod{1-3}param; 152+16 u32 shieldmod{1-3}min; 156+16 u32 shieldmod{1-3}max;
# hireling 280;
0 u16 version; 4 u32 id, class, act, difficulty, seller, gold, level, exp/lvl, hp, hp/lvl, defense, def/lvl, str,
str/lvl, dex, dex/lvl, ar, ar/lvl, share, dmg-min, dmg-max, dmg/lvl, resist, resist/lvl, defaultchance, head, torso,
weapon, shield; 120 link32>skills skill{1-6}; 144 u32 chance{1-6}, chanceperlvl{1-6}; 192 u8 mode{1-6}, level{1-6},
lvlperlvl{1-6}; 210 link8>hiredesc hiredesc; 211 text32>strings namefirst; 243 text32>strings namelast;
# inventory 240;
0 u32 invleft, invright, invtop, invbottom; 16 u8 gridx, gridy; 20 u32 gridleft, gridright, gridtop, gridbottom;
36 u8 gridboxwidth, gridboxheight; 40 u32 rarmleft, rarmright, rarmtop, rarmbottom; 56 u8 rarmwidth, rarmheight;
60 u32 torsoleft, torsoright, torsotop, torsobottom; 76 u8 torsowidth, torsoheight; 80 u32 larmleft, larmright,
larmtop, larmbottom; 96 u8 larmwidth, larmheight; 100 u32 headleft, headright, headtop, headbottom;
116 u8 headwidth, headheight; 120 u32 neckleft, neckright, necktop, neckbottom; 136 u8 neckwidth, neckheight;
140 u32 rhandleft, rhandright, rhandtop, rhandbottom; 156 u8 rhandwidth, rhandheight; 160 u32 lhandleft, lhandright,
lhandtop, lhandbottom; 176 u8 lhandwidth, lhandheight; 180 u32 beltleft, beltright, belttop, beltbottom;
196 u8 beltwidth, beltheight; 200 u32 feetleft, feetright, feettop, feetbottom; 216 u8 feetwidth, feetheight;
220 u32 glovesleft, glovesright, glovestop, glovesbottom; 236 u8 gloveswidth, glovesheight;
# itemratio 68;
0 u32 unique, uniquedivisor, uniquemin, rare, raredivisor, raremin, set, setdivisor, setmin, magic, magicdivisor,
magicmin, hiquality, hiqualitydivisor, normal, normaldivisor; 64 u16 version; 66 u8 uber, class specific;
# itemstatcost 324;
0 own16>itemstatcost stat; 4 flag send other, signed, damagerelated, itemspecific, direct; 5.1 flag updateanimrate,
fmin, fcallback, saved, csvsigned; 8 u8 send bits, send param bits, csvbits, csvparam; 12 u32 divide, multiply, add;
24 u8 valshift, save bits, 1.09-save bits; 28 u32 save add, 1.09-save add, save param bits; 44 u32 minaccr;
48 u8 encode; 50 link16>itemstatcost maxstat; 52 u16 descpriority; 54 u8 descfunc, descval;
56 link16>strings descstrpos, descstrneg, descstr2; 62 u16 dgrp; 64 u8 dgrpfunc, dgrpval;
66 link16>strings dgrpstrpos, dgrpstrneg, dgrpstr2; 72 link16>events itemevent{1-2}; 76 u16 itemeventfunc{1-2};
80 u8 keepzero; 84 u8 op, op param; 86 link16>itemstatcost op base, op stat{1-3}; 320 u32 stuff;
# itemtypes 228;
0 code code; 4 link16>itemtypes equiv{1-2}; 8 u8 repair, body; 10 link8>bodylocs bodyloc{1-2};
12 link16>itemtypes shoots, quiver; 16 u8 throwable, reload, reequip, autostack, magic, rare, normal, charm, gem,
beltable, maxsock1, maxsock25, maxsock40, treasureclass, rarity; 31 link8>playerclass staffmods; 32 u8 costformula;
33 link8>playerclass class; 34 link8>storepage storepage; 35 u8 varinvgfx; 36 text31 invgfx{1-6};
# leveldefs 156;
0 u32 questflag, questflagex, layer, sizex, sizex(n), sizex(h), sizey, sizey(n), sizey(h), offsetx, offsety, depend,
drlgtype, leveltype, subtype, subtheme, subwaypoint, subshrine, vis{0-7}, warp{0-7}; 136 u8 intensity, red, green,
blue; 140 u32 portal, position, savemonsters, losdraw;
# levels 544;
0 u8 id; 2 u8 pal, act, teleport, rain, mud, noper, isinside, drawedges; 12 u32 warpdist; 16 u16 monlvl{1-3},
monlvl{1-3}ex; 28 u32 monden, monden(n), monden(h); 40 u8 monumin, monumin(n), monumin(h), monumax, monumax(n),
monumax(h), monwndr, monspcwalk, quest, rangedspawn, nummon; 54 link16>monstats mon{1-25}, nmon{1-25}, umon{1-25},
cmon{1-4}; 212 u16 cpct{1-4}, camt4; 228 u8 waypoint, objgrp{0-7},
objprb{0-7}; 245 text39>strings levelname, levelwarp; 325 text39 entryfile; 528 u32 themes, floorfilter,
blankscreen; 540 u8 soundenv;
# lowqualityitems 34;
0 text31>strings name;
# lvlmaze 28;
0 u32 level, rooms, rooms(n), rooms(h), sizex, sizey, merge;
# lvlprest 432;
0 u32 def, levelid, populate, logicals, outdoors, animate, killedge, fillblanks, expansion; 40 u32 sizex, sizey,
automap, scan, pops, poppad, files; 68 text59 file{1-6}; 428 u32 dt1mask;
# lvlsub 348;
0 u32 type; 4 text59 file; 64 u32 checkall, bordtype, dt1mask, gridsize; 284 u32 prob{0-4}, trials{0-4}, max{0-4},
expansion;
# lvltypes 1928;
0 text59 file {1-32}; 1920 u8 act; 1924 u32 expansion;
# lvlwarp 48;
0 u32 id, selectx, selecty, selectdx, selectdy, exitwalkx, exitwalky, offsetx, offsety, litversion, tiles;
44 text1 direction;
# missiles 420;
0 own16>missiles missile; 4 flag lastcollide, explosion, pierce, canslow, candestroy, clientsend, gethit, softhit,
applymastery, returnfire, town, srctown, nomultishot, nouniquemod, half2hsrc, missileskill; 8 u16 pcltdofunc,
pclthitfunc, psrvdofunc, psrvhitfunc, psrvdmgfunc; 18 link16>sounds travelsound, hitsound;
22 link16>missiles explosionmissile, submissile{1-3}, cltsubmissile{1-3}, hitsubmissile{1-4}, clthitsubmissile{1-4};
52 link16>sounds progsound; 54 link16>overlay progoverlay; 56 u32 param{1-5}, shitpar{1-3}, cltparam{1-5},
chitpar{1-3}, dparam{1-2}; 128 formula srvcalc1, cltcalc1, shitcalc1, chitcalc1, dmgcalc1; 148 u8 hitclass;
150 u16 range, levrange; 154 u8 vel, vellev, maxvel; 158 u16 accel, animrate, xoffset, yoffset, zoffset;
168 u32 hitflags; 172 u16 resultflags; 174 u8 knockback; 176 u32 mindamage, maxdamage, minlevdam{1-5},
maxlevdam{1-5}; 224 formula dmgsympercalc; 228 link8>elemtypes etype; 232 u32 emin, emax, minelev{1-5},
maxelev{1-5}; 280 formula edmgsympercalc; 284 u32 elen, elevlen{1-3}; 300 u8 cltsrctown, srcdamage, srcmissdmg,
holy, light, flicker, red, green, blue, initsteps, activate, loopanim; 312 text64 celfile; 376 u8 animlen;
380 u32 randstart; 384 u8 subloop, substart, substop, collidetype, collision, clientcol, collidekill, collidefriend,
nexthit, nextdelay, size, tohit, alwaysexplode, trans, qty; 400 u32 specialsetup; 404 link16>skills skill;
406 u8 hitshift; 412 u32 damagerate; 416 u8 numdirections, animspeed, localblood;
# monai 2;
0 own16>monai ai;
# monequip 28;
0 link16>monstats monster; 2 u16 level; 4 u8 oninit; 8 code>items item{1-3}; 20 link8>bodylocs loc{1-3};
23 u8 mod{1-3};
# monitempercent 4;
0 u8 heartpercent, bodypartpercent, treasureclasspercent, componentpercent;
# monlvl 120;
0 u32 ac, ac(n), ac(h), l-ac, l-ac(n), l-ac(h), th, th(n), th(h), l-th, l-th(n), l-th(h), hp, hp(n), hp(h), l-hp,
l-hp(n), l-hp(h), dm, dm(n), dm(h), l-dm, l-dm(n), l-dm(h), xp, xp(n), xp(h), l-xp, l-xp(n), l-xp(h);
# monmode 52;
0 text31 name; 32 code token; 36 u8 dt_dir, nu_dir, wl_dir, gh_dir, a{1-2}_dir, bl_dir, sc_dir, s{1-4}_dir, dd_dir,
kb_dir, sq_dir, rn_dir;
# monplace 2;
0 own16>monplace code;
# monpreset 4;
0 u8 act; 1 place place;
# monprop 312;
0 own32>monprop id; 4+16 link32>properties prop{1-6}; 8+16 u32 par{1-6}; 12+16 u32 min{1-6}; 16+16 u32 max{1-6};
100+16 link32>properties prop{1-6} (n); 104+16 u32 par{1-6} (n); 108+16 u32 min{1-6} (n); 112+16 u32 max{1-6} (n);
196+16 link32>properties prop{1-6} (h); 200+16 u32 par{1-6} (h); 204+16 u32 min{1-6} (h); 208+16 u32 max{1-6} (h);
292 u8 chance{1-6}, chance{1-6} (n), chance{1-6} (h);
# monseq 6;
0 own16>monseq sequence; 2 link8>monmode mode; 3 u8 frame, dir, event;
# monsounds 148;
0 own16>monsounds id; 4+24 link32>sounds attack{1-2}; 8+24 u32 att{1-2}del; 12+24 u32 att{1-2}prb;
16+24 link32>sounds weapon{1-2}; 20+24 u32 wea{1-2}del; 24+24 u32 wea{1-2}vol; 52 link32>sounds hitsound;
56 u32 hitdelay; 60 link32>sounds deathsound; 64 u32 deadelay; 68 link32>sounds skill{1-4}, footstep, footsteplayer;
92 u32 fscnt, fsoff, fsprb; 104 link32>sounds neutral; 108 u32 neutime; 112 link32>sounds init, taunt, flee;
124+8 link8>monmode cvtmo{1-3}; 125+8 link8>monmode cvttgt{1-3}; 128+8 link32>skills cvtsk{1-3};
# monstats 424;
0 own16>monstats id; 2 link16>monstats baseid, nextinclass; 6 link16>strings namestr, descstr; 12 flag isspawn,
ismelee, noratio, opendoors, setboss, bossxfer, boss, primeevil, npc, interact, intown, lundead, hundead, demon,
flying, killable, switchai, nomultishot, nevercount, petignore, deathdmg, genericspawn, zoo, placespawn, inventory,
enabled, noshldblock, noaura, rangedtype; 16 code code; 20 link16>monsounds monsound, umonsound;
24 link16>monstats2 monstatsex; 26 link16>monprop monprop; 28 link16>montype montype; 30 link16>monai ai;
32 link16>monstats spawn; 34 u8 spawnx, spawny; 36 link8>monmode spawnmode; 38 link16>monstats minion{1-2};
44 u8 partymin, partymax, rarity, mingrp, maxgrp, sparsepopulate; 50 u16 velocity, run;
58 link16>missiles missa{1-2}, misss{1-4}, missc, misssq; 76 u8 align, translvl, threat, aidel, aidel(n), aidel(h),
aidist, aidist(n), aidist(h); 86+6 u16 aip{1-8}; 88+6 u16 aip{1-8}(n); 90+6 u16 aip{1-8}(h);
134 link16>treasureclassex treasureclass{1-4}, treasureclass{1-4}(n), treasureclass{1-4}(h); 158 u8 tcquestid,
tcquestcp, drain, drain(n), drain(h), toblock, toblock(n), toblock(h), crit; 168 link16>skills skilldamage;
170 u16 level, level(n), level(h), minhp, minhp(n), minhp(h), maxhp, maxhp(n), maxhp(h), ac, ac(n), ac(h);
194+6 u16 a{1-2}th; 196+6 u16 a{1-2}th(n); 198+6 u16 a{1-2}th(h); 206 u16 s1th, s1th(n), s1th(h), exp, exp(n),
exp(h); 218+12 u16 a{1-2}mind; 220+12 u16 a{1-2}mind(n); 222+12 u16 a{1-2}mind(h); 224+12 u16 a{1-2}maxd;
226+12 u16 a{1-2}maxd(n); 228+12 u16 a{1-2}maxd(h); 242 u16 s1mind, s1mind(n), s1mind(h), s1maxd, s1maxd(n),
s1maxd(h); 254 link8>monmode el{1-3}mode; 257 link8>elemtypes el{1-3}type; 260+3 u8 el{1-3}pct;
261+3 u8 el{1-3}pct(n); 262+3 u8 el{1-3}pct(h); 270+6 u16 el{1-3}mind; 272+6 u16 el{1-3}mind(n);
274+6 u16 el{1-3}mind(h); 288+6 u16 el{1-3}maxd; 290+6 u16 el{1-3}maxd(n); 292+6 u16 el{1-3}maxd(h);
306+6 u16 el{1-3}dur; 308+6 u16 el{1-3}dur(n); 310+6 u16 el{1-3}dur(h); 324 u16 resdm, resdm(n), resdm(h), resma,
resma(n), resma(h), resfi, resfi(n), resfi(h), resli, resli(n), resli(h), resco, resco(n), resco(h), respo,
respo(n), respo(h); 360 u8 coldeffect, coldeffect(n), coldeffect(h); 364 u32 sendskills;
368 link16>skills skill{1-8}; 384 mode sk{1-8}mode; 408 u8 sk{1-8}lvl; 416 u32 damageregen; 420 u8 splenddeath,
splgetmodechart, splendgeneric, splclientend;
# monstats2 308;
0 own16>monstats2 id; 4 flag nogfxhittest, nomap, noovly, issel, alsel, nosel, shiftsel, corpsesel, revive, isatt,
small, large, soft, critter, shadow, nouniqueshift, compositedeath, inert, objcol, deadcol, unflatdead; 8 u8 sizex,
sizey, spawncol, height, overlayheight, pixheight, meleerng; 16 code basew; 20 u8 hitclass; 21 parts hdv, trv, lgv,
rav, lav, rhv, lhv, shv, s{1-8}v; 37 total8 (choices); 232 flag hd, tr, lg, ra, la, rh, lh, sh, s{1-8}; 236 u8 totalpieces; 240 flag mdt,
mnu, mwl, mgh, ma{1-2}, mbl, msc, ms{1-4}, mdd, mkb, msq, mrn; 244 u8 ddt, dnu, dwl, dgh, da{1-2}, dbl, dsc,
ds{1-4}, ddd, dkb, dsq, drn; 260.4 flag a{1-2}mv; 260.7 flag scmv, s{1-4}mv; 264 u8 infernolen, infernoanim,
infernorollback; 267 link8>monmode resurrectmode; 268 link16>skills resurrectskill; 270 u16 httop, htleft, htwidth,
htheight; 280 u32 automapcel; 284 u8 localblood, bleed, light, light-r, light-g, light-b, utrans, utrans(n),
utrans(h); 296 code heart, bodypart; 304 u8 restore;
# montype 12;
0 own16>montype type; 2 link16>montype equiv{1-3}; 8 link16>strings strsing, strplur;
# monumod 32;
0 own16>monumod uniquemod; 4 u16 version; 6 u8 enabled, xfer, champion, fpick; 10 link16>montype exclude{1-2};
14 u16 cpick, cpick (n), cpick (h), upick, upick (n), upick (h); 28 u32 constants;
# npc 76;
0 link32>monstats npc; 4 u32 sell mult, buy mult, rep mult, questflag a, questflag b, questflag c, questsellmult a,
questsellmult b, questsellmult c, questbuymult a, questbuymult b, questbuymult c, questrepmult a, questrepmult b,
questrepmult c, max buy, max buy (n), max buy (h);
# objects 448;
0 text63 name; 192 text2 token; 195 u8 spawnmax, selectable{0-7}, trapprob; 208 u32 sizex, sizey, framecnt{0-7};
248 u16 framedelta{0-7}; 264 u8 cycleanim{0-7}, lit{0-7}, blockslight{0-7}, hascollision{0-7}, isattackable0,
start{0-7}, orderflag{0-7}, enveffect, isdoor, blocksvis, orientation, preoperate, trans, mode{0-7};
328 u32 xoffset, yoffset; 336 u8 draw, hd, tr, lg, ra, la, rh, lh, sh, s{1-8}, totalpieces, xspace, yspace, red,
green, blue, subclass; 360 u32 nameoffset; 365 u8 monsterok, operaterange, shrinefunction, act, lockable, gore,
restore, restorevirgins, sync; 376 u32 parm{0-7}; 408 u8 ntgtfx, ntgtfy, ntgtbx, ntgtby, damage, collisionsubst;
416 u32 left, top, width, height; 432 u8 beta, initfn, populatefn, operatefn, clientfn, overlay, blockmissile,
drawunder, openwarp; 444 u32 automap;
# objgroup 52;
0 u32 id{0-7}; 32 u8 density{0-7}, prob{0-7}, shrines, wells;
# overlay 132;
0 own16>overlay overlay; 2 text64 filename; 66 u16 version; 68 u32 frames; 72 u8 predraw; 76 u32 1ofn; 80 u8 dir,
open, beta; 84 u32 xoffset, yoffset, height{1-4}, animrate, initradius, radius, loopwaittime; 124 u8 trans, red,
green, blue, numdirections, localblood;
# pettype 224;
0 own32>pettype pet type; 4 flag warp, range, partysend, unsummon, automap, drawhp; 8 u16 group, basemax;
12 link16>strings name; 14 u8 icontype; 15 text32 baseicon; 47+32 text32 micon{1-4}; 178 u16 mclass{1-4};
# properties 46;
0 own16>properties code; 2 u8 set{1-7}; 10 u16 val{1-7}; 24 u8 func{1-7}; 32 link16>itemstatcost stat{1-7};
# qualityitems 112;
0 u8 armor, weapon, shield, scepter, wand, staff, bow, boots, gloves, belt, nummods;
12+16 link32>properties mod{1-2}code; 16+16 u32 mod{1-2}param; 20+16 u32 mod{1-2}min; 24+16 u32 mod{1-2}max;
44 text31 effect{1-2};
# rareprefix raresuffix 72;
14 u16 version; 16 link16>itemtypes itype{1-7}, etype{1-4}; 38 text31>strings name;
# runes 288;
0 text63>strings name; 64 text63 rune name; 128 u8 complete, server; 134 link16>itemtypes itype{1-6}, etype{1-3};
152 link32>items rune{1-6}; 176+16 link32>properties t1code{1-7}; 180+16 parameter t1param{1-7};
184+16 u32 t1min{1-7}; 188+16 u32 t1max{1-7};
# setitems 440;
2 text31>strings index; 40 code>items item; 44 link16>sets set; 48 u16 lvl, lvl req; 52 u32 rarity, cost mult,
cost add; 64 link8>colors chrtransform, invtransform; 66 text31 flippyfile, invfile; 130 link16>sounds dropsound,
usesound; 134 u8 dropsfxframe, add func; 136+16 link32>properties prop{1-9}; 140+16 parameter par{1-9};
144+16 u32 min{1-9}; 148+16 u32 max{1-9}; 280+32 link32>properties aprop{1-5}a; 284+32 parameter apar{1-5}a;
288+32 u32 amin{1-5}a; 292+32 u32 amax{1-5}a; 296+32 link32>properties aprop{1-5}b; 300+32 parameter apar{1-5}b;
304+32 u32 amin{1-5}b; 308+32 u32 amax{1-5}b;
# sets 296;
0 own16>sets index; 2 link16>strings name; 4 u16 version; 16+32 link32>properties pcode{2-5}a;
20+32 parameter pparam{2-5}a; 24+32 u32 pmin{2-5}a; 28+32 u32 pmax{2-5}a; 32+32 link32>properties pcode{2-5}b;
36+32 parameter pparam{2-5}b; 40+32 u32 pmin{2-5}b; 44+32 u32 pmax{2-5}b; 144+16 link32>properties fcode{1-8};
148+16 parameter fparam{1-8}; 152+16 u32 fmin{1-8}; 156+16 u32 fmax{1-8};
# shrines 184;
0 u8 code; 4 u32 arg{0-1}, duration in frames; 16 u8 reset time in minutes, rarity; 18 text31 view name;
50 text127 niftyphrase; 178 u8 effectclass; 180 u32 levelmin;
# skilldesc 288;
0 own16>skilldesc skilldesc; 2 u8 skillpage, skillrow, skillcolumn, listrow, listpool, iconcel;
8 link16>strings str name, str short, str long, str alt, str mana; 18 u16 descdam, descatt;
24 formula ddam calc{1-2}; 32 link8>elemtypes p{1-3}dmelem; 36 formula p{1-3}dmmin, p{1-3}dmmax;
60 link16>missiles descmissile{1-3}; 66 u8 descline{1-6}, dsc2line{1-4}, dsc3line{1-7};
84 link16>strings desctexta{1-6}, dsc2texta{1-4}, dsc3texta{1-7}, desctextb{1-6}, dsc2textb{1-4}, dsc3textb{1-7};
152 formula desccalca{1-6}, dsc2calca{1-4}, dsc3calca{1-7}, desccalcb{1-6}, dsc2calcb{1-4}, dsc3calcb{1-7};
# skills 572;
0 own16>skills skill; 4 flag decquant, lob, progressive, finishing, passive, aura, periodic, prgstack, intown, kick,
ingame, repeat, stsuccessonly, stsounddelay, weaponsnd, immediate, noammo, enhanceable, durability, useattackrate,
targetableonly, searchenemyxy, searchenemynear, searchopenxy, targetcorpse, targetpet, targetally, targetitem,
attacknomana, itemtgtdo, leftskill, interrupt, tgtplacecheck, itemcheckstart, itemcltcheckstart, general, scroll,
usemanaondo, warp; 12 link8>playerclass charclass; 16 link8>plrmode anim; 17 link8>monmode monanim;
18 link8>plrmode seqtrans; 19 u8 seqnum; 20 link8>range range; 21 u8 selectproc, seqinput;
24 link16>itemtypes itypea{1-3}, itypeb{1-3}, etypea{1-2}, etypeb{1-2}; 44 u16 srvstfunc, srvdofunc,
srvprgfunc{1-3}; 56 formula prgcalc{1-3}; 68 u8 prgdam; 70 link16>missiles srvmissile, srvmissilea, srvmissileb,
srvmissilec; 78 link16>overlay srvoverlay; 80 u32 aurafilter; 84 link16>itemstatcost aurastat{1-6};
96 formula auralencalc, aurarangecalc, aurastatcalc{1-6}; 128 link16>states aurastate, auratargetstate;
132 link16>events auraevent{1-3}; 138 u16 auraeventfunc{1-3}; 144 link16>events auratgtevent;
146 u16 auratgteventfunc; 148 link16>states passivestate; 150 link16>itemtypes passiveitype;
152 link16>itemstatcost passivestat{1-5}; 164 formula passivecalc{1-5}; 184 link16>events passiveevent;
186 u16 passiveeventfunc; 188 link16>monstats summon; 190 link8>pettype pettype; 191 link8>monmode summode;
192 formula petmax; 196 link16>skills sumskill{1-5}; 208 formula sumsk{1-5}calc; 228 u16 sumumod;
230 link16>overlay sumoverlay; 232 link16>missiles cltmissile, cltmissilea, cltmissileb, cltmissilec, cltmissiled;
242 u16 cltstfunc, cltdofunc, cltprgfunc{1-3}; 252 link16>sounds stsound, stsoundclass, dosound, dosound a,
dosound b; 262 link16>overlay castoverlay, tgtoverlay; 266 link16>sounds tgtsound; 268 link16>overlay prgoverlay;
270 link16>sounds prgsound; 272 link16>overlay cltoverlaya, cltoverlayb; 276 formula cltcalc{1-3};
288 u8 itemtarget; 290 link16>sounds itemcastsound; 292 link16>overlay itemcastoverlay; 296 formula perdelay;
300 u16 maxlvl, resultflags; 304 u32 hitflags, hitclass; 312 formula calc{1-4}; 328 u32 param{1-8}; 360 u8 weapsel;
362 u16 itemeffect, itemclteffect; 368 formula skpoints; 372 u16 reqlevel, reqstr, reqdex, reqint, reqvit;
382 link16>skills reqskill{1-3}; 388 u16 startmana, minmana, manashift, mana, lvlmana; 398 u8 attackrank,
lineofsight; 400 formula delay; 404 link16>skilldesc skilldesc; 408 u32 tohit, levtohit; 416 formula tohitcalc;
420 u8 hitshift, srcdam; 424 u32 mindam, maxdam, minlevdam{1-5}, maxlevdam{1-5}; 472 formula dmgsympercalc;
476 link8>elemtypes etype; 480 u32 emin, emax, eminlev{1-5}, emaxlev{1-5}; 528 formula edmgsympercalc; 532 u32 elen,
elevlen{1-3}; 548 formula elensympercalc; 552 u8 restrict; 554 link16>states state{1-3}; 560 u8 aitype;
562 u16 aibonus; 564 u32 cost mult, cost add;
# sounds 2;
0 own16>sounds sound;
# states 60;
0 own16>states state; 2 link16>overlay overlay{1-4}, castoverlay, removerlay, pgsvoverlay; 16 flag nosend, aura,
hide, transform, pgsv, active, remhit, damblue, damred, attblue, attred, curse, curable, plrstaydeath, monstaydeath,
bossstaydeath, disguise, restrict, blue, armblue, rfblue, rcblue, rlblue, rpblue, stambarblue, armred, rfred, rcred,
rlred, rpred, exp, shatter, life, udead, green, nooverlays, noclear, bossinv, meleeonly, notondead;
24 link16>itemstatcost stat; 26 u16 setfunc, remfunc, group; 32 u8 colorpri, colorshift, light-r, light-g, light-b;
38 link16>sounds onsound, offsound; 42 link16>itemtypes itemtype; 44 link8>colors itemtrans; 45 u8 gfxtype;
46 u16 gfxclass; 48 link16>events cltevent; 50 u16 clteventfunc, cltactivefunc, srvactivefunc;
56 link16>skills skill; 58 link16>missiles missile;
# superuniques 52;
0 own16>superuniques superunique; 2 link16>strings name; 4 link32>monstats class; 8 u32 hcidx, mod{1-3};
24 link32>monsounds monsound; 28 u32 mingrp, maxgrp; 36 u8 autopos, eclass, stacks, replaceable, utrans, utrans(n),
utrans(h); 44 link16>treasureclassex tc, tc(n), tc(h);
# treasureclassex 736;
0 text32 treasure class; 32 u32 picks; 36 u16 group, level, magic, rare, set, unique; 52 u32 nodrop;
56+64 text64 item{1-10}; 696 u32 prob{1-10};
# uniqueappellation uniqueprefix uniquesuffix uniquetitle 2;
0 link16>strings name;
# uniqueitems 332;
2 text31>strings index; 36 u16 version; 40 code>items code; 44 flag enabled, nolimit, carry1, ladder; 48 u16 rarity;
52 u16 lvl, lvl req; 56 link8>colors chrtransform, invtransform; 58 text31 flippyfile, invfile; 124 u32 cost mult,
cost add; 132 link16>sounds dropsound, usesound; 136 u8 dropsfxframe; 140+16 link32>properties prop{1-12};
144+16 parameter par{1-12}; 148+16 u32 min{1-12}; 152+16 u32 max{1-12};
`;
