#!/usr/bin/env node
import { type Command, CommanderError, InvalidArgumentError, Option, program } from 'commander';
import { description, version } from '../../package.json';
import { NEW_FORMATS } from '../core/operations/save/newArchive';
import { describeError } from './describeError';
import { failWith, watchOutput } from './output';
import { useNode } from './useNode';

function wholeNumber(text: string): number {
  if (!/^(\d+|0x[\da-f]+)$/i.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const FOLDER_FLAGS = '-i, --input <dir>';
const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const listfileOption = new Option('--listfile <file>', 'a list of names to try; can be repeated').argParser(
  collect,
);
const paletteOption = new Option('--palette <file>', 'the colours of sprites, such as pal.dat');
const filterOption = new Option(
  '--filter <pattern>',
  'only the files that match, as in "*.{blp,tga}"; can be repeated',
).argParser(collect);

/** Its action gets all the archives as the option `input`, in whichever way they were given. */
const archiveCommand = (name: string): Command =>
  program
    .command(name)
    .argument('[archives...]', 'files, zips or folders; * and ? match any letters')
    .option('-i, --input <archives...>', 'the same, as an option')
    .hook('preAction', (command) => {
      const input = [...command.args, ...(command.opts().input ?? [])];
      if (input.length === 0) command.error(`error: name an archive, as in: reliquary ${name} map.w3x`);
      command.setOptionValue('input', input);
    });

program
  .name('reliquary')
  .description(`${description}.\nWithout a command, serves the app on 127.0.0.1 and prints its URL.`)
  .version(version)
  .option('--port <number>', 'the port to serve on; 0 takes any free one', wholeNumber)
  .helpCommand(true)
  // Exiting at once would hide that the help or the version could not be written.
  .exitOverride()
  .action(async (options) => (await import('./commands/serve')).serve(options));

archiveCommand('info')
  .description('say what an archive holds, and describe a map, a replay or a save')
  .option('--json', 'print the facts as JSON')
  .addOption(listfileOption)
  .action(async (_, options) => (await import('./commands/info')).info(options));

archiveCommand('list')
  .description('list the files of an archive')
  .addOption(new Option('--json', 'print the manifest as JSON').conflicts('csv'))
  .option('--csv', 'print the manifest as CSV')
  .addOption(filterOption)
  .addOption(listfileOption)
  .action(async (_, options) => (await import('./commands/list')).list(options));

archiveCommand('unpack')
  .description('extract archives into a folder; several get a subfolder each')
  .requiredOption('-o, --output <dir>', 'the folder, which is created')
  .option('-v, --verbose', 'print each entry’s name, offset, length and compression')
  .option('--merged', 'write what the game would see of all the archives, in one folder')
  .option('--png', 'convert pictures and sprites to PNG')
  .addOption(paletteOption)
  .option('--force', 'overwrite files that exist')
  .addOption(filterOption)
  .addOption(listfileOption)
  .action(async (_, options) => (await import('./commands/unpack')).unpack(options));

program
  .command('pack')
  .description('build an archive from a folder or from mods, or translate one')
  .option(FOLDER_FLAGS, 'the folder, whose content becomes the top level')
  .requiredOption('-o, --output <file>', 'the archive to write')
  .addOption(new Option('--base <original>', 'apply the folder to this archive').conflicts('format'))
  .addOption(new Option('--format <name>', 'start a new archive').choices(NEW_FORMATS))
  .addOption(
    new Option('--mod <path>', 'apply this mod’s zip or folder to the base; can be repeated')
      .argParser(collect)
      .conflicts('format'),
  )
  .addOption(new Option('--prefer <side>', 'settle the mods’ conflicts').choices(['first', 'last']))
  .option('--align <bytes>', 'the alignment of an indexed GDF', wholeNumber)
  .addOption(new Option('--delete-missing', 'delete the entries that the folder lacks').conflicts('format'))
  .option('--shrink', 'make it as small as it gets without losing anything')
  .option('--force', 'overwrite a file that is not an earlier output')
  .option('--as-is', 'store pictures as they are, instead of converting X.png to X.blp')
  .addOption(paletteOption)
  .addOption(
    new Option('--strings <csv>', 'apply the translations of this CSV to the base').conflicts('format'),
  )
  .option('--encoding <name>', 'that CSV’s encoding where it is not UTF-8, such as gbk or windows-1251')
  .addOption(listfileOption)
  .hook('preAction', (command) => {
    const { input, strings, deleteMissing, encoding, mod, prefer, base, shrink } = command.opts();
    if (prefer && !mod) command.error('error: --prefer applies only to the conflicts of --mod');
    if (encoding !== undefined && !strings)
      command.error('error: --encoding applies only to the CSV of --strings');
    if (input === undefined && (!(strings || mod || (shrink && base)) || deleteMissing))
      command.error(`error: required option '${FOLDER_FLAGS}' not specified`);
  })
  .action(async (options) => (await import('./commands/pack')).pack(options));

archiveCommand('diff')
  .description('print what a modded archive changes, or write that as a mod for pack --mod')
  .requiredOption('--base <original>', 'the archive that the mod was made from')
  .option('-o, --output <path>', 'NAME.mod.zip, or else a folder')
  .option('--force', 'overwrite files that are not an earlier mod’s')
  .addOption(listfileOption)
  .action(async (_, options) => (await import('./commands/diff')).diff(options));

archiveCommand('strings')
  .description('print the texts that a player sees, as CSV for pack --strings')
  .option('--unsure', 'also list the texts that may be logic')
  .option('--every-place', 'give a repeated text a row for each place')
  .addOption(listfileOption)
  .action(async (_, options) => (await import('./commands/strings')).strings(options));

archiveCommand('verify')
  .description('check every entry’s size and checksums, and the archive’s signatures')
  .addOption(filterOption)
  .addOption(listfileOption)
  .action(async (_, options) => (await import('./commands/verify')).verify(options));

archiveCommand('check')
  .description('look for what would stop the game or lose an edit')
  .option('--base <original>', 'give only what this archive does not have too')
  .option('--with <archive>', 'one of the game’s archives, to look things up in; can be repeated', collect)
  .option('--json', 'print the findings as JSON')
  .addOption(listfileOption)
  .action(async (_, options) => (await import('./commands/check')).check(options));

// Commander would keep the last value, and drop the others without a word.
for (const command of program.commands) {
  for (const option of command.options.filter(
    (each) => each.required && !each.variadic && each.parseArg !== collect,
  )) {
    let times = 0;
    command.on(`option:${option.name()}`, () => {
      if (++times > 1) command.error(`error: option '${option.flags}' can be given only once`);
    });
  }
}

useNode();
watchOutput();
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode ||= error.exitCode;
  else failWith(describeError(error));
});
