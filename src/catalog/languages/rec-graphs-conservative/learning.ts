import { above, Conjectures, counts, outputLanes, Variable, type Run } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import type { Term, Work } from '../../../kit/mathematics';
import { CONSERVATIVE, PARTIAL } from '../../../kit/verdicts';
import { agreements, leading, type Standing } from '../all-re-partial/agreement-view';
import { Followers } from '../friedberg-numbering/followers';
import { GraphRows } from './graph-rows';
import { GraphMind, graphOf, PrintedMind } from './learner';
import { proof } from './proof';

/** The positive half. The target is the last program of the shelf. */
export function* learn(run: Run, target: Term, text: TextPlan, asPrinted: boolean): Work<string> {
  const { machine } = run;
  const source = textSource('set', text, graphOf(machine.shelfSize - 1));
  const nextDatum = run.read(source);
  const [outputs, followers] = [new Conjectures(run), new Followers(run, 'graphs')];
  const standings = new Variable<Standing>(run);
  const mind = new GraphMind(machine, asPrinted ? undefined : outputs);
  const printed = asPrinted ? new PrintedMind(machine) : undefined;
  run.tape.label = 'pairs';
  run.tape.arity = 2;
  run.show(
    {
      title: 'Functions against the data',
      caption: 'Above, the values of each ψ, tinted while they match the data. Below, the outputs.',
      view: above(
        ['', agreements(standings, mind.content, 'graphs', 14), 4],
        ['', (asPrinted ? outputLanes : counts)(outputs, { most: 5 }), 5],
      ),
    },
    {
      title: 'The numbering’s followers',
      caption: 'Only the first program for each function keeps one.',
      view: followers.tiles(4),
    },
  );
  const rows = new GraphRows(run, followers, outputs, target);
  const { assess, covers, inClass, total, waits } = rows;
  if (text.kind === 'typed')
    run.check(outputs, source, [PARTIAL], { inClass: source.target ? false : undefined });
  else if (asPrinted) run.check(outputs, source, [PARTIAL], { assess, inClass, assumes: [total] });
  else
    run.check(outputs, source, [CONSERVATIVE, PARTIAL], {
      assess,
      covers,
      inClass,
      assumes: [total],
      waits,
    });

  for (let previous; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    const { stage, candidates } = yield* mind.read(datum);
    followers.show(stage.lanes);
    rows.record(mind.gap);
    standings.set({ seen: mind.content.size, candidates: leading(candidates, 5) });
    yield run.at(proof.read, datum);

    if (printed) {
      const { index, fits } = yield* printed.read(datum);
      outputs.add(index);
      if (index !== previous) run.flag();
      previous = index;
      yield run.at(proof.output, index, fits ? 'fits' : 'fallback');
    } else {
      const { index, idle } = mind.scheduler.serve();
      outputs.add(index, idle);
      if (!idle && mind.scheduler.count(index) === 1) run.flag();
      yield run.at(proof.output, index, idle ? 'idle' : 'owed');
    }
  }
}
