/** Plain labels, each with the fields that have it. "#" stands for 1 and for 2. */
export const LABEL_TABLE = `
name=unam anam gnam bnam dnam; editor name=fnam; editor suffix=unsf ansf fnsf gnsf bsuf; hero names=upro
hero name count=upru; tooltip=utip atp1 ftip gtp1; long tooltip=utub aub1 fube gub1; description=ides
hotkey=uhot ahky ghk1; awakening tooltip=uawt; revival tooltip=utpr; caster upgrade names=ucun
caster upgrade tooltips=ucut; caster upgrade icon=ucua; switch-off tooltip=aut1; switch-off long tooltip=auu1
switch-off hotkey=auhk; learning tooltip=aret; learning long tooltip=arut; learning hotkey=arhk; order=aord
switch-off order=aoru; autocast on order=aoro; autocast off order=aorf; hit points=uhpm ihtp bhps
hit point regeneration=uhpr Inf4 Roa3 ave5 Ihpr; regeneration type=uhrt; mana=umpm; starting mana=umpi
mana regeneration=umpr Roa4; gold cost=ugol igol gglb Ndt1; lumber cost=ulum ilum glmb Ndt2; food cost=ufoo
food supply=ufma; build time=ubld bbut; level=ulev ilev; strength=ustr; strength per level=ustp; agility=uagi
agility per level=uagp; intelligence=uint; intelligence per level=uinp; main attribute=upra; day sight=usid
night sight=usin; gold bounty=ubba; gold bounty dice=ubdi; gold bounty die sides=ubsi; lumber bounty=ulba
lumber bounty dice=ulbd; lumber bounty die sides=ulbs; repair gold cost=ugor breg
repair lumber cost=ulur brel; repair time=urtm bret; stock limit=usma isto; restock time=usrg istr
first stock delay=usst isst; starting stock=usit isit; race=urac arac frac grac; classes=utyp
is building=ubdg; is random neutral building=unbr; can be built on=uibo; can build on others=ucbo
can flee=ufle; can sleep=usle; transport size=ucar; formation row=ufor; point value=upoi; priority=upri ipri
show neutral building minimap icon=unbm; hide hero icon=uhhb; hide hero minimap icon=uhhm
hide hero death message=uhhd; hide minimap icon=uhom; armour=udef; armour type=udty; armour per upgrade=udup
armour material=uarm iarm barm; attacks=uaen; acquisition range=uacq; least attack range=uamn; corpse=udea
counts as target type=utar btar; attack # base damage=ua#b; attack # damage dice=ua#d; attack # die sides=ua#s
attack # cooldown=ua#c; attack # range=ua#r; attack # type=ua#t; attack # weapon type=ua#w
attack # targets=ua#g; attack # damage per upgrade=udu#; attack # wind-up time=udp#
attack # backswing time=ubs#; attack # range slack=urb#; attack # most targets=utc#
attack # damage falloff=udl#; attack # splash targets=ua#p; attack # full splash radius=ua#f
attack # medium splash radius=ua#h; attack # small splash radius=ua#q; attack # medium splash factor=uhd#
attack # small splash factor=uqd#; attack # spill distance=usd#; attack # spill radius=usr#
attack # missile model=ua#m; attack # missile speed=ua#z; attack # missile arc=uma#
attack # missile homing=umh#; attack # weapon sound=ucs#; show attack #=uwu#; movement speed=umvs
most movement speed=umas; least movement speed=umis; movement type=umvt; flying height=umvh bflh
least flying height=umvf; turning speed=umvr; separation=urpo; separation group=urpg
separation parameter=urpp; separation priority=urpr; collision size=ucol; forbidden ground=upap
required ground=upar; AI placement radius=uabr; AI placement type=uabt; pathing map=upat bptx dptx
required water radius=upaw; death pathing map=bptd; walkable=bwal dwlk; cliff height=bclh
abilities=uabi iabi spb1; hero abilities=uhab; starting autocast ability=udaa; ability skins=uabs
hero ability skins=uhas; unit skins=ausk; builds=ubui; trains=utra; researches=ures; upgrades to=uupt
uses upgrades=upgr; sells items=usei; sells units=useu; makes items=umki; revives heroes=urev
revival places=urva; counts as=udep; requirements=ureq areq greq; requirement levels=urqa arqa grqc
requirement tiers=urqc; check requirements=achd; tier 2 requirements=urq1; tier 3 requirements=urq2
tier 4 requirements=urq3; tier 5 requirements=urq4; tier 6 requirements=urq5; tier 7 requirements=urq6
tier 8 requirements=urq7; tier 9 requirements=urq8; icon=uico iico aart fart gar1; switch-off icon=auar
learning icon=arar; score screen icon=ussi; model=umdl ifil bfil dfil; model scale=usca isca ddes
model versions=uver; portrait model=bgpm; button column=ubpx abpx gbpx; button row=ubpy abpy gbpy
switch-off button column=aubx; switch-off button row=auby; learning button column=arpx
learning button row=arpy; red tint=uclr iclr bvcr dvr1; green tint=uclg iclg bvcg dvg1
blue tint=uclb iclb bvcb dvb1; team colour=utco; custom team colour=utcc; animation names=uani aani
attachment animation names=uaap; attachment link names=ualp; bone names=ubpr; animation blend time=uble
running animation speed=urun; walking animation speed=uwal; cast wind-up time=ucpt; cast backswing time=ucbs
death time=udtm; elevation sample count=uept; elevation sample radius=uerd; fog radius=ufrd bfra
wide line of sight=ulos bflo; occlusion height=uocc boch; most pitch=umxp bmap dmap; most roll=umxr bmar dmar
turning interpolation=uori; turning window=uprw; scale missiles=uscb; selection size=ussc issc bsel dsel
selection circle size=bgsc; selection circle height=uslz; selection circle on water=usew; selectable=bgse
shadow=ushu bshd dshd; building shadow=ushb; shadow height=ushh; shadow width=ushw; shadow X=ushx
shadow Y=ushy; shadow on water=ushr; ground texture=uubs; missile launch X=ulpx; missile launch Y=ulpy
missile launch height=ulpz; swimming missile launch height=ulsz; missile impact height=uimz
swimming missile impact height=uisz; caster model=acat; target model=utaa atat ftat
special model=uspa asat fsat; effect model=aeat feat; area model=aaea; lightning=alig flig
missile model=amat fmat; missile speed=amsp fmsp; missile arc=amac fmac; missile homing=amho fmho
target attachment count=atac ftac; caster attachment count=acac; caster attachment 1=acap
caster attachment 2=aca1; special attachment=aspt fspt; effect attachment=feft; required spell detail=fspd
target attachment 1=ata0 fta0; target attachment 2=ata1 fta1; target attachment 3=ata2 fta2
target attachment 4=ata3 fta3; target attachment 5=ata4 fta4; target attachment 6=ata5 fta5; sound set=usnd
building sound=ubsl; movement sound=umsl; random sound=ursl; sound fade-in=ulfi; sound fade-out=ulfo
sound=aefs fefs; looping sound=aefl fefl dsnd; death sound=bdsn; tilesets=util btil dtil
tileset specific=utss btsp dtsp; campaign category=ucam; special category=uspe; category=bcat dcat icla gcls
can drop items=udro inv5; show as hostile=uhos; show in editor=uine; click helper=uuch buch duch
ignore model clicks=dimc; placeable on cliffs=bonc donc; placeable on water=bonw donw; placeable dead=bcpd
user list=busr dusr; least scale=bmis dmis; most scale=bmas dmas; random scale=bcpr dcpr
elevation radius=brad; show in fog=bfvi dshf; animate in fog=danf; show minimap icon=bsmm dsmm
custom minimap colour=bumm dumc; minimap red=bmmr dmmr; minimap green=bmmg dmmg; minimap blue=bmmb dmmb
lightweight model=blit; replaceable texture number=btxi; replaceable texture=btxf; variations=bvar dvar
fixed rotation=bfxr dfxr; floats=dflt; visibility radius=dvis; charges=iuse; most stacks=ista
cooldown group=icid; ignore cooldown=iicd; usable=iusa; used when picked up=ipow; gone when used up=iper
droppable=idro; dropped on death=idrp; can be sold to shops=ipaw; can be sold by shops=isel
can be transformed=imor; random choice=iprn; unclassified level=ilvo; levels=alev glvl; required level=arlv
level gap=alsk; is hero ability=aher; is item ability=aite; spell steal priority=apri; is effect=feff
cooldown=acdn; mana cost=amcs; cast range=aran; area radius=aare; duration=adur; hero duration=ahdu
cast time=acas; targets=atar; buffs=abuf; effects=aeff; gold cost per level=gglm; lumber cost per level=glmm
research time=gtib; research time per level=gtim; transfers with unit=ginh; applies to all units=glob
effect 1=gef1; effect 2=gef2; effect 3=gef3; effect 4=gef4; effect 1 base=gba1; effect 2 base=gba2
effect 3 base=gba3; effect 4 base=gba4; effect 1 per level=gmo1; effect 2 per level=gmo2
effect 3 per level=gmo3; effect 4 per level=gmo4; effect 1 object=gco1; effect 2 object=gco2
effect 3 object=gco3; effect 4 object=gco4
damage=Hbz2 Ucs1 Uin1 Htb1 Osh1 Nfd3 Wrs1 Ctc1 Ctb1 Nst3 Ncs1 Nso1 Esf1 War2 Uim3; area damage=Htc1 Ufn1
main target damage=Ufn2 Htc2; main target extra damage=Ctc2
damage per second=Hbz5 Oww1 Eer1 Apl2 Dev2 Poi1 Spo1 Uhf2 Idps Cor1 Tdg1 Nbf5 Ndo1 pxf2 mls1 Lsh1 Poa2 liq1
building damage per second=Oeq2; damage per interval=Eim1 Icfd; damage per target=Ocl1 Efk1
extra damage=Ocr3 Hfa1 Hav3 Hbh3 Idam Nba1 fak1 isr1 ipv1 Neg2 Hca1 Poa1 Nbr1 Hsb1 Iatt Iaa1
extra damage ratio=Ear1 Inf1 Roa1 Akb1 Cac1 Hsb2; extra damage dice=Idic; extra damage factor=Nic1
damage factor=Ocr2 Hbh2 Pos2; damage dealt ratio=Iild Omi2 Def2; damage taken ratio=Omi3 Def1 Iilw Uts2
extra damage taken=bsk3; damage reduction=Cri3 isr2 Nso3; damage falloff=Ocl3
most damage=Ucs2 Uco5 Ncs4 Osh2 Hfs6 Efk2; most damage per wave=Hbz6; least damage=Ssk2; blocked damage=Ssk3
block chance=Ssk1; block ranged damage=Ssk4; block melee damage=Ssk5; damage interval=Esf2 Nab6 Ncs2 Nso2 mfl5
damage delay=Nst5; damage radius=Nst4; first damage=Esh5 pxf1; decaying damage=Esh1; decay power=Esh4
main damage=Nab4; secondary damage=Nab5; building damage factor=Sds1 Ncs5 Nvc4 Nde2 Hbz4 Udd2 Esf3 Hfs5
building healing factor=Etq3; unit damage factor=Nde3; hero damage factor=Nde4; shared damage factor=spl1 nca1
summoned unit damage=Idid Dtn2 Ixs1 fbk5 Ams1 Adm2 Chd3 Prg3 dvm5 idc2; tree damage=Har1; returned damage=Eah1
returned damage is ratio=Eah2; returned damage factor=Uts1; life return factor=Uls4
life return threshold=Uls5; full damage=Dda2 flk3 Nvc5 Hfs1 Nic2; full damage radius=Dda1 War3 fak4 Nic3
full damage interval=Hfs2; half damage=Hfs3 Nic4; half damage radius=War4 fak5 Nic5; half damage interval=Hfs4
half damage factor=Nvc6; death damage delay=Nic6; partial damage=Dda4; partial damage radius=Dda3
medium damage=flk4; medium damage factor=fak2; medium damage per second=Tdg3; medium damage radius=Tdg2 flk1
small damage=flk5; small damage factor=fak3; small damage per second=Tdg5; small damage radius=Tdg4 flk2
backstab damage=Owk3; backstab=Owk4; absorbed damage ratio=Nms2; magic damage factor=mim1
magic damage reduction=Oww2 Hav4 Ams2 Def5 Nsa4 Ixs2; deflection chance=Def6
deflected piercing damage taken=Def7; deflected spell damage taken=Def8; unit damage per mana=mfl1 fbk2
hero damage per mana=mfl2 fbk4; most unit damage=mfl3; most hero damage=mfl4; splash casters only=mfl6
ignore item damage=Ocr6; most hit point damage ratio per second=Udd1; chance=Hbh1 Ocr1 Nde1 War1
evasion chance=Ocr4 Eev1; miss chance=Nsi2 Hbh4 Crs; never misses=Ocr5 Hbh5; unit chance=Iob2
hero chance=Iob3; summoned unit chance=Iob4; healing or damage=Udc1 Hhb1
healing=Eat3 Hea1 Rej1 Ihpg Ihp2 Ihps irl1 Etq1 irc2 Oar1; healing per second=Can1 Nsa5; most healing=Can2
healing interval=Etq2; healing factor=Iofr ast1; healing per mana=Mbt2; healing per buff=dvm3
healing per unit=dvm1; extra hit points=Hav2 Ilif Eme5; extra mana=Iman; extra hit point regeneration=Uau2
extra mana regeneration=Hab1 Imrp; restored mana=Mbt1 Rej2 Impg Imp2 Imps irl2 irc3 Arm1
restored mana factor=ast2; mana per buff=dvm4; mana per unit=dvm2; life steal=Uav1 Ivam ipv2
is flat amount=ipv3 Ear4; is ratio=Hab2 Uau3 Had2 Oar2 Arm2; drained hit points=Ndr1
drained mana=Ndr2 Emb1 Ams4 Adm1 Prg6 Idim Dtn1 idc1; drain interval=Ndr3; most unit drained mana=fbk1
most hero drained mana=fbk3; transferred hit points per second=Ndr4; transferred mana per second=Ndr5
extra hit point factor=Ndr6; extra hit point decay=Ndr7; extra mana factor=Ndr8; extra mana decay=Ndr9
black arrow effect=NdrA; mana cost per second=Eim2 Nmr1 Icfm; required spare mana=Eim3 Icfx
mana per hit point=Nms1 Cmg2; cost follows current hit points=Cmg3; most absorbed hit points=abs1
most absorbed mana=abs2; least hit points=Rpb3; least mana=Rpb4; life to mana=Udp1; life to life=Udp2
mana gain is ratio=Udp3; life gain is ratio=Udp4; target survives=Udp5 Uuf2; shield hit points=Ams3
shield cooldown=Nse1; extra armour=Ufa2 Had1 Nrg6 Hav1 Idef Uts3 Inf2 Roa2; armour reduction=Iarp Nab3 Fae1
armour duration=Ufa1; affected armour types=Hsb3; extra strength=Nrg5 Istr; extra agility=Iagi
extra intelligence=Iint; extra sight=Isib; extra attack speed=Uhf1 Oae2 Blo1 Isx1 bsk2
attack speed factor=Hca3 Def4 Poi3 Slo2 Spo3 Esh3 Nsi4 Poa4
attack speed reduction=Htc4 Cri2 Hbn2 Nab2 Nso5 Ctc4 liq3; shown extra attack speed=Ncr6
shown extra movement speed=Ncr5; extra movement speed=Uco6 Neg1 Imvb Owk2 Uau1 Oae1 Blo2 Ispi bsk1
movement speed factor=Hca2 Def3 Poi2 Slo1 Spo2 Esh2 Ndo5 Nsi3 Poa3
movement speed reduction=Htc3 Cri1 Hbn1 Nab1 Nso4 Ctc3 liq2 Oeq3; attack update rate=Chd2 Prg2
movement update rate=Chd1 Prg1; stacking=Hca4 Poi4 Spo4 Poa5; melee bonus=Ear2; ranged bonus=Ear3
prevented attacks=Nsi1; enabled attack=Iob5 gra4; disabled attack=gra3; most attacks=gra5; melee range=Ens3
unit type=Sod2 exhu ipmu Gydu Aplu Stau hwdu Ulsu imou Cha1 Ndc2 Nsl1 Ibl1 ent1 coau
unit count=Sod1 Nrc2 mec1 Hmt1 Uls1 imo1 Esn4 Omi1 Spa1; allowed unit type=Btl1 Loa1 Chl1
allowed building types=Npr1 Nsa1; summoned unit=Hwe1 Efnu Nbau Ntou Esvu Ndou Uin4 Osf1 Nef1 Ndp1 Nsy2 Nfyu
summoned unit count=Hwe2 Npa5 Osf2 Efn1 Nba2 Esv1 Ndo2
summoned unit duration=Nba3 Ndo3 Npa6 Nsy3 Uin2 Esn5 Apl3; summon interval=Nsy1 Nfy1 Uls2; summon offset=Nsy4
summoned unit 1=Ist1 Rai3; summoned unit 2=Ist2 Rai4; summoned unit 1 count=Isn1 Rai1
summoned unit 2 count=Isn2 Rai2; limited unit type=Raiu; summon busy units=Btl2; factory unit=Nsyu
leash range=Nsy5 Nfy2; dies with caster=Ucb6; most units=Roa7 Tau3 Ucb5 Ndp3 Irec Itpm Rpb6 Uds1 idc3
least units=Ndp2; most paid units=Rpb5; most targets=Efk3 spl2 Ocl2; most units per target=Uls3
most creep level=Dev1 Ntm3 Dev3 Ply1 Pos1 Icre Nch1 Ndo4; corpse count=Uan1 Hre1 Cad1; most corpses=Gyd1 exh1
corpse radius=Gyd3; gravestone radius=Gyd2; raised units are invulnerable=Hre2; keeps upgrades=Uan3
revival delay=Ore1 Ircd; normal form=Eme1 Mil1; other form=Emeu Mil2; morph options=Eme2
height change time=Eme3 Ens1; landing delay=Eme4; flying height limit=Ens2; ground forms=Ply2; air forms=Ply3
amphibious forms=Ply4; water forms=Ply5; partner unit=coa1; partner unit 1=dcp1; partner unit 2=dcp2
moves to partner=coa2; converted race=Ndc1; unit creation ability=Nrc1; effect ability=Iobu
upgraded ability 1=Neg3; upgraded ability 2=Neg4; upgraded ability 3=Neg5; upgraded ability 4=Neg6
upgrade=Iglu; upgrade levels=Igl1; least spells=spb3; most spells=spb4; shared cooldown=spb2
base order=Ans5 spb5 Ncl6; wave count=Hbz1 Nhs6 Nvc2 Tau4; wave interval=Nvc3 Tau5; wave distance=Uim1
wave time=Uim2; shard count=Hbz3; missile count=Ncs3; flare count=Fla3; rock ring count=Nvc1
destructible=Nvcu; beasts per second=Nst1; beast collision radius=Nst2; distance=Ucs3 Osh3
final radius=Ucs4 Oeq4 Osh4; most range=Ebl1; least range=Ebl2; most speed change=Efk4; air time=Uim4 Tsp1
least hit interval=Tsp2; cannot be interrupted=Uim5; lifted targets can be hurt=Uim6
effect delay=Oeq1 Fla2 Idel Nfd1 Lit1 Emb2 Omi4 Uin3; effect duration=Ncs6 Nfd2 Lit2 Emb3 Ncl4
cast delay=Uds2 Hmt2; activation delay=Min1 Sta1 imo2; activation radius=Neu1; aura duration=Apl1
stun time=Usl1 Sta4; unit pause time=Prg4; hero pause time=Prg5; fade time=Shm1 Ivs1 Owk1 Min2
day or night time=Shm2; action time=Shm3; always invisible=Shm4; cooldown starts when seen=Owk5
detection radius=Sta2; detection type=Ofs1 Fla1 Ndt3 Ifa1 Det1 Idet Nsp3; explosion delay=Sta5
explosion radius=Sta3; explodes on death=Sds6; channel time=Ncl1; target type=Ncl2; options=Ncl3
disable other abilities=Ncl5; channel animation=Akb2; hide button=Ihid; can be switched off=Hds1
can be dispelled=cyc1; dispelled by attack=irl5; ignore friendly buffs=dvm6; always autocast=Fae2 Slo3
autocast range=Inf3; autocast threshold=Mbt3; acquire targets=Gho1; prefer enemies=Roa5 Tau1
prefer friends=Roa6 Tau2; allowed when full=Rej3 irl3; needs no target=Rej4 irl4
needs undead target=Idg1 Uuf1; affects first target=Idg2; healing targets=Idg3; buff targets=Uuf3
target is invulnerable=Pos3; target is magic immune=Pos4; magic immune=AIvu; morph immune=Eth1 Gho2
does not block buildings=Eth2 Gho3; first immunity time=Etq4; hero regeneration delay=Nsa2
unit regeneration delay=Nsa3; regenerates at night only=Mbt5; water height=Mbt4; size increase=Blo3
gold=Igol Gld1; lumber=Ilum; experience=Ixpg; gained levels=Ilev; gold capacity=Har3; lumber capacity=Har2
accepts gold=Rtn1; accepts lumber=Rtn2; gold per interval=Bgm1 Egm1; lumber per interval=Wha1
interval=Bgm2 Egm2 imo3; intervals per tree=Wha2; attachment height=Wha3; most miners=Bgm3 Gld3
mining time=Gld2; mining ring radius=Bgm4; gold factor=Ntm1; lumber factor=Ntm2; gives bounty=Ntm4
owner pays=Ans6; salvage ratio=Sal1; accumulation step=Sal2; purchase gold cost=Nsp1
purchase lumber cost=Nsp2; repair cost ratio=Rep1; repair time ratio=Rep2; joint build cost=Rep3
joint build speed=Rep4; extra naval range=Rep5; can be repaired=liq4; creates blight=Bli2; expansion=Bli1
cargo capacity=Car1; item slots=inv1; drops items on death=inv2; can use items=inv3; can pick up items=inv4
interaction type=Neu2; show selection button=Neu3; show unit marker=Neu4; rooted attacks=Roo1
uprooted attacks=Roo2; turns while rooted=Roo3; uprooted armour type=Roo4; grab delay=gra1 Eat1
removal delay=gra2; eating delay=Eat2; flying sight=Esn1; hovering sight=Esn2; hovering height=Esn3
teleport area width=Wrp1; teleport area height=Wrp2; teleport in a cluster=Hmt3 Itp2
ground ripple height=Wrs2; ground ripple milliseconds=Wrs3; hour=ict1; minute=ict2; sleeps once=sla1
any player=sla2; split delay=Nlm2; split attack count=Nlm3; most hit point factor=Nlm4
split extra duration=Nlm5; generations=Nlm6; required unit type=tpi1; converted unit type=tpi2
`;

