import { signatureOf } from '../machine/signature';
import { grouped, shortened } from '../notation';
import { upTo } from '../numbers';
import { asPlainText, plain } from '../trace/rich-text';
import type { Position } from '../trace/trace';
import type { GridView, Paint, View } from '../trace/views';
import { frameOf } from './frame';
import type { Frame } from './frame';
import { learnersOf, reportOf } from './report';
import type { Session } from './session';

const SIDES = ['A', 'B'];
const ROWS = 9;

export interface Difference {
  /** What differs first: a datum, a conjecture, a step of the proof, or where the runs end. */
  what: 'datum' | 'conjecture' | 'step' | 'ending';
  stage: number;
  /** Plain text, for each of the two runs. */
  shown: string[];
}

interface Sample {
  identity: string;
  shown: () => string;
}

const NOTHING: Sample = { identity: '', shown: () => 'nothing' };

/** What a run did in one stage, in a form that does not depend on its index numbers. */
const SAMPLERS: Record<'datum' | 'conjecture' | 'step', (session: Session, stage: number) => Sample> = {
  datum({ run }, stage) {
    const [datum] = run.tape.tail(run.stepAt({ stage }), 1);
    return datum === undefined
      ? NOTHING
      : {
          identity: `${run.tape.lengthAt(run.stepAt({ stage }))} ${datum}`,
          shown: () => run.tape.name(datum),
        };
  },
  conjecture(session, stage) {
    const [{ machine }, [learner]] = [session.run, learnersOf(session)];
    const row = (learner?.outputs.xs.countUpTo(stage) ?? 0) - 1;
    if (row < 0) return NOTHING;
    return {
      identity: signatureOf(machine, learner.indexAt(row)),
      shown: () => machine.name(learner.indexAt(row)),
    };
  },
  step({ run }, stage) {
    const sentences = upTo(Math.min(200, run.firstStep(stage + 1) - run.firstStep(stage))).map((i) =>
      run.sentence(run.firstStep(stage) + i),
    );
    return {
      identity: sentences.map((text) => asPlainText(text, (e) => signatureOf(run.machine, e))).join(),
      shown: () => '',
    };
  },
};

/** Two runs on one cursor. The cursor is the first run's, and the second is shown at the same stage. */
export class Comparison {
  private readonly found: Difference[] = [];
  /** How many stages have been compared. */
  private compared = 0;

  constructor(readonly sessions: readonly [Session, Session]) {}

  /** Whether the second run, or the comparing, has yet to catch up with the first run. */
  get unfinished(): boolean {
    const [first, second] = this.sessions;
    second.goal = first.goal;
    return second.state === 'running' || this.compared < Math.min(first.run.stage, second.run.stage);
  }

  get differences(): Difference[] {
    const [shorter, longer] = this.sessions.toSorted((a, b) => a.run.stage - b.run.stage);
    if (shorter.run.stage === longer.run.stage || shorter.state === 'running' || shorter.state === 'paused')
      return this.found;
    const shown = this.sessions.map((session) =>
      session === shorter ? `it stops (${session.note.replace(/\.$/, '')})` : 'it goes on',
    );
    return [...this.found, { what: 'ending', stage: shorter.run.stage, shown }];
  }

  /** The stages that are complete in each run that is still going. */
  get complete(): number {
    const going = this.sessions.filter(({ state }) => state === 'running');
    return Math.min(this.sessions[0].goal, this.sessions[0].run.stage, ...going.map(({ run }) => run.stage));
  }

  reached(stage: number): boolean {
    return this.compared > stage;
  }

  work(deadline = Infinity): void {
    const [first, second] = this.sessions;
    second.work(20_000, 100, deadline);
    const end = Math.min(this.compared + 100, first.run.stage, second.run.stage);
    while (this.compared < end) this.compare(this.compared++);
  }

  report(summary = false) {
    return { versus: reportOf(this.sessions[1], summary), differences: this.differences };
  }

