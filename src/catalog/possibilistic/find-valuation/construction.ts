import { Curves, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { decimal, gridStep, ONE, truncated, type Degree } from '../lib/degrees';
import type { Clause } from '../lib/horn';
import { follow } from '../lib/learning';
import { QueryLog } from '../lib/queries';
import type { Target } from '../lib/target';
import type { Teacher } from '../lib/teachers';
import { excuseOf } from '../lib/user-teacher';
import { Zoom } from '../lib/zoom';
import { bisection, mostHalvings } from './bisection';
import { proof } from './proof';

export function* construct(
  run: Run,
  target: Target,
  teacher: Teacher,
  clause: Clause,
  digits: number,
): Work<string> {
  const log = new QueryLog(run, teacher, target.signature);
  const [zoom, ends] = [new Zoom(run), new Curves(run, 'bracket')];
  run.show(
    {
      title: 'The bracket, enlarged after each answer',
      caption: 'Each line is the blue part of the one above, drawn at full width.',
      view: zoom.view,
    },
    {
      title: 'The bracket at true scale',
      caption: 'Its two ends close in on the valuation.',
      view: ends.view({
        x: { label: 'query', to: mostHalvings(digits) },
        y: { label: 'degree', fractional: true },
      }),
    },
    log.chart(),
  );
  const step = gridStep(digits);
  const note = (low: Degree, high: Degree) => {
    ends.add('high', high / ONE, log.mq);
    ends.add('low', low / ONE, log.mq);
  };
  ends.declare('high', { label: 'high', ink: 'bad', stroke: 'step' });
  ends.declare('low', { label: 'low', ink: 'good', stroke: 'step' });
  note(0, ONE);
  zoom.set(0, { low: '0', high: '1' });

  const found = yield* follow(bisection(log, clause, digits), function* ({ low, high, middle, held }) {
    const place = (degree: Degree) => (degree - low) / (high - low);
    const bracket = { low: decimal(low), high: decimal(high) };
    if (held === undefined) {
      zoom.set(run.stage, { ...bracket, probe: { at: place(middle), label: `${decimal(middle)}?` } });
      return yield run.at(proof.ask, (high - low) / step + 1, middle);
    }

    const [from, to] = held ? [middle, high] : [low, middle - step];
    const label = `${decimal(middle)}? ${held ? 'yes' : 'no'}`;
    zoom.set(run.stage, {
      ...bracket,
      probe: { at: place(middle), label, held },
      kept: [place(from), place(to)],
    });
    if (from < to) zoom.set(run.stage + 1, { low: decimal(from), high: decimal(to) });
    note(from, to);
    run.flag();
    yield run.at(held ? proof.yes : proof.no, from, to);
    yield run.endStage();
  });

  const exact = target.val(clause);
  const agrees = found === truncated(exact, digits);
  const excuse = agrees ? undefined : excuseOf(teacher);
  run.find(
    'valuation',
    agrees ? 'exact' : 'refuted',
    `Bisection gives $${decimal(found)}$. The theory in the set-up gives $${decimal(exact)}$, which rounds down to $${decimal(truncated(exact, digits))}$.${excuse ? ` ${excuse}` : ''}`,
  );
  run.find(
    'queries',
    log.mq <= mostHalvings(digits) ? 'exact' : 'refuted',
    `${log.mq} MQ of at most ${mostHalvings(digits)}.`,
  );
  run.flag();
  yield run.at(proof.result, found, digits);
  yield run.endStage();
  return `One grid point is left, after ${plural(log.mq, 'query', 'queries')}.`;
}
