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

const EXAMPLES: Record<string, string[]> = {
  info: ['info map.w3x'],
  list: ['list map.w3x --filter "*.blp"', 'list map.w3x --csv -o files.csv'],
  cat: ['cat map.w3x war3map.j', 'cat patch.mpq DBFilesClient/Map.dbc --csv -o Map.csv'],
  unpack: ['unpack map.w3x -o map', 'unpack Data -o files --manifest'],
  pack: ['pack --base map.w3x -i map -o new.w3x', 'pack --base Data -i files -o NewData --exclude "*.psd"'],
  diff: ['diff new.w3x --base map.w3x -o my.mod.zip'],
  strings: ['strings map.w3x -o texts.csv'],
  verify: ['verify map.w3x', 'verify NewData --against files'],
  check: ['check new.w3x --base map.w3x'],
};

/** What 7-Zip, mpqcli and shells call our commands. Commander itself finds the nearest to a slip of the fingers. */
const CALLED_ELSEWHERE = {
  unpack: ['x', 'e', 'extract'],
  list: ['l', 'ls', 'dir'],
  verify: ['t', 'test'],
  pack: ['a', 'u', 'd', 'add', 'create', 'remove', 'delete', 'compact'],
  cat: ['read', 'type'],
};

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

/** A command that prints, and can write that to a file: PowerShell garbles a redirection. */
const printingCommand = (name: string, load: () => Promise<(options: never) => Promise<void>>): Command =>
  archiveCommand(name)
    .option('-o, --output <file>', 'write to this file instead of printing')
    .option('--force', 'overwrite that file')
    .action(async (_, options) => {
      const run = async (): Promise<void> => (await load())(options as never);
      await (options.output === undefined
        ? run()
        : (await import('./printToFile')).printToFile(options, run));
    });

program
  .name('reliquary')
  .description(`${description}.\nWithout a command, serves the app on 127.0.0.1 and prints its URL.`)
  .version(version)
  .option('--port <number>', 'the port to serve on; 0 takes any free one', wholeNumber)
  .helpCommand(true)
  // Exiting at once would hide that the help or the version could not be written.
  .exitOverride();

printingCommand('info', async () => (await import('./commands/info')).info)
  .description('say what an archive holds, and describe a map, a replay or a save')
  .option('--json', 'print the facts as JSON')
  .addOption(listfileOption);

printingCommand('list', async () => (await import('./commands/list')).list)
  .description('list the files of an archive')
  .addOption(new Option('--json', 'print the manifest as JSON').conflicts('csv'))
  .option('--csv', 'print the manifest as CSV')
  .addOption(filterOption)
  .addOption(listfileOption);

printingCommand('cat', async () => (await import('./commands/cat')).cat)
  .description('print one file of an archive')
  .usage('[options] <archive> <path>')
  .option('--csv', 'print a table as CSV')
  .addOption(listfileOption)
  .hook('preAction', (command) => {
    const { input } = command.opts();
    if (input.length < 2)
      command.error(`error: name an archive and a file in it, as in: reliquary ${EXAMPLES.cat[0]}`);
    command.setOptionValue('path', input.splice(command.args.length - 1, 1)[0]);
  });

