/**
 * The object fields of patch 1.32, from the game's metadata tables as w3x2lni has them.
 * A heading gives the objects, the editor's category and the stock table. A field has, between bars: its id, its
 * type, "*" if it has levels and then its data column, its least and greatest value, its stock column (Data and a
 * letter, if none), and the only objects that have it.
 */
export const FIELD_TABLE = `
# ability art Profile
abpx|int||0|3|Buttonpos abpy|int||0|2|Buttonpos aubx|int||0|3|UnButtonpos auby|int||0|2|UnButtonpos
arpx|int||0|3|Researchbuttonpos arpy|int||0|2|Researchbuttonpos aart|icon||||Art auar|icon||||Unart
arar|icon||||ResearchArt acat|modelList||||CasterArt atat|modelList||||TargetArt asat|modelList||||SpecialArt
aeat|modelList||||EffectArt aaea|modelList||||Areaeffectart alig|lightningList|||3|LightningEffect
amat|modelList||||Missileart amsp|int||0|10000|Missilespeed amac|unreal||0|1|Missilearc
amho|bool||||MissileHoming atac|int||0|6|Targetattachcount ata0|stringList|||32|Targetattach
ata1|stringList|||32|Targetattach1 ata2|stringList|||32|Targetattach2 ata3|stringList|||32|Targetattach3
ata4|stringList|||32|Targetattach4 ata5|stringList|||32|Targetattach5 acac|int||0|2|Casterattachcount
acap|stringList|||32|Casterattach aca1|stringList|||32|Casterattach1 aspt|stringList|||32|Specialattach
aani|stringList||||Animnames
# ability data AbilityData
Hbz1|int|*1|1|99999||AHbz,ACbz,ANrf,ACrf Hbz2|unreal|*2|1|99999||AHbz,ACbz,ANrf,ACrf
Hbz3|int|*3|1|99999||AHbz,ACbz,ANrf,ACrf Hbz4|unreal|*4|0|1||AHbz,ACbz,ANrf,ACrf
Hbz5|unreal|*5|0|99999||AHbz,ACbz,ANrf,ACrf Hbz6|unreal|*6|0|99999||AHbz,ACbz,ANrf,ACrf
Hab1|unreal|*1|0|99999||AHab,ACba,AIba Hab2|bool|*2|0|1||AHab,ACba,AIba Hmt1|int|*1|1|999||AHmt,AImt
Hmt2|unreal|*2|0.001|300||AHmt,AImt Hmt3|bool|*3||||AHmt,AImt,AUds
Hwe1|unitCode|*|||UnitID|AHwe,AEst,ANsg,ANsq,ANsw,ANwm,AOsw,AOwd,Anwm,ACwe,AHpx,ACtn,ANlm
Hwe2|int|*1|1|24||AHwe,AEst,ANsg,ANsq,ANsw,ANwm,AOsw,AOwd,Anwm,ACwe,AHpx,ACtn,ANlm
Oww1|unreal|*1|0|99999||AOww Oww2|unreal|*2|0|99999||AOww Ocr1|unreal|*1|0|100||AOcr,ACct,ANdb
Ocr2|unreal|*2|0|99999||AOcr,ACct,ANdb Ocr3|unreal|*3|0|99999||AOcr,ACct,ANdb
Ocr4|unreal|*4|0|1||AOcr,ACct,ANdb Ocr5|bool|*5|0|1||AOcr,ACct,ANdb Ocr6|bool|*6|0|1||AOcr,ACct,ANdb
Omi1|int|*1|1|9||AOmi Omi2|unreal|*2|0|1||AOmi Omi3|unreal|*3|0|10||AOmi Omi4|unreal|*4|0.001|300||AOmi
Owk1|unreal|*1|0.001|300||AOwk Owk2|unreal|*2|0|10||AOwk Owk3|unreal|*3|0|99999||AOwk
Owk4|bool|*4|0|1||AOwk,ANwk Owk5|bool|*5|0|1||AOwk,ANwk Uan1|int|*1|1|999||AUan
Uan3|bool|*3|1|1||AUan,ACad,AIan,AInd Udc1|unreal|*1|1|99999||AUdc,ACdc Udp1|unreal|*1|0|99999||AUdp,AUdr,Aste
Udp2|unreal|*2|0|99999||AUdp,AUdr,Aste Udp3|bool|*3||||AUdp,AUdr,Aste Udp4|bool|*4||||AUdp,AUdr,Aste
Udp5|bool|*5||||AUdp,AUdr,Aste,AIdg,AIg2 Uau1|unreal|*1|0|10||AUau,AIau,ACua
Uau2|unreal|*2|0|10||AUau,AIau,ACua Uau3|bool|*3|0|1||AUau,AIau,ACua Eev1|unreal|*1|0|10||AEev,AIev,ACev,ACes
Eim1|unreal|*1|0|99999||AEim,ACim,ANpi,Apmf,Apig Eim2|unreal|*2|0|99999||AEim,ACim,ANpi,Apmf,Apig
Eim3|unreal|*3|0|99999||AEim,ACim,ANpi,Apmf,Apig Emb1|unreal|*1|0|99999||AEmb,Amnb,Ambd
Emb2|unreal|*2|0.001|300||AEmb,Amnb,Ambd Emb3|unreal|*3|0.001|300||AEmb,Amnb,Ambd
Eme1|unitCode|*1||||AEme,AEIl,AEvi,Abrf,Arav,Amrf,Astn,Aspx,Aave,Abur,Abu2,Abu3,Aetf,Acpf,Aphx,Asb1,Asb2,Asb3,ANcr,ANrg,ANg1,ANg2,ANg3
Eme2|morphFlags|*2|0|99999||AEme,AEIl,AEvi,Abrf,Arav,Amrf,Astn,Aspx,Aave,Abur,Abu2,Abu3,Aetf,Acpf,Aphx,Asb1,Asb2,Asb3,ANcr,ANrg,ANg1,ANg2,ANg3
Eme3|unreal|*3|0.001|300||AEme,AEIl,AEvi,Abrf,Arav,Amrf,Astn,Aspx,Aave,Abur,Abu2,Abu3,Aetf,Acpf,Aphx,Asb1,Asb2,Asb3,ANcr,ANrg,ANg1,ANg2,ANg3
Eme4|unreal|*4|0|99999||AEme,AEIl,AEvi,Abrf,Arav,Amrf,Astn,Aspx,Aave,Abur,Abu2,Abu3,Aetf,Acpf,Aphx,ANcr,ANrg,ANg1,ANg2,ANg3
Eme5|unreal|*5|0|99999||AEme,AEIl,AEvi Ncr5|unreal|*5|0|99999||ANcr Ncr6|unreal|*6|0|99999||ANcr
Nrg5|int|*5|0|99999||ANrg,ANg1,ANg2,ANg3 Nrg6|int|*6|0|99999||ANrg,ANg1,ANg2,ANg3
ave5|unreal|*5|0|99999||Aave,Astn
Emeu|unitCode|*|||UnitID|AEme,AEIl,AEvi,Abrf,Arav,Amrf,Astn,Aspx,Aave,Abur,Abu2,Abu3,Aetf,Acpf,Aphx,Asb1,Asb2,Asb3,ANcr,ANrg,ANg1,ANg2,ANg3
Usl1|unreal|*1|0.001|300||AUsl,ACsl Uav1|unreal|*1|0|10||AUav,AIav,ACvp
Ucs1|unreal|*1|0|99999||AUcs,ANbf,ACbc,ACbf,ACca,ACcv Ucs2|unreal|*2|0|99999||AUcs,ANbf,ACbc,ACbf,ACca,ACcv
Ucs3|unreal|*3|0|99999||AUcs,ANbf,ACbc,ACbf,ACca,ACcv,ANfl
Ucs4|unreal|*4|0|99999||AUcs,ANbf,ACbc,ACbf,ACca,ACcv,ANfl Uin1|unreal|*1|0|99999||AUin,ANin,SNin,AIin
Uin2|unreal|*2|0|300||AUin,ANin,SNin,AIin Uin3|unreal|*3|0.001|300||AUin,ANin,SNin,AIin
Uin4|unitCode|*|||UnitID|AUin,ANin,SNin,AIin Ocl1|unreal|*1|0|99999||AOcl,AOhw,ACcl,AChv,ANfl
Ocl2|int|*2|1|16||AOcl,AOhw,ACcl,AChv,ANfl Ocl3|unreal|*3|0|1||AOcl,AOhw,ACcl,AChv
Oeq1|unreal|*1|0.001|300||AOeq,SNeq Oeq2|unreal|*2|0|99999||AOeq,SNeq Oeq3|unreal|*3|0|10||AOeq,SNeq
Oeq4|unreal|*4|0|99999||AOeq,SNeq Ofs1|detectionType|*1||||AOfs Osf1|unitCode|*|||UnitID|AOsf,ACsf,ACs9,AIsh
Osf2|int|*2|1|999||AOsf,ACsf,ACs9,AIsh Eer1|unreal|*1|0|99999||AEer,Aenr,Aenw Efn1|int|*1|1|999||AEfn,ACfr
Efnu|unitCode|*|||UnitID|AEfn,ACfr Eah1|unreal|*1|0|99999||AEah Eah2|bool|*2|0|1||AEah
Etq1|unreal|*1|0|99999||AEtq Etq2|unreal|*2|0.001|300||AEtq Etq3|unreal|*3|0|10||AEtq
Etq4|unreal|*4|0|3600||AEtq Udd1|unreal|*1|0|10||AUdd,SNdd Udd2|unreal|*2|0|10||AUdd,SNdd
Ufa1|unreal|*1|0.001|300||AUfa,AUfu,ACfa Ufa2|unreal|*2|0|99999||AUfa,AUfu,ACfa
Ufn1|unreal|*1|0|99999||AUfn,ACfn Ufn2|unreal|*2|0|99999||AUfn,ACfn Hfa1|unreal|*1|0|99999||AHfa,ACsa
Esf1|unreal|*1|0|99999||AEsf,AEsb,ANmo,ACmo Esf2|unreal|*2|0.001|300||AEsf,AEsb,ANmo,ACmo
Esf3|unreal|*3|0|10||AEsf,AEsb,ANmo,ACmo Ear1|unreal|*1|0|10||AEar,AIar,ACat
Ear2|bool|*2|0|1||AEar,AIar,ACat,ACac,AIcd,Aakb Ear3|bool|*3|0|1||AEar,AIar,ACat,ACac,AIcd,Aakb
Ear4|bool|*4|0|1||AEar,AIar,ACat,ACac,AIcd,Aakb Hav1|unreal|*1|0|99999||AHav Hav2|unreal|*2|0|99999||AHav
Hav3|unreal|*3|0|99999||AHav Hav4|unreal|*4|0|100||AHav Hbh1|unreal|*1|0|100||AHbh,ACbh
Hbh2|unreal|*2|0|99999||AHbh,ACbh Hbh3|unreal|*3|0|99999||AHbh,ACbh Hbh4|unreal|*4|0|1||AHbh,ACbh
Hbh5|bool|*5|0|1||AHbh,ACbh,ANbh,ANb2,AIbx Htb1|unreal|*1|0|99999||AHtb,ANfb,Awfb,ACfb,ACcb
Htc1|unreal|*1|0|99999||AHtc Htc2|unreal|*2|0|99999||AHtc Htc3|unreal|*3|0|10||AHtc Htc4|unreal|*4|0|10||AHtc
Had1|unreal|*1|0|99999||AHad,AIad,ACav Had2|bool|*2|0|1||AHad,AIad,ACav Hds1|bool|*1|0|1||AHds
Hhb1|unreal|*1|0|99999||AHhb Hre1|int|*1|1|999||AHre,AIrs Hre2|bool|*2||||AUan,AHre,ACad,AIan,AIrs,APrl,APrr
Hca1|unreal|*1|0|99999||AHca,ACcw,ANfa Hca2|unreal|*2|0|10||AHca,ACcw,ANfa Hca3|unreal|*3|0|10||AHca,ACcw,ANfa
Hca4|stackFlags|*4||||AHca,ACcw,ANfa Oae1|unreal|*1|0|10||AOae,AIae,SCae Oae2|unreal|*2|0|10||AOae,AIae,SCae
Ore1|unreal|*1|0.001|300||AOre,ACrn,ANrn Osh1|unreal|*1|0|99999||AOsh,ACsh,ACst
Osh2|unreal|*2|0|99999||AOsh,ACsh,ACst Osh3|unreal|*3|0|99999||AOsh,ACsh,ACst
Osh4|unreal|*4|0|99999||AOsh,ACsh,ACst Nfd1|unreal|*1|0.001|300||ANfd Nfd2|unreal|*2|0.001|300||ANfd
Nfd3|unreal|*3|0|99999||ANfd Ndp1|unitList|*1||||ANdp Ndp2|int|*2|1|99999||ANdp Ndp3|int|*3|1|99999||ANdp
Nrc1|abilCode|*1||||ANrc Nrc2|int|*2|1|99999||ANrc Ams1|unreal|*1|0|99999||Aams,ACam
Ams2|unreal|*2|0|99999||Aams,ACam Ams3|int|*3|0|99999||Aams,ACam,AIxs Ams4|int|*4|0|99999||Aams,ACam,AIxs,Aam2
Apl1|unreal|*1|0.001|300||Aapl,Aap1,Aap2,Aap3,Aap4 Apl2|unreal|*2|0|99999||Aapl,Aap1,Aap2,Aap3,Aap4
Apl3|unreal|*3|-1|300||Aapl,Aap1,Aap2,Aap3,Aap4 Aplu|unitCode|*|||UnitID|Aapl,Aap1,Aap2,Aap3,Aap4
Oar1|unreal|*1|0|99999||Aoar,ACnr,Aabr Oar2|bool|*2|0|1||Aoar,ACnr,Aabr Akb1|unreal|*1|0|1||Aakb
Adm1|unreal|*1|0|99999||Aadm,ACdm,Adis,Adsm,Adch Adm2|unreal|*2|0|99999||Aadm,ACdm,Adis,Adsm,Adch
Btl1|unitCode|*|||UnitID|Abtl,Sbtl Btl2|bool|*2|0|1||Abtl,Sbtl
Bli1|unreal|*1|0|99999||Abds,Abdl,Abgs,Abgl,Ablp Bli2|bool|*2|0|1||Abds,Abdl,Abgs,Abgl,Ablp
Bgm1|int|*1|0|99999||Abgm Bgm2|unreal|*2|0.001|300||Abgm Bgm3|int|*3|1|8||Abgm Bgm4|unreal|*4|0|99999||Abgm
Blo1|unreal|*1|0|10||Ablo,ACbl,Afzy Blo2|unreal|*2|0|10||Ablo,ACbl.Afzy Blo3|unreal|*3|0|10||Ablo,ACbl,Afzy
Can1|unreal|*1|0|99999||Acan,ACcn Can2|unreal|*2|0|99999||Acan,ACcn
Car1|int|*1|0|8||Abun,Advc,Sch2,Sch3,Sch4,Sch5,Aenc Dev2|unreal|*2|0|99999||Advc Dev3|int|*3|0|100||Advc
Chd1|unreal|*1|0|99999||Achd Chd2|unreal|*2|0|99999||Achd Chd3|unreal|*3|0|99999||Achd
Cha1|unitCode|*|||UnitID|Acha,Sca1,Sca2,Sca3,Sca4,Sca5,Sca6,Sbsk,Srtt Cri1|unreal|*1|0|10||Acri,Scri,ACcr
Cri2|unreal|*2|0|10||Acri,Scri,ACcr Cri3|unreal|*3|0|10||Acri,Scri,ACcr Crs|unreal|*1|0|1||Acrs,ACcs
Dda1|unreal|*1|0|99999||Adda,Amnx,Amnz,Asds,Auco Dda2|unreal|*2|0|99999||Adda,Amnx,Amnz,Asds,Auco
Dda3|unreal|*3|0|99999||Adda,Amnx,Amnz,Asds,Auco Dda4|unreal|*4|0|99999||Adda,Amnx,Amnz,Asds,Auco
Sds1|unreal|*5|0|1000||Asds Sds6|bool|*6|0|1||Asds,Asdg,Asd2,Asd3 Uco5|unreal|*5|0|99999||Auco
Uco6|unreal|*6|0|522||Auco Def1|unreal|*1|0|100||Adef,Amdf,AIdd Def2|unreal|*2|0|100||Adef,Amdf,AIdd
Def3|unreal|*3|0|100||Adef,Amdf,AIdd Def4|unreal|*4|0|100||Adef,Amdf,AIdd Def5|unreal|*5|0|100||Adef,Amdf,AIdd
Def6|unreal|*6|0|100||Adef,Amdf,AIdd,Aegr Def7|unreal|*7|0|100||Adef,Amdf,AIdd,Aegr
Def8|unreal|*8|0|100||Adef,Amdf,AIdd,Aegr Dev1|int|*1|0|100||Adev,ACdv Eat1|unreal|*1|0|99999||Aeat
Eat2|unreal|*2|0.001|300||Aeat Eat3|unreal|*3|0.001|300||Aeat
Ens1|unreal|*1|0.001|300||Aens,ACen,Aweb,ACwb,AIwb Ens2|unreal|*2|0|99999||Aens,ACen,Aweb,ACwb,AIwb
Ens3|unreal|*3|0|99999||Aens,ACen,Aweb,ACwb,AIwb ent1|unitCode|*|||UnitID|Aent Egm1|int|*1|0|99999||Aegm
Egm2|unreal|*2|0.001|3600||Aegm Fae1|int|*1|0|99999||Afae,Afa2,ACff Fae2|bool|*2|0|1||Afae,Afa2,ACff
Fla1|detectionType|*1||||Afla Fla2|unreal|*2|0.001|300||Afla Fla3|int|*3|0|999||Afla Gld1|int|*1|0|99999||Agld
Gld2|unreal|*2|0.001|3600||Agld Gld3|int|*3|1|32||Agld Gyd1|int|*1|1|10||Agyd Gyd2|unreal|*2|0|99999||Agyd
Gyd3|unreal|*3|0|99999||Agyd Gydu|unitCode|*|||UnitID|Agyd Har1|int|*1|1|99999||Ahar,Ahrl,Ahr2,Ahr3
Har2|int|*2|0|99999||Ahar,Ahrl,Ahr2,Ahr3 Har3|int|*3|0|99999||Ahar Hea1|unreal|*1|0|99999||Ahea,Anh1,Anh2,Anhe
Inf1|unreal|*1|0|10||Ainf,ACif Inf2|int|*2|0|99999||Ainf,ACif Inf3|unreal|*3|0|99999||Ainf,ACif
Inf4|unreal|*4|0|99999||Ainf,ACif Lit1|unreal|*1|0.001|300||Alit Lit2|unreal|*2|0.001|300||Alit
Lsh1|unreal|*1|0|99999||Alsh,ACls Loa1|unitCode|*|||UnitID|Aloa,Sloa,Slo2,Slo3
Mbt1|unreal|*1|0|99999||Ambt,Amb2 Mbt2|unreal|*2|0|99999||Ambt,Amb2 Mbt3|unreal|*3|0|99999||Ambt,Amb2
Mbt4|unreal|*4|-1|99999||Ambt,Amb2 Mbt5|bool|*5||||Ambt,Amb2 Mil1|unitCode|*1||||Amil Mil2|unitCode|*2||||Amil
Min1|unreal|*1|0.001|300||Amin Min2|unreal|*2|0.001|300||Amin Neu1|unreal|*1|0|99999||Aneu,Ane2,Aall
Neu2|interactionFlags|*2||||Aneu,Ane2,Aall Neu3|bool|*3||||Aneu,Ane2,Aall Neu4|bool|*4||||Aneu,Ane2,Aall
Ndt1|int|*1|0|1000000||Andt,AAns Ndt2|int|*2|0|1000000||Andt,AAns Ndt3|detectionType|*3||||Andt
Ans5|orderString|*5||32||AAns Ans6|bool|*6|0|1||AAns Arm1|unreal|*1|0|99999||ANre,Aarm
Arm2|bool|*2|0|1||ANre,Aarm Poi1|unreal|*1|0|99999||Apoi,Apo2,Aven,ACvs,ANpa
Poi2|unreal|*2|0|100||Apoi,Apo2,Aven,ACvs,ANpa Poi3|unreal|*3|0|100||Apoi,Apo2,Aven,ACvs,ANpa
Poi4|stackFlags|*4||||Apoi,Apo2,Aven,ACvs,ANpa Poa1|unreal|*1|0|99999||AEpa Poa2|unreal|*2|0|99999||AEpa
Poa3|unreal|*3|0|100||AEpa Poa4|unreal|*4|0|100||AEpa Poa5|stackFlags|*5||||AEpa
Ply1|int|*1|0|100||Aply,ACpy,AOhx,AChx Ply2|unitList|*2||||Aply,ACpy,AOhx,AChx
Ply3|unitList|*3||||Aply,ACpy,AOhx,AChx Ply4|unitList|*4||||Aply,ACpy,AOhx,AChx
Ply5|unitList|*5||||Aply,ACpy,AOhx,AChx Pos1|int|*1|0|100||Apos,ACps,Aps2 Pos2|unreal|*2|0|99999||Aps2
Pos3|bool|*3||||Aps2 Pos4|bool|*4||||Aps2 War1|unreal|*1|0|1000||Awar,ACpv War2|unreal|*2|0|99999||Awar,ACpv
War3|unreal|*3|0|99999||Awar,ACpv War4|unreal|*4|0|99999||Awar,ACpv Prg1|int|*1|0|100||Aprg,ACpu,AIlp,AIpg
Prg2|int|*2|0|100||Aprg,ACpu,AIlp,AIpg Prg3|unreal|*3|0|99999||Aprg,ACpu,AIlp,AIpg
Prg4|unreal|*4|0|300||Aprg,ACpu,AIlp,AIpg Prg5|unreal|*5|0|300||Aprg,ACpu,AIlp,AIpg
Prg6|int|*6|0|999999||Aprg,ACpu,AIlp,AIpg,Apg2 Rai1|int|*1|0|999||Arai,ACrd,AUcb,AIrd,Avng
Rai2|int|*2|0|999||Arai,ACrd,AUcb,AIrd,Avng Rai3|unitCode|*3||||Arai,ACrd,AUcb,AIrd,Avng
Rai4|unitCode|*4||||Arai,ACrd,AUcb,AIrd,Avng Raiu|unitCode|*|||UnitID|Arai,ACrd,AIrd,Avng
Ucb5|int|*5|0|24||AUcb,Avng Ucb6|bool|*6|0|1||AUcb,Avng Rej1|unreal|*1|0|99999||Arej,ACrj,ACr2,Arpb,Arpl
Rej2|unreal|*2|0|99999||Arej,ACrj,ACr2,Arpb,Arpm Rej3|fullFlags|*3||||Arej,ACrj,ACr2
Rej4|bool|*4||||Arej,ACrj,ACr2 Rpb3|unreal|*3|0|99999||Arpb,Arpl Rpb4|unreal|*4|0|99999||Arpb,Arpm
Rpb5|int|*5|0|100||Arpb,Arpl,Arpm Rpb6|int|*|0|100|Cast|Arpb,Arpl,Arpm
Rep1|unreal|*1|0|10||Aren,Ahrp,Arep,Arst Rep2|unreal|*2|0|10||Aren,Ahrp,Arep,Arst
Rep3|unreal|*3|0|10||Aren,Ahrp,Arep,Arst Rep4|unreal|*4|0|10||Aren,Ahrp,Arep,Arst
Rep5|unreal|*5|0|99999||Aren,Ahrp,Arep,Arst Rtn1|bool|*1|0|1||Artn,Argd,Argl,Arlm
Rtn2|bool|*2|0|1||Artn,Argd,Argl,Arlm Roa1|unreal|*1|0|10||Aroa,Ara2,ACro,ACr1,AIrr,ANht
Roa2|int|*2|0|99999||Aroa,Ara2,ACro,ACr1,AIrr,ANht,ANbr
Roa3|unreal|*3|0|99999||Aroa,Ara2,ACro,ACr1,AIrr,ANht,ANbr
Roa4|unreal|*4|0|99999||Aroa,Ara2,ACro,ACr1,AIrr,ANht,ANbr,Ahnl
Roa5|bool|*5|0|1||Aroa,Ara2,ACro,ACr1,AIrr,ANht,ANbr,Ahnl,Auuf
Roa6|bool|*6|0|1||Aroa,Ara2,ACro,ACr1,AIrr,ANht,ANbr,Ahnl,Auuf
Roa7|int|*7|0|100||Aroa,Ara2,ACro,ACr1,AIrr,ANht,ANbr,Ahnl,Auuf Nbr1|unreal|*1|0|99999||ANbr
Roo1|attackBits|*1|0|2||Aroo,Aro1,Aro2 Roo2|attackBits|*2|0|2||Aroo,Aro1,Aro2 Roo3|bool|*3|0|1||Aroo,Aro1,Aro2
Roo4|defenseTypeInt|*4||||Aroo,Aro1,Aro2 Sal1|unreal|*1|0|10||Asal,Auns Sal2|int|*2|0|99999||Asal,Auns
Esn1|unreal|*1|0|99999||Aesn Esn2|unreal|*2|0|99999||Aesn Esn3|unreal|*3|0|99999||Aesn
Esn4|int|*4|0|99999||Aesn Esn5|unreal|*5|0|99999||Aesn Shm1|unreal|*1|0.001|300||Ashm,Sshm,Ahid,AIhm
Shm2|unreal|*2|0.001|300||Ashm,Sshm,Ahid,AIhm Shm3|unreal|*3|0.001|300||Ashm,Sshm,Ahid,AIhm
Shm4|bool|*4|0|1||Ashm,Sshm,AIhm Slo1|unreal|*1|-10|10||Aslo,ACsw,AIos,Aasl
Slo2|unreal|*2|-10|10||Aslo,ACsw,AIos,Aasl Slo3|bool|*3|0|1||Aslo,ACsw,AIos,Aasl Spo1|unreal|*1|0|99999||Aspo
Spo2|unreal|*2|0|10||Aspo Spo3|unreal|*3|0|10||Aspo Spo4|stackFlags|*4||||Aspo
Sod1|int|*1|0|10||Asod,Assp,Aspd,Aspy,Aspt Sod2|unitCode|*2||||Asod,Assp,Aspd,Aspy,Aspt Spa1|int|*1|0|10||Aspa
Sta1|unreal|*1|0.001|300||Asta Sta2|unreal|*2|0|99999||Asta Sta3|unreal|*3|0|99999||Asta
Sta4|unreal|*4|0.001|300||Asta Sta5|unreal|*5|0.001|300||Asta Stau|unitCode|*|||UnitID|Asta
Uhf1|unreal|*1|0|10||Auhf,Suhf,ACuf,Auuf Uhf2|unreal|*2|0|99999||Auhf,Suhf,ACuf,Auuf
Wha1|unreal|*1|0|99999||Awha,Awh2 Wha2|int|*2|0|99999||Awha,Awh2 Wha3|unreal|*3|0|99999||Awha,Awh2
Wrp1|unreal|*1|0|99999||Awrp Wrp2|unreal|*2|0|99999||Awrp
Iagi|int|*1|0|99999||Aamk,AIab,AIa1,AIa3,AIa4,AIa6,AIx5,AIx1,AIx2,AIs1,AIs3,AIs4,AIs6,AIi1,AIi3,AIi4,AIi6,AIxm,AIam,AIim,AIsm,AIgm,AItm,AInm
Iint|int|*2|0|99999||Aamk,AIab,AIa1,AIa3,AIa4,AIa6,AIx5,AIx1,AIx2,AIs1,AIs3,AIs4,AIs6,AIi1,AIi3,AIi4,AIi6,AIxm,AIam,AIim,AIsm,AIgm,AItm,AInm
Istr|int|*3|0|99999||Aamk,AIab,AIa1,AIa3,AIa4,AIa6,AIx5,AIx1,AIx2,AIs1,AIs3,AIs4,AIs6,AIi1,AIi3,AIi4,AIi6,AIxm,AIam,AIim,AIsm,AIgm,AItm,AInm
Ihid|bool|*4|0|1||Aamk,AIab,AIa1,AIa3,AIa4,AIa6,AIx5,AIx1,AIx2,AIs1,AIs3,AIs4,AIs6,AIi1,AIi3,AIi4,AIi6,AIxm,AIam,AIim,AIsm,AIgm,AItm,AInm
Iatt|int|*1|0|99999||AIat,AIt6,AIt9,AItc,AItf,AItg,AIth,AIti,AItj,AItk,AItl,AItn
Idef|int|*1|0|99999||AIde,AId1,AId2,AId3,AId4,AId5,AIda,AIdb
Isn1|int|*1|0|32||AIfd,AIff,AIfr,AIfu,AIfh,AIfs,AIir,AIuw,AIbd,AIut,AIes
Ist1|unitCode|*3||||AIfd,AIff,AIfr,AIfu,AIfh,AIfs,AIir,AIuw,AIbd,AIut,AIes
Isn2|int|*2|0|32||AIfd,AIff,AIfr,AIfu,AIfh,AIfs,AIir,AIuw,AIbd,AIut,AIes
Ist2|unitCode|*4||||AIfd,AIff,AIfr,AIfu,AIfh,AIfs,AIir,AIuw,AIbd,AIut,AIes Ixpg|int|*1|0|99999||AIem,AIe2
Ihpg|int|*1|0|99999||AIhe,AIh1,AIh2,AIh3,AIha,AIhb,AIdg,AIg2 Impg|int|*1|0|99999||AIm1,AIm2,AImr
Ihp2|int|*2|0|99999||AIda,AIdb Imp2|int|*3|0|99999||AIda,AIdb Ivam|unreal|*1|0|99999||AIva,SCva
Idic|int|*1|0|99999||AIcb,AIlb,AIpb Iarp|int|*2|0|99999||AIcb
Idam|unreal|*1|0|99999||AIdf,AIfb,AIzb,AIob,AIll,AIlb,AIsb,AIpb,AIf2
Iob5|int|*5|0|2||AIdf,AIcb,AIfb,AIzb,AIob,AIll,AIlb,AIsb,AIpb,AIf2 Iob2|unreal|*2|0|100||AIdf,AIll,AIsb
Iob3|unreal|*3|0|100||AIdf,AIll,AIsb Iob4|unreal|*4|0|100||AIdf,AIll,AIsb
Iobu|abilCode|*|||UnitID|AIdf,AIll,AIsb Ilev|int|*1|0|10||AIlm
Ilif|int|*1|0|99999||AIml,AImi,AIlf,AIl1,AIl2,AImh Iman|int|*1|0|99999||AImm,AImb,AIbm
Igol|int|*1|0|1000000||AIgo Ilum|int|*1|0|1000000||AIlu Ifa1|detectionType|*1||||AIfa
Idel|unreal|*2|0|99999||AIfa Icre|int|*1|0|100||AIco Imvb|int|*1|0|99999||AIms Ihpr|int|*1|0|99999||Arel,Arll
Isib|int|*1|0|99999||AIsi Icfd|int|*1|0|99999||AIcf Icfm|int|*2|0|99999||AIcf Icfx|int|*3|0|99999||AIcf
Idet|detectionType|*1|0|99999||AIta Idim|int|*1|0|99999||AIdi,AIds Idid|int|*2|0|99999||AIdi,AIds
Iild|unreal|*1|0|100||AIil Iilw|unreal|*2|0|99999||AIil Irec|int|*1|0|100||AIrt
Imrp|unreal|*1|0|99999||AIrm,AIrn Ircd|int|*1|0|99999||AIrc irc2|int|*2|1|1000000||AIrc
irc3|int|*3|-1|1000000||AIrc Ihps|int|*1|0|99999||AIre,AIra Imps|int|*2|0|99999||AIre,AIra
Ispi|unreal|*1|0|99999||AIsp,AIsa Itpm|int|*1|0|99999||AItp Itp2|bool|*2||||AItp,AIrt
Idps|unreal|*1|0|99999||AIls Cad1|int|*1|0|999||ACad,AIan Cac1|unreal|*1|0|99999||ACac,AIcd
Cor1|unreal|*1|0|99999||Acor Isx1|unreal|*1|0|99999||AIas,AIsx,AIs2
Wrs1|unreal|*1|0|99999||Awrs,Ahrs,Awrh,Awrg,AOws Wrs2|unreal|*2|-1000|1000||Awrs,Ahrs,Awrh,Awrg
Wrs3|int|*3|0|99999||Awrs,Ahrs,Awrh,Awrg Ctc1|unreal|*1|0|99999||ACtc,ACt2 Ctc2|unreal|*2|0|99999||ACtc,ACt2
Ctc3|unreal|*3|0|99999||ACtc,ACt2 Ctc4|unreal|*4|0|99999||ACtc,ACt2 Ctb1|unreal|*1|0|99999||ACtb
Ibl1|unitList|*|4|4|UnitID|AIbl,AIbg,AIbt Uds1|int|*1|0|90||AUds Uds2|unreal|*2|0|99999||AUds
Ndc1|unitRace|*1||||ANdc,SNdc Ndc2|unitCode|*|||UnitID|ANdc,SNdc Nsl1|unitCode|*|||UnitID|ANsl
Chl1|unitCode|*|||UnitID|Achl Det1|detectionType|*1||||Adet,Adt1,Atru,Agyv,Adts,Adtg,Abdt,AIrv,AItb
Dtn1|unreal|*1|0|99999||Adtn Dtn2|unreal|*2|0|99999||Adtn Eth1|bool|*1||||Aeth Eth2|bool|*2||||Aeth
Gho1|bool|*1||||Agho,Apiv Gho2|bool|*2||||Agho Gho3|bool|*3||||Agho Ivs1|unreal|*1|0|99999||Aivs
Nmr1|unreal|*1|0|99999||ANmr Nsp1|int|*1|0|99999||Ansp Nsp2|int|*2|0|99999||Ansp Nsp3|detectionType|*3||||Ansp
Ssk1|unreal|*1|0|100||Assk Ssk2|unreal|*2|0|99999||Assk Ssk3|unreal|*3|0|99999||Assk Ssk4|bool|*4||||Assk
Ssk5|bool|*5||||Assk Hfs1|unreal|*1|0|99999||AHfs,ACfs,Abof Hfs2|unreal|*2|0|99999||AHfs,ACfs,Abof
Hfs3|unreal|*3|0|99999||AHfs,ACfs,Abof Hfs4|unreal|*4|0|99999||AHfs,ACfs,Abof
Hfs5|unreal|*5|0|99999||AHfs,ACfs,Abof Hfs6|unreal|*6|0|99999||AHfs,ACfs,Abof Nms1|unreal|*1|0|10||ANms,ACmf
Nms2|unreal|*2|0|10||ANms,ACmf Uim1|unreal|*1|0|99999||AUim,ACmp Uim2|unreal|*2|0|99999||AUim,ACmp
Uim3|unreal|*3|0|99999||AUim,ACmp Uim4|unreal|*4|0|99999||AUim,ACmp Uim5|bool|*5||||AUim,ACmp
Uim6|bool|*6||||AUim,ACmp Uls1|int|*1|0|100||AUls Uls2|unreal|*2|0|99999||AUls Uls3|int|*3|0|100||AUls
Uls4|unreal|*4|0|100||AUls Uls5|unreal|*5|0|99999||AUls Ulsu|unitCode|*|||UnitID|AUls
Uts1|unreal|*1|0|100||AUts,ANth Uts2|unreal|*2|0|100||AUts,ANth Uts3|unreal|*3|0|99999||AUts,ANth
Nba1|unreal|*1|0|99999||ANba,ANbs Nba2|int|*2|0|100||ANba,ANbs Nba3|unreal|*3|0|99999||ANba,ANbs
Nbau|unitCode|*|||UnitID|ANba,ANbs Nch1|int|*1|0|100||ANch,ACch,Acmg Cmg2|unreal|*2|0|99999||Acmg
Cmg3|unreal|*3|0|99999||Acmg Ndr1|unreal|*1|0|99999||ANdr,AHdr Ndr2|unreal|*2|0|99999||ANdr,AHdr
Ndr3|unreal|*3|0|99999||ANdr,AHdr Ndr4|unreal|*4|0|99999||ANdr,AHdr,ACdr,ACsm
Ndr5|unreal|*5|0|99999||ANdr,AHdr,ACdr,ACsm Ndr6|unreal|*6|0|99999||ANdr,AHdr,ACdr,ACsm
Ndr7|unreal|*7|0|99999||ANdr,AHdr,ACdr,ACsm Ndr8|unreal|*8|0|99999||ANdr,AHdr,ACdr,ACsm
Ndr9|unreal|*9|0|99999||ANdr,AHdr,ACdr,ACsm NdrA|bool|*10||||ANdr
Nsi1|silenceFlags|*1|0|15||ANsi,ACsi,ANdh,Aclf,AIse,AIfg Nsi2|unreal|*2|0|99999||ANsi,ACsi,ANdh,Aclf,AIse,AIfg
Nsi3|unreal|*3|0|99999||ANsi,ACsi,ANdh,Aclf,AIse,AIfg Nsi4|unreal|*4|0|99999||ANsi,ACsi,ANdh,Aclf,AIse,AIfg
Ntou|unitCode|*|||UnitID|ANto Tdg1|unreal|*1|0|99999||Atdg Tdg2|unreal|*2|0|99999||Atdg
Tdg3|unreal|*3|0|99999||Atdg Tdg4|unreal|*4|0|99999||Atdg Tdg5|unreal|*5|0|99999||Atdg
Tsp1|unreal|*1|0|99999||Atsp Tsp2|unreal|*2|0|99999||Atsp Nbf5|unreal|*5|0|99999||ANbf,ACbc,ACbf
Ebl1|unreal|*1|0|99999||AEbl Ebl2|unreal|*2|0|99999||AEbl Efk1|unreal|*1|0|99999||AEfk,Aroc
Efk2|unreal|*2|0|99999||AEfk,Aroc Efk3|int|*3|0|100||AEfk,Aroc Efk4|unreal|*4|0|99999||AEfk
Esh1|unreal|*1|0|99999||AEsh,ACss Esh2|unreal|*2|0|99999||AEsh,ACss Esh3|unreal|*3|0|99999||AEsh,ACss
Esh4|unreal|*4|0|99999||AEsh,ACss Esh5|unreal|*5|0|99999||AEsh,ACss Esv1|int|*1|0|100||AEsv
Esvu|unitCode|*|||UnitID|AEsv abs1|unreal|*1|0|99999||Aabs abs2|unreal|*2|0|99999||Aabs
bsk1|unreal|*1|0|99999||Absk bsk2|unreal|*2|0|99999||Absk bsk3|unreal|*3|0|99999||Absk
coau|unitCode|*|||UnitID|Acoa,Acoh,Aco2,Aco3 coa1|unitCode|*1||||Acoa,Acoh,Aco2,Aco3 coa2|bool|*2||||Aco2,Aco3
cyc1|bool|*1||||Acyc,ACcy,SCc1,AIcy dcp1|unitCode|*1||||Adec dcp2|unitCode|*2||||Adec
dvm1|unreal|*1|0|99999||Advm dvm2|unreal|*2|0|99999||Advm dvm3|unreal|*3|0|99999||Advm
dvm4|unreal|*4|0|99999||Advm dvm5|unreal|*5|0|99999||Advm dvm6|bool|*6|0|99999||Advm,ACde
exh1|int|*1|0|999||Aexh exhu|unitCode|*|||UnitID|Aexh fak1|unreal|*1|0|99999||Afak
fak2|unreal|*2|0|99999||Afak fak3|unreal|*3|0|99999||Afak fak4|unreal|*4|0|99999||Afak
fak5|unreal|*5|0|99999||Afak hwdu|unitCode|*|||UnitID|Ahwd,AChw,Apts,Aeye,AIhw,AIsw
inv1|int|*1|1|6||AInv,Apak,Aiun inv2|bool|*2||||AInv,Apak,Aiun inv3|bool|*3||||AInv,Apak,Aiun
inv4|bool|*4||||AInv,Apak,Aiun inv5|bool|*5||||AInv,Apak,Aiun liq1|unreal|*1|0|99999||Aliq
liq2|unreal|*2|0|100||Aliq liq3|unreal|*3|0|100||Aliq liq4|bool|*4||||Aliq
mim1|unreal|*1|0|100||Amim,AImx,ACmi,ACm2,ACm3 mfl1|unreal|*1|0|99999||Amfl mfl2|unreal|*2|0|99999||Amfl
mfl3|unreal|*3|0|99999||Amfl mfl4|unreal|*4|0|99999||Amfl mfl5|unreal|*5|0|99999||Amfl mfl6|bool|*6|0|1||Amfl
tpi1|unitCode|*1||||Stpm,Stpr tpi2|unitCode|*2||||Stpm,Stpr spl1|unreal|*1|0|100||Aspl,Aspp
spl2|int|*2|1|100||Aspl irl1|unreal|*1|0|99999||AIrl,AIpr,AIsl,AIpl,AIp1,AIp2,AIp3,AIp4,AIp5,AIp6
irl2|unreal|*2|0|99999||AIrl,AIpr,AIsl,AIpl,AIp1,AIp2,AIp3,AIp4,AIp5,AIp6
irl3|fullFlags|*3||||AIrl,AIpr,AIsl,AIpl,AIp1,AIp2,AIp3,AIp4,AIp5,AIp6
irl4|bool|*4||||AIrl,AIpr,AIsl,AIpl,AIp1,AIp2,AIp3,AIp4,AIp5,AIp6
irl5|bool|*5||||AIrl,AIpr,AIsl,AIpl,AIp1,AIp2,AIp3,AIp4,AIp5,AIp6 idc1|unreal|*1|0|99999||AIdc
idc2|unreal|*2|0|99999||AIdc idc3|int|*3|0|100||AIdc imo1|int|*1|0|100||AImo imo2|unreal|*2|0|9999||AImo
imo3|unreal|*3|0|9999||AImo imou|unitCode|*|||UnitID|AImo ict1|int|*1|0|100||AIct ict2|int|*2|0|60||AIct
isr1|unreal|*1|0|99999||AIsr isr2|unreal|*2|0|99999||AIsr ipv1|unreal|*1|0|99999||AIpv
ipv2|unreal|*2|0|99999||AIpv ipv3|bool|*3||||AIpv mec1|int|*1|0|100||Amec spb1|abilityList|*1||||Aspb
spb2|bool|*2||||Aspb spb3|int|*3|0|12||Aspb spb4|int|*4|0|12||Aspb spb5|orderString|*5||32||Aspb
ast1|unreal|*1|0|99999||Aast ast2|unreal|*2|0|99999||Aast gra1|unreal|*1|0|99999||Agra
gra2|unreal|*2|0|99999||Agra gra3|int|*3|-1|1||Agra gra4|int|*4|0|1||Agra gra5|int|*5|0|100||Agra
ipmu|unitCode|*|||UnitID|AIpm,ANpa Npr1|pickFlags|*1||||ANpr Nsa1|pickFlags|*1||||ANsa
Nsa2|unreal|*2|0|99999||ANsa Nsa3|unreal|*3|0|99999||ANsa Nsa4|unreal|*4|0|99999||ANsa
Nsa5|unreal|*5|0|99999||ANsa Iaa1|int|*1|0|100||AIaa Ixs1|unreal|*1|0|99999||AIxs Ixs2|unreal|*2|0|99999||AIxs
Nef1|unitList|*1||||ANef Npa5|int|*5|1|99999||ANpa Npa6|unreal|*|0|99999|Cast|ANpa
Igl1|int|*1|1|100||AIgf,AIgu Iglu|upgradeCode|*|||UnitID|AIgf,AIgu Nse1|unreal|*1|0.001|300||ANse
Ndo1|unreal|*1|0|99999||ANdo Ndo2|int|*2|0|100||ANdo Ndo3|unreal|*3|0|99999||ANdo Ndo4|int|*4|0|100||ANdo
Ndo5|unreal|*5|-10|10||ANdo Ndou|unitCode|*|||UnitID|ANdo flk1|unreal|*1|0|99999||Aflk,Afsh
flk2|unreal|*2|0|99999||Aflk,Afsh flk3|unreal|*3|0|99999||Aflk,Afsh flk4|unreal|*4|0|99999||Aflk,Afsh
flk5|unreal|*5|0|99999||Aflk,Afsh Hbn1|unreal|*1|0|10||AHbn,Apsh Hbn2|unreal|*2|0|10||AHbn,Apsh
fbk1|unreal|*1|0|99999||Afbk fbk2|unreal|*2|0|10||Afbk fbk3|unreal|*3|0|99999||Afbk fbk4|unreal|*4|0|10||Afbk
fbk5|unreal|*5|0|99999||Afbk,Afbt,Afbb nca1|unreal|*1|0|10||ANca pxf1|unreal|*1|0|99999||Apxf
pxf2|unreal|*2|0|99999||Apxf mls1|unreal|*1|0|99999||Amls sla1|bool|*1|0|1||Asla Nst1|int|*1|0|32||ANst
Nst2|unreal|*2|0|1024||ANst Nst3|unreal|*3|0|99999||ANst Nst4|unreal|*4|0|99999||ANst
Nst5|unreal|*5|0|99999||ANst sla2|bool|*2|0|1||Asla Ncl1|unreal|*1|0|99999||ANcl Ncl2|channelType|*2||||ANcl
Ncl3|channelFlags|*3||||ANcl Ncl4|unreal|*4|0|99999||ANcl Ncl5|bool|*5||||ANcl Ncl6|orderString|*6||32||ANcl
Nab1|unreal|*1|0|10||ANab Nab2|unreal|*2|0|10||ANab Nab3|int|*3|0|99999||ANab Nab4|unreal|*4|0|99999||ANab
Nab5|unreal|*5|0|99999||ANab Nab6|unreal|*6|0.001|300||ANab Nhs6|int|*6|0|100||ANhs
Ntm1|unreal|*1|0|1000||ANtm,AIts Ntm2|unreal|*2|0|1000||ANtm,AIts Ntm3|int|*3|0|100||ANtm,AIts
Ntm4|bool|*4|0|1||ANtm,AIts Neg1|unreal|*1|0|10||ANeg Neg2|unreal|*2|0|1000||ANeg
Neg3|heroAbilityList|*3||2||ANeg Neg4|heroAbilityList|*4||2||ANeg Neg5|heroAbilityList|*5||2||ANeg
Neg6|heroAbilityList|*6||2||ANeg Ncs1|unreal|*1|0|99999||ANhs,ANcs,ANc1,ANc2,ANc3
Ncs2|unreal|*2|0.001|300||ANhs,ANcs,ANc1,ANc2,ANc3 Ncs3|int|*3|0|100||ANhs,ANcs,ANc1,ANc2,ANc3
Ncs4|unreal|*4|0|99999||ANhs,ANcs,ANc1,ANc2,ANc3 Ncs5|unreal|*5|0|10||ANhs,ANcs,ANc1,ANc2,ANc3
Ncs6|unreal|*6|0.001|300||ANcs,ANc1,ANc2,ANc3 Nsy1|unreal|*1|0.001|300||ANsy,ANs1,ANs2,ANs3
Nsy2|unitCode|*2||||ANsy,ANs1,ANs2,ANs3 Nsy3|unreal|*3|0.001|300||ANsy,ANs1,ANs2,ANs3
Nsy4|unreal|*4|0|99999||ANsy,ANs1,ANs2,ANs3 Nsy5|unreal|*5|0|99999||ANsy,ANs1,ANs2,ANs3
Nsyu|unitCode|*|||UnitID|ANsy,ANs1,ANs2,ANs3 Nfy1|unreal|*1|0.001|300||ANfy Nfy2|unreal|*2|0|99999||ANfy
Nfyu|unitCode|*|||UnitID|ANfy Nde1|unreal|*1|0|1000||ANde,ANd1,ANd2,ANd3
Nde2|unreal|*2|0|1000||ANde,ANd1,ANd2,ANd3 Nde3|unreal|*3|0|1000||ANde,ANd1,ANd2,ANd3
Nde4|unreal|*4|0|1000||ANde,ANd1,ANd2,ANd3 Nic1|unreal|*1|0|1000||ANic Nic2|unreal|*2|0|99999||ANic
Nic3|unreal|*3|0|1000||ANic Nic4|unreal|*4|0|99999||ANic Nic5|unreal|*5|0|1000||ANic
Nic6|unreal|*6|0.001|300||ANic Nso1|unreal|*1|0|99999||ANso Nso2|unreal|*2|0.001|300||ANso
Nso3|unreal|*3|0|100||ANso Nso4|unreal|*4|0|10||ANso Nso5|unreal|*5|0|10||ANso Nlm2|unreal|*2|0.001|300||ANlm
Nlm3|int|*3|0|99999||ANlm Nlm4|unreal|*4|0|100||ANlm Nlm5|unreal|*5|0.001|300||ANlm Nlm6|int|*6|0|100||ANlm
Nvc1|int|*1|0|10||ANvc Nvc2|int|*2|0|100||ANvc Nvc3|unreal|*3|0.001|300||ANvc Nvc4|unreal|*4|0|10||ANvc
Nvc5|unreal|*5|0|99999||ANvc Nvc6|unreal|*6|0|10||ANvc Nvcu|unitCode|*|||UnitID|ANvc
Tau1|int|*1|0|1||Atau,ANta Tau2|int|*2|0|1||Atau,ANta Tau3|int|*3|0|100||Atau,ANta
Tau4|int|*4|0|100||Atau,ANta Tau5|unreal|*5|0.001|300||Atau,ANta Idg1|bool|*2|0|1||AIdg,AIg2
Idg2|bool|*3|0|1||AIdg,AIg2 Idg3|targetList|*8||||AIdg,AIg2 Uuf1|bool|*3|0|1||Auuf Uuf2|bool|*4|0|1||Auuf
Uuf3|targetList|*8||||Auuf Hsb1|unreal|*1|0|99999||Ahsb Hsb2|unreal|*2|0|99999||Ahsb
Hsb3|defenseTypeInt|*3||||Ahsb Iofr|unreal|*2|0|99999||AIf2 AIvu|bool|*1|0|1||AIvu Akb2|bool|*5|0|1||Aakb
# ability data Profile
ausk|unitSkinList||||UnitSkinID
# ability sound Profile
aefs|soundLabel||||Effectsound aefl|soundLabel||||Effectsoundlooped
# ability stats AbilityData
aher|bool||||hero aite|bool||||item arac|unitRace||||race apri|int||0|100|priority alev|int||1|100|levels
arlv|int||1|10000|reqLevel alsk|int||0|10000|levelSkip atar|targetList|*|||targs acas|unreal|*|0|3600|Cast
adur|unreal|*|0|3600|Dur ahdu|unreal|*|0|3600|HeroDur acdn|unreal|*|0|3600|Cool amcs|int|*|0|1000|Cost
aare|unreal|*|0|99999|Area aran|unreal|*|0|99999|Rng abuf|buffList|*|||BuffID aeff|effectList|*|||EfctID
# ability tech AbilityData
achd|bool||||checkDep
# ability tech Profile
areq|techList||||Requires arqa|intList|||100|Requiresamount
# ability text Profile
anam|string|||TTName|Name ansf|string|||50|EditorSuffix atp1|string|*||TTDesc|Tip aut1|string|*||TTDesc|Untip
aub1|string|*||TTUber|Ubertip auu1|string|*||TTUber|Unubertip aret|string|||TTDesc|Researchtip
arut|string|||TTUber|Researchubertip arhk|char||||Researchhotkey ahky|char||||Hotkey auhk|char||||Unhotkey
aord|orderString|||32|Order aoru|orderString|||32|Unorder aoro|orderString|||32|Orderon
aorf|orderString|||32|Orderoff
# buff art Profile
fart|icon||||Buffart ftat|modelList||||TargetArt fsat|modelList||||SpecialArt feat|modelList||||EffectArt
flig|lightningEffect||||LightningEffect fmat|modelList||||Missileart fmsp|int||0|10000|Missilespeed
fmac|unreal||0|1|Missilearc fmho|bool||||MissileHoming ftac|int||0|6|Targetattachcount
fta0|stringList|||32|Targetattach fta1|stringList|||32|Targetattach1 fta2|stringList|||32|Targetattach2
fta3|stringList|||32|Targetattach3 fta4|stringList|||32|Targetattach4 fta5|stringList|||32|Targetattach5
feft|stringList|||32|Effectattach fspt|stringList|||32|Specialattach fspd|spellDetail||||Spelldetail
# buff sound Profile
fefs|soundLabel||||Effectsound fefl|soundLabel||||Effectsoundlooped
# buff stats AbilityBuffData
feff|bool||||isEffect frac|unitRace||||race
# buff text Profile
fnam|string|||TTName|EditorName fnsf|string|||50|EditorSuffix ftip|string|||TTDesc|Bufftip
fube|string|||TTUber|Buffubertip
# destructible art DestructableData
bflo|bool||||fatLOS boch|unreal||0|99999|occH bflh|unreal||0|99999|flyH brad|unreal||0|99999|radius
bfra|unreal||0|99999|fogRadius bfvi|bool||||fogVis bsmm|bool||||showInMM bmmr|int||0|255|MMRed
bmmg|int||0|255|MMGreen bmmb|int||0|255|MMBlue bumm|bool||||useMMColor bgse|bool||||selectable
# destructible art Profile
bfil|model|||TTDesc|file blit|bool||||lightweight btxi|int||0|1000|texID btxf|texture|||TTDesc|texFile
bvar|int||1|10|numVar bfxr|unreal||-1|360|fixedRot bsel|unreal||0|99999|selSize bmap|unreal||0|99999|maxPitch
bmar|unreal||0|99999|maxRoll bshd|shadowTexture|||TTDesc|shadow bvcr|int||0|255|colorR bvcg|int||0|255|colorG
bvcb|int||0|255|colorB bgsc|real||1|99999|selcircsize bgpm|model||||portraitmodel
# destructible combat DestructableData
btar|targetList|||TTDesc|targType
# destructible combat Profile
barm|armorType|||TTDesc|armor
# destructible editor DestructableData
bcat|destructableCategory||||category btil|tilesetList|||TTDesc|tilesets btsp|bool||||tilesetSpecific
buch|bool||||useClickHelper bonc|bool||||onCliffs bonw|bool||||onWater bcpd|bool||||canPlaceDead
busr|bool||||UserList
# destructible editor Profile
bmis|unreal||0.1|10|minScale bmas|unreal||0.1|10|maxScale bcpr|bool||||canPlaceRandScale
# destructible path DestructableData
bwal|bool||||walkable bclh|int||0|50|cliffHeight bptx|pathingTexture|||TTDesc|pathTex
bptd|pathingTexture|||TTDesc|pathTexDeath
# destructible sound Profile
bdsn|soundLabel|||TTDesc|deathSnd
# destructible stats DestructableData
bhps|unreal||0|99999|HP bbut|int||1|298|buildTime bret|int||1|10000|repairTime breg|int||0|100000|goldRep
brel|int||0|100000|lumberRep
# destructible text DestructableData
bnam|string|||TTName|Name bsuf|string|||50|EditorSuffix
# doodad art DoodadData
dflt|bool||||floats dshf|bool||||showInFog danf|bool||||animInFog dsmm|bool||||showInMM
dumc|bool||||useMMColor dmmr|int||0|255|MMRed dmmg|int||0|255|MMGreen dmmb|int||0|255|MMBlue
# doodad art Profile
dfil|model|||TTDesc|file dsel|unreal||0|99999|selSize ddes|unreal||0.01|100|defScale
dmap|unreal||0|99999|maxPitch dmar|unreal||0|99999|maxRoll dvis|unreal||0|99999|visRadius
dvar|int||1|10|numVar dshd|bool||||shadow dfxr|unreal||-1|360|fixedRot dvr1|int|*|0|255|vertR
dvg1|int|*|0|255|vertG dvb1|int|*|0|255|vertB
# doodad editor DoodadData
dcat|doodadCategory||||category dtil|tilesetList|||TTDesc|tilesets dtsp|bool||||tilesetSpecific
duch|bool||||useClickHelper dimc|bool||||ignoreModelClick donc|bool||||onCliffs donw|bool||||onWater
dusr|bool||||UserList
# doodad editor Profile
dmis|unreal||0.01|100|minScale dmas|unreal||0.01|100|maxScale dcpr|bool||||canPlaceRandScale
# doodad path DoodadData
dwlk|bool||||walkable dptx|pathingTexture||||pathTex
# doodad sound Profile
dsnd|soundLabel|||TTDesc|soundLoop
# doodad text DoodadData
dnam|string|||TTName|Name
# item abil ItemData
iabi|abilityList|||4|abilList
# item art Profile
iclb|int||0|255|colorB iclg|int||0|255|colorG iclr|int||0|255|colorR ifil|model||||file
isca|real||0.1|10|scale issc|real||0|10000|selSize iico|icon||||Art
# item combat Profile
iarm|armorType||||armor
# item stats ItemData
icla|itemClass||||class icid|abilCode||||cooldownID idrp|bool||||drop idro|bool||||droppable
igol|int||0|100000|goldcost ihtp|int||1|500000|HP iicd|bool||||ignoreCD ilev|int||0|8|Level
ilum|int||0|100000|lumbercost imor|bool||||morph ilvo|int||0|10|oldLevel iper|bool||||perishable
iprn|bool||||pickRandom ipow|bool||||powerup ipri|int||0|1000|prio isel|bool||||sellable ipaw|bool||||pawnable
isto|int||0|100|stockMax istr|int||0|3600|stockRegen isst|int||0|3600|stockStart isit|int||1|100|stockInitial
iusa|bool||||usable iuse|int||0|1000|uses ista|int||0|1000|stackMax
# unit abil Profile
uabs|abilitySkinList||||abilSkinList uhas|abilitySkinList||||heroAbilSkinList
# unit abil UnitAbilities
uabi|abilityList||||abilList udaa|abilCode||||auto uhab|heroAbilityList|||5|heroAbilList
# unit art Profile
uani|stringList|||20|animProps uico|icon||||Art uaap|stringList|||20|Attachmentanimprops
ualp|stringList|||20|Attachmentlinkprops ubpr|stringList|||20|Boneprops ucua|icon||||Casterupgradeart
ussi|icon||||ScoreScreenIcon uspa|modelList||||Specialart utaa|modelList||||Targetart uble|real||0|1|blend
uclb|int||0|255|blue ushb|shadowTexture||||buildingShadow uept|int||0|4|elevPts uerd|real||0|2048|elevRad
umdl|model||||file uver|versionFlags||0|3|fileVerFlags ufrd|real||0|2048|fogRad uclg|int||0|255|green
umxp|real||0|180|maxPitch umxr|real||0|180|maxRoll usca|real||0.1|10|modelScale uclr|int||0|255|red
urun|real||0|2000|run ussc|real||0.1|20|scale uscb|bool||||scaleBull usew|bool||||selCircOnWater
uslz|real||0|2048|selZ ushh|real||0|2048|shadowH ushr|bool||||shadowOnWater ushw|real||0|2048|shadowW
ushx|real||0|2048|shadowX ushy|real||0|2048|shadowY uubs|uberSplat||||uberSplat ushu|shadowImage||||unitShadow
uwal|real||0|2000|walk uisz|unreal||-1000|1000|impactSwimZ uimz|unreal||-1000|1000|impactZ
ulsz|unreal||-1000|1000|launchSwimZ ulpx|unreal||-1000|1000|launchX ulpy|unreal||-1000|1000|launchY
ulpz|unreal||-1000|1000|launchZ
# unit art UnitData
udtm|unreal||0.1|20|death ulos|bool||||fatLOS uori|int||0|8|orientInterp uprw|unreal||1|180|propWin
# unit art UnitUI
utcc|bool||||customTeamColor uocc|unreal||0|2048|occH utco|teamColor||||teamColor
# unit art UnitWeapons
ucbs|unreal||0|10|castbsw ucpt|unreal||0|10|castpt
# unit combat Profile
uma1|unreal||0|1|Missilearc uma2|unreal||0|1|Missilearc ua1m|model||||Missileart ua2m|model||||Missileart
umh1|bool||||MissileHoming umh2|bool||||MissileHoming ua1z|int||0|10000|Missilespeed
ua2z|int||0|10000|Missilespeed uarm|armorType||||armor uwu1|bool||||showUI1 uwu2|bool||||showUI2
ucs1|combatSound||||weapType1 ucs2|combatSound||||weapType2
# unit combat UnitBalance
udef|int||0|1000|def udty|defenseType||||defType udup|int||0|1000|defUp
# unit combat UnitData
udea|deathType||||deathType utar|targetList||||targType
# unit combat UnitWeapons
uacq|unreal||0|20000|acquire ua1t|attackType||||atkType1 ua2t|attackType||||atkType2 ubs1|unreal||0|10|backSw1
ubs2|unreal||0|10|backSw2 ua1c|unreal||0|3600|cool1 ua2c|unreal||0|3600|cool2 udl1|unreal||0|10|damageLoss1
udl2|unreal||0|10|damageLoss2 ua1d|int||0|100|dice1 ua2d|int||0|100|dice2 ua1b|int||0|500000|dmgplus1
ua2b|int||0|500000|dmgplus2 udp1|unreal||0|10|dmgpt1 udp2|unreal||0|10|dmgpt2 udu1|int||0|1000|dmgUp1
udu2|int||0|1000|dmgUp2 ua1f|int||0|1000|Farea1 ua2f|int||0|1000|Farea2 ua1h|int||0|1000|Harea1
ua2h|int||0|1000|Harea2 uhd1|unreal||0|10|Hfact1 uhd2|unreal||0|10|Hfact2 uamn|int||0|20000|minRange
ua1q|int||0|1000|Qarea1 ua2q|int||0|1000|Qarea2 uqd1|unreal||0|10|Qfact1 uqd2|unreal||0|10|Qfact2
ua1r|int||0|20000|rangeN1 ua2r|int||0|20000|rangeN2 urb1|unreal||0|2000|RngBuff1 urb2|unreal||0|2000|RngBuff2
ua1s|int||0|100|sides1 ua2s|int||0|100|sides2 usd1|unreal||0|10000|spillDist1 usd2|unreal||0|10000|spillDist2
usr1|unreal||0|10000|spillRadius1 usr2|unreal||0|10000|spillRadius2 ua1p|targetList||||splashTargs1
ua2p|targetList||||splashTargs2 utc1|int||0|100|targCount1 utc2|int||0|100|targCount2
ua1g|targetList||||targs1 ua2g|targetList||||targs2 uaen|attackBits||||weapsOn ua1w|weaponType||||weapTp1
ua2w|weaponType||||weapTp2
# unit editor UnitBalance
util|tilesetList||||tilesets
# unit editor UnitUI
ucam|bool||||campaign udro|bool||||dropItems uhos|bool||||hostilePal uine|bool||||inEditor
uspe|bool||||special utss|bool||||tilesetSpecific uuch|bool||||useClickHelper
# unit move UnitBalance
umas|int||0|522|maxSpd umis|int||0|522|minSpd urpo|bool||||repulse urpg|int||0|1024|repulseGroup
urpp|int||0|4|repulseParam urpr|int||0|10000|repulsePrio umvs|int||0|522|spd
# unit move UnitData
umvf|unreal||-1000|1000|moveFloor umvh|unreal||-1000|1000|moveHeight umvt|moveType||||movetp
umvr|unreal||0.1|3|turnRate
# unit path UnitBalance
ucol|unreal||0|1024|collision upap|pathingListPrevent||||preventPlace upar|pathingListRequire||||requirePlace
# unit path UnitData
uabr|unreal||0|24|buffRadius uabt|aiBuffer||||buffType upat|pathingTexture||||pathTex
upaw|unreal||0|2048|requireWaterRadius
# unit sound Profile
ubsl|soundLabel||||BuildingSoundLabel ulfi|int||0|12700|LoopingSoundFadeIn
ulfo|int||0|12700|LoopingSoundFadeOut umsl|soundLabel||||MovementSoundLabel
ursl|soundLabel||||RandomSoundLabel usnd|unitSound||||unitSound
# unit stats UnitBalance
uagi|int||1|100|AGI uagp|unreal||0|20|AGIplus ubld|int||1|298|bldtm ubdi|int||0|100|bountydice
ubba|int||0|10000|bountyplus ubsi|int||0|100|bountysides ulbd|int||0|100|lumberbountydice
ulba|int||0|10000|lumberbountyplus ulbs|int||0|100|lumberbountysides ufma|int||0|300|fmade
ufoo|int||0|300|fused ugol|int||0|100000|goldcost ugor|int||0|100000|goldRep uhpm|int||1|500000|HP
uint|int||1|100|INT uinp|unreal||0|20|INTplus ubdg|bool||||isbldg ulev|int||1|100|level
ulum|int||0|100000|lumbercost ulur|int||0|100000|lumberRep umpi|int||0|100000|mana0 umpm|int||0|100000|manaN
unbr|bool||||nbrandom usin|int||0|1800|nsight upra|attributeType||||Primary uhpr|unreal||0|1000|regenHP
umpr|unreal||0|1000|regenMana uhrt|regenType||||regenType urtm|int||1|10000|reptm usid|int||0|1800|sight
usma|int||0|32|stockMax usrg|int||0|3600|stockRegen usst|int||0|3600|stockStart usit|int||1|32|stockInitial
ustr|int||1|100|STR ustp|unreal||0|20|STRplus utyp|unitClass||||type
# unit stats UnitData
ucbo|bool||||canBuildOn ufle|bool||||canFlee usle|bool||||canSleep ucar|int||0|8|cargoSize
ufor|int||0|9|formation uibo|bool||||isBuildOn upoi|int||0|100000|points upri|int||0|20|prio
urac|unitRace||||race
# unit stats UnitUI
unbm|bool||||nbmmIcon uhhb|bool||||hideHeroBar uhhm|bool||||hideHeroMinimap uhhd|bool||||hideHeroDeathMsg
uhom|bool||||hideOnMinimap
# unit tech Profile
ubui|unitList||||Builds udep|unitList||||DependencyOr umki|itemList|||12|Makeitems urqc|int|||9|Requirescount
urq1|techList||||Requires1 urq2|techList||||Requires2 urq3|techList||||Requires3 urq4|techList||||Requires4
urq5|techList||||Requires5 urq6|techList||||Requires6 urq7|techList||||Requires7 urq8|techList||||Requires8
ures|upgradeList||||Researches urev|bool||||Revive usei|itemList|||12|Sellitems useu|unitList|||12|Sellunits
utra|unitList||||Trains urva|unitList||||Reviveat uupt|unitList|||12|Upgrade
# unit tech UnitBalance
upgr|upgradeList||||upgrades
# unit text Profile
uawt|string|||TTDesc|Awakentip ucun|stringList|||32|Casterupgradename
ucut|stringList|||TTDesc|Casterupgradetip unsf|string|||50|EditorSuffix upro|stringList|||32|Propernames
utpr|string|||TTDesc|Revivetip
# unit text UnitData
upru|int||0|1000|nameCount
# unit,item art Profile
ubpx|int||0|3|Buttonpos ubpy|int||0|2|Buttonpos
# unit,item tech Profile
ureq|techList||||Requires urqa|intList||||Requiresamount
# unit,item text Profile
ides|string|||TTDesc|Description uhot|char||||Hotkey unam|string|||TTName|Name utip|string|||TTDesc|Tip
utub|string|||TTUber|Ubertip
# upgrade art Profile
gbpx|int||0|3|Buttonpos gbpy|int||0|2|Buttonpos gar1|icon|*||200|Art
# upgrade data UpgradeData
gef1|upgradeEffect||||effect1 gba1|unreal||0|99999|base1 gmo1|unreal||0|99999|mod1 gco1|string||0|32|code1
gef2|upgradeEffect||||effect2 gba2|unreal||0|99999|base2 gmo2|unreal||0|99999|mod2 gco2|string||0|32|code2
gef3|upgradeEffect||||effect3 gba3|unreal||0|99999|base3 gmo3|unreal||0|99999|mod3 gco3|string||0|32|code3
gef4|upgradeEffect||||effect4 gba4|unreal||0|99999|base4 gmo4|unreal||0|99999|mod4 gco4|string||0|32|code4
# upgrade stats UpgradeData
grac|unitRace||||race gcls|upgradeClass|||50|class glvl|int||1|100|maxlevel gglb|int||0|99999|goldbase
gglm|int||0|99999|goldmod glmb|int||0|99999|lumberbase glmm|int||0|99999|lumbermod gtib|int||0|300|timebase
gtim|int||0|300|timemod ginh|bool||||inherit glob|bool||||global
# upgrade tech Profile
greq|techList|*|||Requires grqc|intList|*|||Requiresamount
# upgrade text Profile
gnam|string|*||TTName|Name gnsf|string|*||50|EditorSuffix gtp1|string|*||TTDesc|Tip
gub1|string|*||TTUber|Ubertip ghk1|char|*|||Hotkey`;
