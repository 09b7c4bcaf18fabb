// Finds what a run shows of each part of its proof.
import { grouped } from '../notation';
import { countWhile, upTo } from '../numbers';
import { CONCLUSION, passagesOf } from './argument';
import type { Exhibit, Moment, Observed } from './argument';
import type { Entry } from './entry';
import { pointOf } from './point';
import { learnersOf } from './report';
import { Session } from './session';

/** Evidence is drawn from so many stages, and says so in a longer run. */
const EVIDENCE_STAGES = 5000;

/** The steps that the walk takes one by one, and the notable events at which it stops after them. */
const [OPENING_STEPS, WALKED_EVENTS] = [4, 2];

const observations = new WeakMap<Session, Observed>();

export function observe(session: Session): Observed {
  const { run, entry, values } = session;
  const momentOf = (step: number): Moment => ({ step, stage: run.stageOf(step) });
  const end = momentOf(run.firstStep(Math.min(session.goal, EVIDENCE_STAGES)) - 1);
  const known = observations.get(session);
  if (known?.end.step === end.step) return known;
  const steps = new Map<string, Moment[]>();
  let point: Moment | undefined;
  const look = (step = end.step) => session.look(step);
  const seen: Observed = {
    run,
    values,
    source: run.source,
    end,
    get point() {
      point ??= momentOf(
        Math.min(
          end.step,
          run.stepAt({ stage: session.isEdited ? pointOf(session) : session.preset.pointAt }),
        ),
      );
      return point;
    },
    steps(name) {
      if (!steps.has(name)) {
        const taken = upTo(end.step + 1).filter((step) => run.lineOf(step) === entry.proof[name]);
        steps.set(
          name,
          taken.map((step) => ({ ...run.fieldsAt(step), ...momentOf(step) })),
        );
      }
      return steps.get(name)!;
    },
    outputs: (by = 'conjectures') => learnersOf(session).find(({ key }) => key === by),
    look,
    finding: (title, step) => run.findings(look(step), 'all').find((finding) => finding.title === title),
  };
  observations.set(session, seen);
  return seen;
}

/** What the run shows of a passage, or of a line of the construction. Undefined if it does not show it. */
export function exhibitOf(session: Session, id: string): (Exhibit & { step: number }) | undefined {
  const { run, entry } = session;
  const seen = observe(session);
  if (seen.end.step < 0) return undefined;
  if (Object.hasOwn(entry.proof, id)) {
    const [first] = seen.steps(id);
    return first && { step: first.step };
  }
  const { evidence } = passagesOf(entry.argument!)[id];
  const found = evidence ? evidence(seen as never) : {};
  if (!found) return undefined;
  const isCut = found.text && run.stage > EVIDENCE_STAGES;
  return {
    ...found,
    step: found.step ?? (id === CONCLUSION ? seen.end : seen.point).step,
    ...(isCut && { text: `${found.text} (From the first ${grouped(EVIDENCE_STAGES)} stages.)` }),
  };
}

/** The first preset that shows it. */
export const presetShowing = (entry: Entry, id: string): string | undefined =>
  entry.presets.find(({ name }) => exhibitOf(new Session(entry, { preset: name }).finish(), id))?.name;

/** The way of one key through a construction that never ends. */
export interface Walk {
  /** In order: its opening, the first step of each line, a few events, and its point. */
  steps: number[];
  /** The lines that this run never takes. */
  untaken: string[];
}

export function walkOf(session: Session): Walk {
  const { run, entry } = session;
  const { steps, end, point } = observe(session);
  const firsts = Object.keys(entry.proof).map((key) => ({ key, step: steps(key)[0]?.step }));
  const events = countWhile(run.notables.length, (i) => run.notables.at(i) < point.step);
  const stops = [
    ...upTo(OPENING_STEPS),
    ...firsts.flatMap(({ step }) => step ?? []),
    ...upTo(Math.min(events, WALKED_EVENTS)).map((i) =>
      run.notables.at(Math.floor(((i + 1) * events) / (WALKED_EVENTS + 1))),
    ),
    point.step,
  ];
  return {
    steps: [...new Set(stops)].filter((step) => step >= 0 && step <= end.step).sort((a, b) => a - b),
    untaken: firsts.filter(({ step }) => step === undefined).map(({ key }) => key),
  };
}