/** The labels' words and phrases in simplified Chinese, then in traditional where that differs. Model-written. */
export const GLOSSARY = `
name=名称=名稱; names=名称=名稱; editor=编辑器=編輯器; suffix=后缀=後綴; hero=英雄; count=数量=數量; tooltip=提示; tooltips=提示
long=详细=詳細; description=描述; hotkey=快捷键=快捷鍵; awakening=唤醒=喚醒; revival=复活=復活; caster=施法者; upgrade=升级=升級
upgrades=升级=升級; icon=图标=圖示; switch-off=关闭=關閉; learning=学习=學習; order=命令; autocast=自动施法=自動施法; on=开启=開啟
off=关闭=關閉; hit points=生命值; hit point=生命值; regeneration=恢复=恢復; type=类型=類型; types=类型=類型; mana=魔法值; starting=初始
gold=黄金=黃金; lumber=木材; food=人口; cost=消耗; supply=供给=供給; build=建造; time=时间=時間; level=等级=等級; levels=等级数=等級數
strength=力量; agility=敏捷; intelligence=智力; main=主要; attribute=属性=屬性; per level=（每级）=（每級）
per upgrade=（每次升级）=（每次升級）; per second=（每秒）; per interval=（每次）; per target=（每个目标）=（每個目標）; per wave=（每波）
per mana=（每点魔法）=（每點魔法）; per buff=（每个魔法效果）=（每個魔法效果）; per unit=（每个单位）=（每個單位）; per hit point=（每点生命）=（每點生命）
intervals per tree=每棵树的采集次数=每棵樹的採集次數; day=白天; night=夜晚; sight=视野=視野; bounty=赏金=賞金; dice=骰子数=骰子數
die sides=骰子面数=骰子面數; repair=修理; stock=库存=庫存; limit=上限; restock=补货=補貨; first=首次; delay=延迟=延遲; race=种族=種族
classes=分类=分類; is=是; building=建筑=建築; random=随机=隨機; neutral=中立; can=可以; can be built on=其上可以建造
can build on others=可建在其他建筑上=可建在其他建築上; flee=逃跑; sleep=睡眠; transport=运输=運輸; size=大小; formation=队形=隊形; row=行=列
column=列=欄; point value=分值; priority=优先级=優先順序; show=显示=顯示; hide=隐藏=隱藏; minimap=小地图=小地圖; death=死亡
message=消息=訊息; armour=护甲=護甲; material=材质=材質; attacks=攻击=攻擊; attack=攻击=攻擊; acquisition=索敌=索敵; range=范围=範圍
least=最小; most=最大; corpse=尸体=屍體; counts as=视为=視為; target=目标=目標; targets=目标=目標; most targets=目标数上限=目標數上限
base=基础=基礎; damage=伤害=傷害; cooldown=冷却时间=冷卻時間; weapon=武器; wind-up=前摇=前搖; backswing=后摇=後搖; slack=缓冲=緩衝
falloff=衰减=衰減; splash=溅射=濺射; full=全额=全額; medium=中等; small=少量; half=减半=減半; partial=部分; radius=半径=半徑
factor=系数=係數; spill=穿透; distance=距离=距離; missile=投射物; model=模型; speed=速度; arc=弧度; homing=追踪=追蹤; sound=音效
movement=移动=移動; flying=飞行=飛行; height=高度; turning=转身=轉身; separation=分散; group=组=組; parameter=参数=參數
collision=碰撞; forbidden=禁止的; ground=地面; required=所需; placement=放置; pathing map=路径图=路徑圖; water=水域; walkable=可通行
cliff=悬崖=懸崖; abilities=技能; ability=技能; skins=皮肤=皮膚; unit=单位=單位; units=单位=單位; builds=可建造; trains=可训练=可訓練
researches=可研究; upgrades to=可升级为=可升級為; uses=使用; sells=出售; items=物品; item=物品; makes=制造=製造
revives heroes=可复活英雄=可復活英雄; places=地点=地點; requirements=需求; requirement levels=需求等级=需求等級; requirement=需求
tiers=阶数=階數; tier=阶段=階段; check=检查=檢查; score screen=得分画面=得分畫面; scale=缩放=縮放; versions=版本; portrait=头像=頭像
button=按钮=按鈕; red=红色=紅色; green=绿色=綠色; blue=蓝色=藍色; tint=着色=著色; team=队伍=隊伍; colour=颜色=顏色; custom=自定义=自定義
animation=动画=動畫; attachment=附加点=附加點; link=链接=連結; bone=骨骼; blend=过渡=過渡; running=奔跑; walking=行走; cast=施法
elevation=高度; sample=采样=取樣; fog=迷雾=迷霧; wide line of sight=宽视线=寬視線; occlusion=遮挡=遮擋; pitch=俯仰角; roll=侧倾角=側傾角
interpolation=插值; window=角度范围=角度範圍; missiles=投射物; selection=选择=選擇; circle=圈; on water=（水面上）
selectable=可选择=可選擇; shadow=阴影=陰影; width=宽度=寬度; texture=贴图=貼圖; launch=发射=發射; swimming=游泳时=游泳時; impact=命中
special=特殊; effect=效果; effects=区域效果=區域效果; area=区域=區域; lightning=闪电=閃電; spell=法术=法術; detail=细节=細節
sound set=声音组=聲音組; fade-in=淡入; fade-out=淡出; looping=循环=循環; tilesets=地形集; tileset specific=限定地形集
campaign=战役=戰役; category=类别=類別; drop=丢弃=丟棄; show as hostile=显示为敌对=顯示為敵對; show in editor=在编辑器中显示=在編輯器中顯示
click helper=点击辅助=點選輔助; ignore=忽略; clicks=点击=點選; placeable on cliffs=可放在悬崖上=可放在懸崖上; placeable on water=可放在水上
placeable dead=可放置残骸=可放置殘骸; user list=用户列表=使用者列表; show in fog=在迷雾中显示=在迷霧中顯示; animate in fog=在迷雾中播放动画=在迷霧中播放動畫
lightweight=轻量=輕量; replaceable=可替换=可替換; number=编号=編號; variations=样式数=樣式數; fixed=固定; rotation=角度; floats=漂浮
visibility=可见=可見; charges=使用次数=使用次數; stacks=叠加数=疊加數; usable=可主动使用=可主動使用; used when picked up=拾取时使用=拾取時使用
gone when used up=用完后消失=用完後消失; droppable=可丢弃=可丟棄; dropped on death=死亡时掉落=死亡時掉落
can be sold to shops=可卖给商店=可賣給商店; can be sold by shops=可由商店出售; can be transformed=可被转化=可被轉化; choice=可选=可選
unclassified=未分类=未分類; gap=间隔=間隔; steal=窃取=竊取; duration=持续时间=持續時間; buffs=魔法效果; buff=魔法效果; research=研究
transfers with unit=随单位转移=隨單位轉移; applies to all units=作用于所有单位=作用於所有單位; object=对象=物件; extra=额外=額外; ratio=比例
dealt=输出=輸出; damage taken=所受伤害=所受傷害; reduction=降低; blocked=格挡的=格擋的; block=格挡=格擋; chance=几率=機率; ranged=远程=遠程
melee=近战=近戰; interval=间隔=間隔; decaying=衰减=衰減; decay=衰减=衰減; power=强度=強度; secondary=次要; healing=治疗量=治療量
healing targets=治疗目标=治療目標; healing interval=治疗间隔=治療間隔; shared=共享; summoned=召唤=召喚
summoned unit damage=对召唤单位的伤害=對召喚單位的傷害; building damage=对建筑的伤害=對建築的傷害; tree damage=对树木的伤害=對樹木的傷害
unit damage=对单位的伤害=對單位的傷害; hero damage=对英雄的伤害=對英雄的傷害; returned=反弹=反彈; life=生命; return=返还=返還; threshold=阈值=閾值
backstab=背刺; absorbed=吸收的; magic=魔法; deflection=反射; deflected=反射时=反射時; piercing=穿刺
splash casters only=仅溅射施法单位=僅濺射施法單位; evasion=闪避=閃避; miss=失误=失誤; never misses=不会失误=不會失誤; or=或; restored=恢复的=恢復的
life steal=吸血; flat amount=固定值; drained=抽取的; drain=抽取; transferred=转移的=轉移的; black arrow=黑暗之箭; spare=剩余=剩餘
cost follows current hit points=按当前生命值计算消耗=按當前生命值計算消耗; to=转为=轉為; gain=收益; survives=存活; shield=护盾=護盾
affected=受影响的=受影響的; shown=显示的=顯示的; update rate=更新频率=更新頻率; stacking=叠加方式=疊加方式; bonus=加成; prevented=禁止的
enabled=启用的=啟用的; disabled=禁用的=停用的; most attacks=攻击次数上限=攻擊次數上限; allowed=允许的=允許的; summon=召唤=召喚; offset=偏移
limited=受限的; busy=忙碌的; factory=工厂=工廠; leash=牵引=牽引; dies with caster=随施法者死亡=隨施法者死亡; most units=单位数上限=單位數上限
least units=单位数下限=單位數下限; most paid units=计费单位数上限=計費單位數上限; creep=野怪; most corpses=尸体数上限=屍體數上限; gravestone=墓碑
raised units are invulnerable=复活的单位无敌=復活的單位無敵; keeps=保留; normal=普通; form=形态=形態; forms=形态=形態; other=其他
morph=变形=變形; options=选项=選項; change=变化=變化; landing=着陆=著陸; air=空中; amphibious=两栖=兩棲; partner=伙伴=夥伴
moves to partner=移向伙伴=移向夥伴; converted=转化的=轉化的; creation=创建=建立; upgraded=升级的=升級的; least spells=法术数下限=法術數下限
most spells=法术数上限=法術數上限; spells=法术=法術; wave=波; shard=碎片; flare=照明弹=照明彈; rock ring=岩石环=岩石環
destructible=可破坏物=可破壞物; beasts=野兽=野獸; beast=野兽=野獸; final=最终=最終; air time=滞空时间=滯空時間; hit=命中
cannot be interrupted=不可打断=不可打斷; lifted targets can be hurt=浮空目标可受伤=浮空目標可受傷; activation=激活=觸發; aura=光环=光環
stun=眩晕=眩暈; pause=停顿=停頓; fade=渐隐=漸隱; action=动作=動作; always=总是=總是; invisible=隐形=隱形
cooldown starts when seen=现形后开始冷却=現形後開始冷卻; detection=侦测=偵測; explosion=爆炸; explodes on death=死亡时爆炸=死亡時爆炸
channel=引导=引導; disable=禁用=停用; can be switched off=可关闭=可關閉; can be dispelled=可驱散=可驅散
dispelled by attack=受攻击时驱散=受攻擊時驅散; friendly=友方; acquire targets=自动索敌=自動索敵; prefer=优先=優先; enemies=敌人=敵人
friends=友军=友軍; allowed when full=全满时可用=全滿時可用; needs=需要; needs no target=无需目标=無需目標; undead=不死族
affects first target=影响初始目标=影響初始目標; invulnerable=无敌=無敵; immune=免疫; does not block buildings=不阻挡建造=不阻擋建造
immunity=免疫; regenerates at night only=仅在夜晚恢复=僅在夜晚恢復; increase=增加; experience=经验值=經驗值; gained=获得的=獲得的
capacity=容量; accepts=接收; most miners=矿工数上限=礦工數上限; mining=采矿=採礦; ring=环=環; gives=给予=給予
owner pays=由所有者付费=由所有者付費; salvage=掠夺=掠奪; accumulation step=累积步长=累積步長; purchase=购买=購買; joint=协同=協同; naval=海上
can be repaired=可被修理; creates blight=产生荒芜地表=產生荒蕪地表; expansion=扩张量=擴張量; cargo=装载=裝載; slots=栏位=欄位
drops items on death=死亡时掉落物品=死亡時掉落物品; use=使用; pick up=拾取; interaction=交互=互動; marker=标记=標記; rooted=扎根时=紮根時
uprooted=拔根时=拔根時; turns while rooted=扎根时可转向=紮根時可轉向; grab=抓取; removal=移除; eating=吞食; hovering=盘旋=盤旋
teleport=传送=傳送; teleport in a cluster=聚拢传送=聚攏傳送; ripple=波动=波動; milliseconds=毫秒数=毫秒數; hour=小时=小時; minute=分钟=分鐘
sleeps once=只睡一次; any player=任何玩家; split=分裂; generations=代数=代數; data=数据=數據; text=文本; stats=属性=屬性; combat=战斗=戰鬥
art=外观=外觀; pathing=路径=路徑; tech tree=科技树=科技樹; destructibles=可破坏物=可破壞物; doodads=装饰物=裝飾物; none=无=無; both=两者=兩者
flesh=血肉; metal=金属=金屬; wood=木头=木頭; ethereal=虚无=虛無; stone=石头=石頭; siege=攻城; chaos=混乱=混亂; light=轻型=輕型; heavy=重型
fortified=城甲; divine=神圣=神聖; unarmoured=无甲=無甲; instant=立即; artillery=炮火; line=直线=直線; bouncing=弹射=彈射; foot=步行
horse=骑乘=騎乘; floating=漂浮; blight=荒芜地表=荒蕪地表; human=人族; orc=兽族=獸族; night elf=暗夜精灵=暗夜精靈; naga=娜迦; demon=恶魔=惡魔
critter=小动物=小動物; commoner=平民; unknown=未知; permanent=永久; charged=有次数=有次數; power-up=能量提升; artifact=神器
purchasable=可购买=可購買; miscellaneous=杂项=雜項; only=（仅此）=（僅此）; can be raised=可被复活=可被復活; decays=会腐烂=會腐爛; point=点=點
visible=可见=可見; targeting image=目标选取图像=目標選取影像; physical=物理; universal=通用; unique=单独=單獨; burrowed=钻地=鑽地
kills=可致死; alive=存活; dead=死亡; allies=盟友; ancient=古树=古樹; not=非; bridge=桥=橋; debris=残骸=殘骸; decoration=装饰=裝飾
mechanical=机械=機械; organic=有机=有機; own=自己的; self=自己; suicidal=自爆; terrain=地形; tree=树木=樹木; vulnerable=可攻击=可攻擊
wall=墙=牆; ward=守卫=守衛; giant=巨人; worker=工人; town hall=主城; tauren=牛头人=牛頭人; buildable=可建造; flyable=可飞行=可飛行
navigable=可航行; most unit damage=对单位的伤害上限=對單位的傷害上限; most hero damage=对英雄的伤害上限=對英雄的傷害上限; most damage=伤害上限=傷害上限
least damage=伤害下限=傷害下限
`;
