#!/usr/bin/env node
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { MOST_SCRUTINY, MOST_STAGES } from '../core/run/limits';
import { isBadInput, UsageError } from '../library/errors';
import { atMost, natural, position } from './arguments';
import { printCheck } from './check';
import { printEvaluation } from './evaluate';
import { printList } from './list';
import { printMarks } from './mark';
import { print } from './output';
import { printRelation } from './relate';
import { printRun } from './run';
import { printProof } from './show';
import { printSweep } from './sweep';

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
      throw new UsageError(
        `There is no command “${command}”. Use list, show, run, sweep, eval, check, mark or relate.`,
      );
    await (await import('./serve')).serve(dirname(dirname(fileURLToPath(import.meta.url))), options);
  });

program.command('list').description('list the entries').option('--json', 'print JSON').action(printList);

program
  .command('show')
  .description('print an entry’s whole proof')
  .argument('<id>')
  .option('--json', 'print JSON')
  .action(printProof);

const collected = (value: string, all: string[] = []) => [...all, value];

/** A command that takes a scenario. */
const running = (name: string, description: string) =>
  program
    .command(name)
    .description(description)
    .argument(
      '<scenario>',
      "an entry's id, a permalink, a scenario file (.json) or an entry of your own (.js)",
    )
    .option('--preset <NAME>', 'start from this preset')
    .option('--text <TEXT>', 'replace the text, as in "3, 1, #, 4"')
    .option('--set <KEY=VALUE>', 'change a parameter; KEY=@FILE reads the value from a file', collected)
    .option('--stages <N>', 'how many stages to run', atMost(MOST_STAGES))
    .option('--scrutiny <N>', "multiply the judge's budgets", atMost(MOST_SCRUTINY));

running('run', 'run a scenario')
  .option('--versus <SCENARIO>', 'run a second scenario, and report the first differences')
  .option('--json', 'print the trace as JSON')
  .option('--summary', 'leave the per-stage lists out of the JSON')
  .addOption(new Option('--csv', 'print a row for each step').conflicts(['json', 'summary']))
  .addOption(new Option('--svg', 'print a chart as SVG').conflicts(['json', 'summary', 'csv']))
  .addOption(new Option('--tikz', 'print a chart as TikZ').conflicts(['json', 'summary', 'csv', 'svg']))
  .option('--chart <CHART>', "the chart's number, from 1, or its title")
  .option('--at <STAGE[.LINE]>', 'the step to draw', position)
  .action(printRun);

running('sweep', 'run a scenario for each seed and each varied value, on all cores')
  .option('--seeds <A..B>', 'the seeds that replace those of the generated text')
  .option(
    '--vary <KEY=VALUE>',
    'add a value for a key; KEY=@FILE adds its program, or each of its lines',
    collected,
  )
  .option(
    '--jobs <N>',
    'how many threads to use; by default one for each core',
    atMost(Number.MAX_SAFE_INTEGER),
  )
  .option('--json', 'print the rows as JSON')
  .addOption(new Option('--csv', 'print the rows as CSV').conflicts('json'))
  .addOption(new Option('--svg', 'print a distribution as SVG').conflicts(['json', 'csv']))
  .addOption(new Option('--tikz', 'print a distribution as TikZ').conflicts(['json', 'csv', 'svg']))
  .option('--chart <CHART>', '1 for mind changes, 2 for the last change; 3 and 4 are cumulative')
  .action(printSweep);

program
  .command('eval')
  .description('call main(x) of a program in the Python subset')
  .argument('<file.py>')
  .requiredOption('--input <N>', 'the argument x', natural)
  .option('--steps <S>', 'the step budget', atMost(Number.MAX_SAFE_INTEGER), 1e9)
  .option('--json', 'print JSON')
  .action(printEvaluation);

program
  .command('check')
  .description(
    'check an answer to an exercise, with exit status 1 if it does not pass; or list the exercises',
  )
  .argument('[exercise]', 'its id')
  .argument('[answer]', 'as it is typed in the app, or @FILE')
  .option('--json', 'print JSON')
  .action(printCheck);

program
  .command('mark')
  .description('mark submissions to a homework')
  .argument('<homework>', 'its file or link, or a scenario of the workbench')
  .argument('<submissions...>', 'Python files, files that students handed in, or folders of them')
  .option('--jobs <N>', 'how many to mark at once; by default, one for each core', atMost(256))
  .option('--json', 'print JSON')
  .addOption(new Option('--csv', 'print CSV').conflicts('json'))
  .action(printMarks);

program
  .command('relate')
  .description('say whether one criterion is included in another, and why')
  .argument('<domain>', 'languages, functions, approximation or measures')
  .argument('<first>')
  .argument('<second>')
  .option('--json', 'print JSON')
  .action(printRelation);

// Only now, since commands inherit it: an unknown command gets a message of its own.
program.allowExcessArguments();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (isBadInput(error)) {
    console.error(`limitlab: ${error.message}`);
    process.exitCode = 2;
  } else throw error;
}