archiveCommand('unpack')
  .description('extract archives into a folder; several get a subfolder each')
  .requiredOption('-o, --output <dir>', 'the folder, which is created')
  .option('-v, --verbose', 'print each entry’s name, offset, length and compression')
  .option('--merged', 'write what the game would see of all the archives, in one folder')
  .option('--manifest', 'also list each file’s size and CRC-32, for verify --against')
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
  .requiredOption('-o, --output <path>', 'the archive to write, or the folder for several')
  .addOption(
    new Option(
      '--base <original>',
      'apply the folder to this archive, or each subfolder to the archive of its name in this folder',
    ).conflicts('format'),
  )
  .addOption(new Option('--format <name>', 'start a new archive').choices(NEW_FORMATS))
  .addOption(
    new Option('--mod <path>', 'apply this mod’s zip or folder to the base; can be repeated')
      .argParser(collect)
      .conflicts('format'),
  )
  .addOption(new Option('--prefer <side>', 'settle the mods’ conflicts').choices(['first', 'last']))
  .option('--align <bytes>', 'the alignment of an indexed GDF', wholeNumber)
  .addOption(new Option('--delete-missing', 'delete the entries that the folder lacks').conflicts('format'))
  .option('--exclude <pattern>', 'leave out the folder’s files that match; can be repeated', collect)
  .addOption(
    new Option('--delete <pattern>', 'delete the entries that match; can be repeated')
      .argParser(collect)
      .conflicts('format'),
  )
  .addOption(
    new Option('--only-changes', 'write a patch archive that holds only the changes').conflicts('format'),
  )
  .option('--compact', 'reclaim dead space')
  .option('--shrink', 'make it as small as it gets without losing anything')
  .option('--force', 'overwrite a file that is not an earlier output')
  .option('--as-is', 'store pictures as they are, instead of converting X.png to X.blp')
  .option('--with <archive>', 'one of the game’s archives, to look things up in; can be repeated', collect)
  .addOption(paletteOption)
  .addOption(
    new Option('--strings <csv>', 'apply the translations of this CSV to the base').conflicts('format'),
  )
  .option('--encoding <name>', 'that CSV’s encoding where it is not UTF-8, such as gbk or windows-1251')
  .addOption(listfileOption)
  .hook('preAction', (command) => {
    const { input, strings, deleteMissing, encoding, mod, prefer, base, shrink, compact, exclude } =
      command.opts();
    if (prefer && !mod) command.error('error: --prefer applies only to the conflicts of --mod');
    if (encoding !== undefined && !strings)
      command.error('error: --encoding applies only to the CSV of --strings');
    if (
      input === undefined &&
      (!(strings || mod || command.opts().delete || ((shrink || compact) && base)) ||
        deleteMissing ||
        exclude)
    )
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

printingCommand('strings', async () => (await import('./commands/strings')).strings)
  .description('print the texts that a player sees, as CSV for pack --strings')
  .option('--unsure', 'also list the texts that may be logic')
  .option('--every-place', 'give a repeated text a row for each place')
  .addOption(listfileOption);

printingCommand('verify', async () => (await import('./commands/verify')).verify)
  .description('check every entry’s size and checksums, and the archive’s signatures')
  .option('--against <path>', 'also compare with an extraction, its zip, or a manifest')
  .option('--json', 'print the results as JSON')
  .addOption(filterOption)
  .addOption(listfileOption);

printingCommand('check', async () => (await import('./commands/check')).check)
  .description('look for what would stop the game or lose an edit')
  .option('--base <original>', 'give only what this archive does not have too')
  .option(
    '--with <archive>',
    'an archive, script or table of the game, to look things up in; can be repeated',
    collect,
  )
  .option('--json', 'print the findings as JSON')
  .addOption(listfileOption);

for (const command of program.commands) {
  const examples = EXAMPLES[command.name()].map((line) => `  reliquary ${line}`);
  command.addHelpText('after', ['', 'Example:', ...examples].join('\n'));
  // Commander would keep the last value, and drop the others without a word.
  for (const option of command.options.filter(
    (each) => each.required && !each.variadic && each.parseArg !== collect,
  )) {
    let times = 0;
    command.on(`option:${option.name()}`, () => {
      if (++times > 1) command.error(`error: option '${option.flags}' can be given only once`);
    });
  }
}

async function run([first = '-']: string[]): Promise<unknown> {
  const [meant] =
    Object.entries(CALLED_ELSEWHERE).find(
      ([name, names]) => [name, ...names].includes(first.toLowerCase()) && name !== first,
    ) ?? [];
  if (meant) program.error(`error: unknown command '${first}'\n(Did you mean ${meant}?)`);
  if (/^[^-].*[.\\/]/.test(first))
    program.error(
      `error: unknown command '${first}'\n(A command comes first, as in: reliquary list ${first})`,
    );
  // With an action of its own, the program would take an unknown command for an argument.
  if (first.startsWith('-'))
    program.action(async (options) => (await import('./commands/serve')).serve(options));
  return program.parseAsync();
}

useNode();
watchOutput();
run(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode ||= error.exitCode;
  else failWith(describeError(error));
});
