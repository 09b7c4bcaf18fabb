import type { Conjectures } from '../channels/conjectures';
import { Console } from '../channels/console';
import { Tape } from '../channels/tape';
import { monitor } from '../judge/criteria';
import type { Criterion } from '../judge/criteria';
import type { Background } from '../judge/evidence';
import type { Standard } from '../judge/truth';
import type { Computation } from '../machine/computation';
import type { Behaviour, Machine, Term } from '../machine/term';
import { supplyOf } from '../texts/text';
import type { Supply, TextSource } from '../texts/text';
import type { Channel } from '../trace/channel';
import { History } from '../trace/history';
import { spoken } from '../trace/look';
import type { Look, Viewer, Words } from '../trace/look';
import { CHART_STEPS } from '../trace/observer';
import { Trace } from '../trace/trace';
import type { Line } from '../trace/trace';
import type { Finding, Monitor, Status } from './findings';
import type { Spot } from './spot';

export interface Chart {
  /** Plain text. Links name a chart by its place, so keep the order. */
  title: string;
  /** Plain text: how to read it. */
  caption: string;
  view: Viewer;
  /** Added, at the end, after the entry was released. A comparison's own chart then keeps its place before it. */
  gained?: boolean;
}

/** What the user must answer before the run can go on. The reply becomes a new line of the parameter `key`. */
export interface Question {
  key: string;
  /** Rich text. */
  text: string;
  choices: string[];
  /** If a reply may be typed: an example of one. */
  free?: string;
}

/** What charts and verdicts work with: the trace of a construction, and the machine that it computes in. */
export class Run extends Trace {
  declare readonly channels: Channel[];
  readonly tape = new Tape(this);
  readonly console = new Console(this, 'console');
  charts: Chart[] = [];
  /** Whether the tape shows a text of the user's, which can be continued by typing. */
  readsText = false;
  /** The text that it reads, or the last of several. */
  source: TextSource | undefined;
  /** How hypotheses are shown when their terms do not say. */
  reading: TextSource['reading'] = 'function';
  /** The index of each target whose text is made from the shelf. */
  readonly shelved = new Map<Term, number>();
  /** The steps that charts give φ_e(x). Raise it for hypotheses that are slow by nature: the judge's budgets follow. */
  chartSteps = CHART_STEPS;
  question: Question | undefined;
  /** The construction's own computation. */
  construction!: Computation;
  private readonly reports = new History<
    string,
    { status: Status; text: Words; witness: number; link?: Spot } | undefined
  >(this);
  /** The names of the criteria that the judge has been handed. */
  readonly criteria = new Set<string>();
  private readonly monitors: Monitor[] = [];

  constructor(
    readonly machine: Machine,
    readonly proof: Record<string, Line> = {},
  ) {
    super();
    machine.print = (text) => this.console.write(text);
  }

  /** The main chart, then up to three smaller ones. Call this before the first step. */
  show(...charts: Chart[]): void {
    this.charts = charts;
  }

  /** Makes the next step a notable event, at which "next event" stops. */
  flag(): void {
    const { notables } = this;
    if (notables.length === 0 || notables.at(notables.length - 1) < this.length) notables.push(this.stamp(1));
  }

  /** Makes the tape that of a text of the user's, and gives its data. */
  openText(source: TextSource): Supply {
    if (source.target && source.shelved !== undefined) this.shelved.set(source.target, source.shelved);
    this.readsText = true;
    this.tape.spelling = source.plan.spelling ?? this.tape.spelling;
    if (this.tape.spelling.labels) this.tape.label = 'informant';
    this.source = source;
    this.reading = source.reading;
    return supplyOf(source, this.machine.scratch(), source.shelved);
  }

  /** For `Workspace.ownIndex`. */
  ownIndex(name: string, behaviour: Pick<Behaviour, 'about' | 'above' | 'reading'> = {}) {
    const own = this.machine.claimWritten(this.construction, name, { ...behaviour, name: () => name });
    this.featured.add(own.index);
    return own;
  }

  /** States something under a title, until it is replaced or withdrawn. A refutation links to this step, and stays. */
  find(title: string, status: Status, text: Words, link?: Spot): void {
    const before = this.reports.get(title);
    if (before?.status !== 'refuted' && (before?.status !== status || before.text !== text))
      this.reports.set(title, { status, text, witness: this.length, link });
  }

  /** Puts a question to the user. The construction should then end; it is run again with the reply. */
  ask(key: string, text: string, choices: string[] = [], free?: string): void {
    this.question = { key, text, choices, free };
  }

  withdraw(title: string): void {
    if ((this.reports.get(title)?.status ?? 'refuted') !== 'refuted') this.reports.set(title, undefined);
  }

  /** Has the judge hold a learner's outputs to criteria whenever a step is looked at. The monitors can be what another background `assumes`. */
  check(outputs: Conjectures, standard: Standard, criteria: Criterion[], background?: Background): Monitor[] {
    const monitors = criteria.map((criterion) => monitor(criterion, outputs, standard, background));
    this.monitors.push(...monitors);
    for (const { name } of criteria) this.criteria.add(name);
    return monitors;
  }

  watch(watcher: Monitor): void {
    this.monitors.push(watcher);
  }

  /** With `all`, also those that an entry shows in a chart, and not under it. */
  findings(look: Look, which: 'listed' | 'all' = 'listed'): Finding[] {
    const reported = this.reports.keys(look.step).flatMap((title) => {
      const report = this.reports.get(title, look.step);
      if (!report) return [];
      return [
        {
          title,
          status: report.status,
          link: report.link,
          text: spoken(report.text),
          witness: report.status === 'refuted' ? report.witness : undefined,
        },
      ];
    });
    const watched = this.monitors.flatMap((watcher) => watcher(look) ?? []);
    // What the construction states outright, such as a case that is decided, overrides what is watched under that title.
    const isShown = ({ title, charted }: Finding) =>
      (which === 'all' || !charted) && reported.every((report) => report.title !== title);
    return [...reported, ...watched.filter(isShown)];
  }
}
