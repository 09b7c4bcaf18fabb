// The three learners on a text of the user's choice.
import { timeline, type Run } from '../../../kit/charts';
import { target, TEXT_ENDS, textSource, type Parameter, type TextPlan } from '../../../kit/entry';
import { among, recurs, type Term, type Work } from '../../../kit/mathematics';
import { InputError } from '../../../kit/parsing';
import { CONFIDENT, ESSENTIALLY_CONSISTENT, EX, PARTIAL } from '../../../kit/verdicts';
import type { Background, TextSource } from '../../../kit/verdicts';
import { plural, tex } from '../../../kit/words';
import { Construction } from './construction';
import { Learners } from './learners';
import { proof } from './proof';

/** The trunk, or the branch with that number. */
type Built = 'trunk' | number;

export const isBuilt = (chosen: Built | Term): chosen is Built => typeof chosen !== 'object';

export function builtOrWritten(): Parameter<Built | Term> {
  const written = target('function');
  return {
    ...written,
    help: `\`trunk\` and \`branch 2\` are built against $N$, whose index is the first after the shelf. Or give a function. ${written.help}`,
    options: ['trunk', 'branch 0', 'branch 2', '1, (0)*'].map((name) => ({ name })),
    parse(source) {
      if (/^\s*trunk\s*$/i.test(source)) return 'trunk';
      if (!/^\s*branch\b/i.test(source)) return written.parse(source);
      const [, k] = /^\s*branch\s+(\d{1,6})\s*$/i.exec(source) ?? [];
      if (k === undefined) throw new InputError('Number the branch, as in “branch 2”.', 0, source.length);
      return Number(k);
    },
    gloss: (chosen) => (isBuilt(chosen) ? 'what the construction builds' : written.gloss!(chosen)),
  };
}

function* readText(run: Run, learners: Learners, source: TextSource): Work<string> {
  run.check(learners.ofUnion, source, [CONFIDENT], { of: 'union', waits: learners.waits });
  run.check(learners.ofUnion, source, [PARTIAL], { of: 'union' });
  run.check(learners.ofTrunks, source, [EX], { of: 'C₁' });
  run.check(learners.ofBranches, source, [EX], { of: 'C₂' });
  for (const nextDatum = run.read(source); ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    if (yield* learners.read(datum)) run.flag();
  }
}

/** The learners of the union and of the class that the function belongs to, if it goes on for ever. */
function watchBuilt(run: Run, learners: Learners, built: Built, index: number): void {
  const standard = { reading: 'function', target: run.machine.peek(index) } as const;
  const waits: Background['waits'] = (look) => {
    const k = learners.growthsAt(look.step);
    return built !== 'trunk' && k < built
      ? { text: tex`The simulation has come to $\sigma_{${k}}$, and not yet to $\sigma_{${built}}$.` }
      : learners.waits(look);
  };
  const [outputs, of] = built === 'trunk' ? [learners.ofTrunks, 'C₁'] : [learners.ofBranches, 'C₂'];
  run.check(learners.ofUnion, standard, [CONFIDENT, PARTIAL], { of: 'union', waits });
  run.check(outputs, standard, [EX, ESSENTIALLY_CONSISTENT], { of, waits });
}

/** A copy of the construction makes the text. While it has no next value, stages pass without a datum. */
function* readBuilt(run: Run, learners: Learners, built: Built, e: number): Work<string> {
  const maker = new Construction(run, e);
  const name = built === 'trunk' ? 'The trunk' : `Branch $${built}$`;
  const chosen = () => (built === 'trunk' ? maker.trunk : maker.k === built ? maker.branch : undefined);
  for (let x = 0, waited = 0; ; yield run.endStage()) {
    if (chosen()?.at(x) === undefined) {
      const stage = yield* maker.next();
      if (stage.is === 'fault') throw stage.fault;
    }
    if (built !== 'trunk' && maker.k > built)
      return `The trunk has left branch $${built}$, which is therefore in neither class.`;
    const datum = chosen()?.at(x) as number | undefined;
    if (datum === undefined) {
      const [place, stages] = [x, ++waited];
      if (!recurs(run.stage + 1, among(learners.ofUnion.outputs.xs)))
        run.find(
          'text',
          'searching',
          () =>
            `${name} has had no value at $${place}$ for ${plural(stages, 'stage')}. If it never has, it is in neither class.`,
        );
      yield run.at(proof.awaited, x);
      continue;
    }
    if (x === 0) watchBuilt(run, learners, built, chosen()!.index);
    run.withdraw('text');
    run.tape.push(datum);
    [x, waited] = [x + 1, 0];
    if (yield* learners.read(datum)) run.flag();
  }
}

/** `e` is the index of N. */
export function reader(
  run: Run,
  e: number,
  { target: chosen, text }: { target: Built | Term; text: TextPlan },
) {
  const learners = new Learners(run);
  run.show(learners.chart(), {
    title: 'The confident learner’s guesses',
    caption: 'On any text, just one level line goes on.',
    view: timeline(learners.ofUnion),
  });
  return isBuilt(chosen) && text.kind === 'generated'
    ? readBuilt(run, learners, chosen, e)
    : readText(run, learners, textSource('function', text, chosen as Term));
}
