import { asData, jsonOf } from '../core/json';
import { lackOfMemory } from '../core/memory';
import { Comparison } from '../core/run/comparison';
import type { Entry } from '../core/run/entry';
import { csvOf, reportOf } from '../core/run/report';
import { keyIn, presetOf, presetValues } from '../core/run/scenario';
import type { Scenario } from '../core/run/spot';
import { Session } from '../core/run/session';
import type { TextPlan } from '../core/texts/parse-text';
import { asPlainText } from '../core/trace/rich-text';
import type { Position } from '../core/trace/trace';
import type { Place } from '../state/formats';
import { fragmentOf } from '../state/permalink';
import { UsageError } from './errors';
import { blamed } from './own-entry';
import { open } from './source';
import type { Opened } from './source';
import type { Summary } from './types';

/** Options that have been checked. */
export interface Settings {
  preset?: string;
  values?: Record<string, string>;
  stages?: number;
  scrutiny?: number;
  versus?: unknown;
  at?: Position;
}

/** How a formula is written. By default it keeps its TeX. */
export type Formula = (tex: string) => string;

/** Holds only what differs from the defaults, so that its link is the shortest. */
export function scenarioOf({ entry, place }: Opened, settings: Settings): Scenario {
  const preset = presetOf(entry, settings.preset ?? place.preset);
  const changes = Object.entries(settings.values ?? {}).map(([key, value]) => [keyIn(entry, key), value]);
  const typed: Record<string, string> = { ...place.values, ...Object.fromEntries(changes) };
  const initial = presetValues(entry, preset);
  return {
    entry: place.entry,
    preset: preset === entry.presets[0] ? undefined : preset.name,
    values: Object.fromEntries(Object.entries(typed).filter(([key, value]) => initial[key] !== value)),
  };
}

/** One run, or two that are compared. Every form of output is read off it. */
export class Experiment {
  readonly session: Session;
  readonly comparison: Comparison | undefined;
  readonly place: Place;
  private readonly ownEntries: Entry[];

  static async of(source: unknown, settings: Settings): Promise<Experiment> {
    const first = await open(source, 'What to run');
    const versus = settings.versus === undefined ? first.place.versus : settings.versus;
    return new Experiment(first, versus === undefined ? undefined : await open(versus, '“versus”'), settings);
  }

  private constructor(
    private readonly first: Opened,
    second: Opened | undefined,
    private readonly settings: Settings,
  ) {
    this.ownEntries = [first, second].flatMap((opened) => (opened?.own ? [opened.entry] : []));
    this.place = {
      ...first.place,
      ...(second && { versus: second.place }),
      ...scenarioOf(first, settings),
      ...(settings.at && { at: settings.at, ask: undefined }),
      stages: first.place.stages,
      scrutiny: settings.scrutiny ?? first.place.scrutiny,
    };
    const start = (entry: Entry, scenario: Scenario) =>
      this.guarded(() => new Session(entry, scenario).extend(this.place));
    this.session = start(first.entry, this.place);
    this.comparison = second && new Comparison([this.session, start(second.entry, second.place)]);
  }

  /** The changed parameters that this set-up does not use, each with a choice that would. */
  get unused(): { key: string; choice: string; value: string }[] {
    const { entry, values } = this.session;
    const [textKey = '', text] =
      Object.entries(entry.parameters).find(([, { role }]) => role === 'text') ?? [];
    const generated = text?.options?.[0];
    return Object.entries(this.place.values!).flatMap(([key, typed]) => {
      if (typed === this.first.place.values?.[key]) return [];
      const { when, role } = entry.parameters[key];
      if (when && !when.is.includes(values[when.key] as string))
        return [{ key, choice: when.key, value: when.is[0] }];
      return role === 'target' && generated && (values[textKey] as TextPlan).kind === 'typed'
        ? [{ key, choice: textKey, value: generated.name }]
        : [];
    });
  }

  finish(): this {
    const { session, comparison } = this;
    this.guarded(() => {
      session.finish(this.settings.stages);
      while (comparison?.unfinished) comparison.work();
    });
    return this;
  }

  /** Why the run is not going on. */
  note(formula?: Formula): string {
    return asPlainText(this.session.message, (index) => this.session.look().title(index), formula);
  }

  /** Throws if a program of the user's went wrong. */
  sound(formula?: Formula): this {
    if (this.session.state === 'failed') throw new UsageError(this.note(formula));
    return this;
  }

  permalink(view: Partial<Place> = {}): string | null {
    if (this.ownEntries.length > 0) return null;
    const { state, goal, preset } = this.session;
    const stages = state === 'paused' && goal !== preset.stages ? goal : undefined;
    return fragmentOf({ page: 'entry', place: { ...this.place, stages, ...view } });
  }

  report(summary = false, formula?: Formula): Summary {
    let items = 0;
    const checkRoom = () => {
      if (++items % 4096 === 0 && lackOfMemory(0))
        throw new UsageError(
          'This run is too long to return whole. Ask for its summary, or print it with the command.',
        );
    };
    return this.guarded(() => asData(this.unwritten(summary, formula), checkRoom) as Summary);
  }

  *json(summary = false): Generator<string> {
    yield* this.streamed(jsonOf(this.guarded(() => this.unwritten(summary))));
    yield '\n';
  }

  csv(): Generator<string> {
    return this.streamed(csvOf(this.session, this.comparison?.sessions[1]));
  }

  /** For whatever calls an entry's code. */
  guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw this.explained(error);
    }
  }

  private unwritten(summary: boolean, formula?: Formula) {
    const own = reportOf(this.session, summary, formula);
    return {
      construction: this.place.entry,
      permalink: this.permalink(),
      ...own,
      findings: own.findings.map(({ link, ...finding }) => ({
        ...finding,
        permalink: link && fragmentOf({ page: 'entry', place: link }),
      })),
      ...this.comparison?.report(summary),
    };
  }

  private *streamed(pieces: Iterable<string>): Generator<string> {
    try {
      yield* pieces;
    } catch (error) {
      throw this.explained(error);
    }
  }

  /** An exception is bad input if the entry is the caller's, and a bug of ours otherwise. */
  private explained(error: unknown): unknown {
    const titles = this.ownEntries.map(({ title }) => `“${title}”`);
    return titles.length > 0 ? blamed(error, `The entry ${titles.join(' or ')} went wrong`) : error;
  }
}