  /** The first run's frame, with the second's charts beside its own and the differences among its findings. */
  widen(frame: Frame): Frame {
    const [first, second] = this.sessions;
    const { stage } = frame.position;
    // While a step is hidden, the second run must not show its own answer either.
    const shown = frame.veiled ? stage - 1 : stage;
    const other = frameOf(
      second,
      frame.veiled ? second.run.firstStep(stage) - 1 : second.run.stepAt(frame.position),
    );
    const ours = new Map(
      Object.entries(frame.mentions).map(([e, { tone }]) => [
        signatureOf(first.look().observer.machine, Number(e)),
        { tone, index: Number(e) },
      ]),
    );
    // A hypothesis of the second run takes the colour and number of its twin. Without one it cannot be inspected.
    const adopted = ({ tone, index }: Paint): Paint =>
      ours.get(signatureOf(second.look().observer.machine, index!)) ?? { tone };
    const repainted = (view: View): View =>
      JSON.parse(JSON.stringify(view, finite), (_, value) =>
        value?.tone && value.index !== undefined ? adopted(value) : value,
      );
    const ended = other.position.stage < shown ? `, which stops at stage ${other.position.stage}` : '';
    const charts = frame.charts.map((chart, i) => {
      const twin = other.charts[i] ?? other.charts[0];
      const parts = [
        { title: 'A', weight: 1, view: chart.view },
        ...(twin
          ? [
              {
                title: `B${twin.title === chart.title ? '' : `: ${twin.title}`}${ended}`,
                weight: 1,
                view: repainted(twin.view),
              },
            ]
          : []),
      ];
      return { ...chart, view: { kind: 'stack' as const, across: true, parts } };
    });
    const released = this.sessions[0].run.charts.filter(({ gained }) => !gained).length;
    const said = asPlainText(other.sentence, (e) => other.mentions[e].name)
      .split(/(\$[^$]+\$)/)
      .map((part, i) => (i % 2 ? part : plain(part)));
    return {
      ...frame,
      charts: [
        ...charts.slice(0, released),
        {
          title: 'Stage by stage',
          caption:
            'Conjectures are compared as programs, whatever their numbers. The first difference is filled.',
          view: this.table(shown),
        },
        ...charts.slice(released),
      ],
      secondTape: other.tape,
      secondConsole: other.console,
      findings: [
        ...this.findings(frame.veiled ? shown : Infinity),
        ...(ended || frame.veiled || said.join('') === ''
          ? []
          : [{ title: 'in B', status: 'exact' as const, text: said.join('') }]),
        ...frame.findings,
      ],
      progress: {
        ...frame.progress,
        state: frame.progress.state === 'paused' && this.unfinished ? 'running' : frame.progress.state,
        ...(frame.progress.state === 'paused' &&
          second.state === 'searching' && { state: second.state, message: `In run B. ${second.message}` }),
        complete: this.complete,
        faults: [...frame.progress.faults!, ...other.progress.faults!],
        marked: frame.veiled ? undefined : this.differences[0]?.stage,
      },
    };
  }

  private compare(stage: number): void {
    const found = (what: string) => this.found.some((difference) => difference.what === what);
    for (const what of ['datum', 'conjecture', 'step'] as const) {
      const sameProof = this.sessions[0].entry.proof === this.sessions[1].entry.proof;
      if (found(what) || (what === 'step' && (this.found.length > 0 || !sameProof))) continue;
      const samples = this.sessions.map((session) => SAMPLERS[what](session, stage));
      if (samples[0].identity !== samples[1].identity)
        this.found.push({ what, stage, shown: samples.map(({ shown }) => shown()) });
    }
  }

  private findings(last: number): Frame['findings'] {
    const differences = this.differences.filter(({ stage }) => stage <= last);
    if (differences.length === 0)
      return [
        {
          title: 'A and B',
          status: 'holds',
          text: `They do not differ in ${grouped(Math.min(this.compared, last + 1))} stages.`,
        },
      ];
    return differences.map(({ what, stage, shown }) => ({
      title: `first different ${what}`,
      status: 'exact',
      text:
        what === 'step'
          ? `At stage ${stage}.`
          : plain(
              shown[0] === shown[1]
                ? `Two programs that both go by “${shown[0]}”.`
                : `${shown[0]} in A, ${shown[1]} in B.`,
            ),
      witness: { stage } satisfies Position,
    }));
  }

  private table(now: number): GridView {
    const last = Math.min(now, this.compared - 1);
    const recent = upTo(Math.min(ROWS, last + 1)).map((i, _, all) => last - all.length + 1 + i);
    const stages = [
      ...new Set([...this.differences.map(({ stage }) => stage).filter((stage) => stage <= last), ...recent]),
    ].sort((a, b) => a - b);
    const topics = ['datum', 'conjecture'] as const;
    const cells = stages.flatMap((stage, row) =>
      topics.flatMap((what, k) => {
        const samples = this.sessions.map((session) => SAMPLERS[what](session, stage));
        const isFirst = this.differences.some(
          (difference) => difference.what === what && difference.stage === stage,
        );
        const differ = samples[0].identity !== samples[1].identity;
        const look = {
          paint: { tone: differ ? 'bad' : 'ink' },
          style: isFirst ? 'solid' : differ ? 'frame' : 'plain',
        } as const;
        return samples.map(({ shown }, side) => ({
          row,
          column: 2 * k + side,
          text: shortened(shown(), 30),
          ...look,
        }));
      }),
    );
    const columns = topics.flatMap((what) => SIDES.map((side) => ({ label: `${what} in ${side}` })));
    return {
      kind: 'grid',
      rowAxis: 'stage',
      rows: stages.map((stage) => ({ label: String(stage) })),
      columns,
      cells,
    };
  }
}

/** JSON has no infinity, and a chart draws the largest number in the same place. */
const finite = (_: string, value: unknown) =>
  typeof value === 'number' ? Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, value)) : value;
