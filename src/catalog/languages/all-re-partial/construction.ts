import { above, Conjectures, counts, Variable, type Run } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { periodicSet, PeriodicSet, type Term, type Work } from '../../../kit/mathematics';
import { exactTarget, PARTIAL } from '../../../kit/verdicts';
import { Followers } from '../friedberg-numbering/followers';
import { agreements, leading, type Standing } from './agreement-view';
import { QuotaMind } from './learner';
import { proof } from './proof';
import { SetRows } from './set-rows';

export interface Values {
  target: Term;
  text: TextPlan;
  indices: 'r.e.' | 'co-r.e.';
  order: 'in turn' | 'earliest first';
}

/** The set that a correct conjecture lists: the target, or its complement where that is known. */
export function soughtSet({ target, text, indices }: Values): Term | undefined {
  const source = textSource('set', text, target);
  if (indices === 'r.e.') return source.target;
  const exact = exactTarget(source);
  return exact instanceof PeriodicSet ? periodicSet(exact.complement()) : undefined;
}

export function* construct(run: Run, values: Values): Work<string> {
  const nextDatum = run.read(textSource('set', values.text, values.target));
  const [outputs, followers] = [new Conjectures(run), new Followers(run, 'sets')];
  const standings = new Variable<Standing>(run);
  const complement = values.indices === 'co-r.e.';
  const order = values.order === 'in turn' ? 'fair' : 'earliest';
  const mind = new QuotaMind(run.machine, { complement, order }, outputs);
  run.show(
    {
      title: 'Agreement earns outputs',
      caption: `Above, each row ${complement ? 'read as its complement ' : ''}agrees with the data up to its red box, at n. Below, each count chases its quota.`,
      view: above(
        ['', agreements(standings, mind.content, 'sets', 20), 4],
        ['', counts(outputs, { most: 6 }), 5],
      ),
    },
    {
      title: 'The numbering’s followers',
      caption: 'Only the first program for each set keeps a follower.',
      view: followers.tiles(4),
    },
  );
  const standard = { reading: 'set', target: soughtSet(values), unread: complement } as const;
  const { assess, waits } = new SetRows(run.machine, followers, outputs, standard);
  run.check(outputs, standard, [PARTIAL], { assess, waits });

  for (; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    const stage = yield* mind.build();
    const candidates = mind.compare(stage, datum);
    followers.show(stage.lanes);
    standings.set({ seen: mind.content.size, candidates: leading(candidates, 6) });
    yield run.at(proof.build, datum, stage.rows, stage.lanes.filter(({ release }) => release).length);

    const risen = mind.raise(candidates);
    const [best] = leading(risen, 1);
    if (best) yield run.at(proof.raise, best.row.index, best.length, risen.length - 1);

    const { index, idle } = mind.serve();
    const [count, quota] = [mind.scheduler.count(index), mind.scheduler.quota(index)];
    outputs.add(index, idle);
    if (!idle && (count === 1 || (count === quota && quota < run.stage))) run.flag();
    yield run.at(proof.serve, index, count, quota, idle);
  }
}
