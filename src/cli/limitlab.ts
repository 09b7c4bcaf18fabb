#!/usr/bin/env node
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { allEntries } from '../catalog/all';
import { MOST_SCRUTINY, MOST_STAGES } from '../core/run/limits';
import { Refusal } from '../core/run/scenario';
import { Unreadable } from '../state/formats';
import { atMost, natural, UsageError } from './arguments';
import { check } from './check';
import { evaluate } from './evaluate';
import { print, printLine } from './output';
import { relate } from './relate';
import { run } from './run';

async function list({ json }: { json?: boolean }): Promise<void> {
  const rows = (await allEntries()).map(({ id, entry: { title, kind, sources, presets } }) => ({
    id,
    title,
    kind,
    sources,
    presets: presets.map(({ name }) => name),
  }));
  const width = Math.max(...rows.map(({ id }) => id.length));
  printLine(
    json
      ? JSON.stringify(rows)
      : rows.map(({ id, kind, title }) => `${id.padEnd(width)}  ${kind.padEnd(14)}  ${title}`).join('\n'),
  );
}

const program = new Command('limitlab')
  .description(
    'Run the constructions of learning in the limit. Without a command, serve the app on loopback.',
  )
  .version(version)
  .exitOverride()
  .configureOutput({ writeOut: print })
  .enablePositionalOptions()
  .option('--port <N>', 'the port to serve on; 0 picks a free one', atMost(65_535), 4747)
  .option('--open', 'open the app in a browser')
  .action(async (options, { args: [command] }: Command) => {
    if (command)
      throw new UsageError(`There is no command “${command}”. Use list, run, eval, check or relate.`);
    await (await import('./serve')).serve(dirname(dirname(fileURLToPath(import.meta.url))), options);
  });

program.command('list').description('list the entries').option('--json', 'print JSON').action(list);

program
  .command('run')
  .description('run a scenario')
  .argument('<scenario>', "an entry's id, a permalink or a scenario file (.json)")
  .option('--preset <NAME>', 'start from this preset')
  .option('--text <TEXT>', 'replace the text, as in "3, 1, #, 4"')
  .option(
    '--set <KEY=VALUE>',
    'change a parameter; KEY=@FILE reads the value from a file',
    (value, all: string[] = []) => [...all, value],
  )
  .option('--stages <N>', 'how many stages to run', atMost(MOST_STAGES))
  .option('--scrutiny <N>', "multiply the judge's budgets", atMost(MOST_SCRUTINY))
  .option('--versus <SCENARIO>', 'run a second scenario, and report the first differences')
  .option('--json', 'print the trace as JSON')
  .option('--summary', 'leave the per-stage lists out of the JSON')
  .addOption(new Option('--csv', 'print a row for each step').conflicts(['json', 'summary']))
  .action(run);

program
  .command('eval')
  .description('call main(x) of a program in the Python subset')
  .argument('<file.py>')
  .requiredOption('--input <N>', 'the argument x', natural)
  .option('--steps <S>', 'the step budget', atMost(Number.MAX_SAFE_INTEGER), 1e9)
  .option('--json', 'print JSON')
  .action(evaluate);

program
  .command('check')
  .description(
    'check an answer to an exercise, with exit status 1 if it does not pass; or list the exercises',
  )
  .argument('[exercise]', 'its id')
  .argument('[answer]', 'as it is typed in the app, or @FILE')
  .option('--json', 'print JSON')
  .action(check);

program
  .command('relate')
  .description('say whether one criterion is included in another, and why')
  .argument('<domain>', 'languages, functions, approximation or measures')
  .argument('<first>')
  .argument('<second>')
  .option('--json', 'print JSON')
  .action(relate);

// Only now, since commands inherit it: an unknown command gets a message of its own.
program.allowExcessArguments();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof UsageError || error instanceof Refusal || error instanceof Unreadable) {
    console.error(`limitlab: ${error.message}`);
    process.exitCode = 2;
  } else throw error;
}
