import { f32, pack, u32, zeros } from '../../../testing/bytes';

const DBC_BODY = pack(u32(1, -5), f32(1.8), u32(1, 2, 7), f32(0), u32(5), '\0Orc\0Elf\0');

/** The table that `RACES_DEFINITION` fits. */
export const NAMED_RACES = pack('WDBC', u32(2, 5, 16, 9), DBC_BODY);

export const RACES_DEFINITION = `COLUMNS
int ID
int<Faction::ID> Faction? // as the client has it
float Scale
locstring Name_lang
string File

BUILD 1.0.0.3980-1.12.3.6141
$id$ID<32>
Name_lang

LAYOUT 0A1B2C3D
BUILD 3.0.1.8303-3.3.5.12340, 4.0.0.11792
COMMENT A made-up table
$id$ID<32>
Faction<u16>[2]
Scale
File
`;

export const samples = {
  'races.dbc': pack('WDBC', u32(2, 4, 16, 9), DBC_BODY),
  'races.db2': pack('WDB2', u32(2, 4, 16, 9, 0, 15595, 0, 1, 2, 0, 0), zeros(12), DBC_BODY),
};
