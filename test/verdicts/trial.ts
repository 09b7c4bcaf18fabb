// Runs one generated scenario, and says what is false in what it shows.
import { loadEntry } from '../../src/catalog';
import { STATUS_WORDS } from '../../src/core/run/findings';
import { Session } from '../../src/core/run/session';
import { Seeded } from '../../src/core/texts/random';
import { fragmentOf } from '../../src/state/permalink';
import { allows } from './truths';

/**
 * Each file in `families` exports a list of `{ entry, name, make(random) }`. `make` returns
 * `{ preset, values, stages, truths }`, where `truths` maps the title of a finding to what is true of it.
 */
export const FAMILIES = Object.values(
  import.meta.glob('./families/*.ts', { eager: true, import: 'default' }),
).flat();

/** The workbench shows most of its verdicts on a board, and these count too. */
const findingsAt = (session, step?) => session.run.findings(session.look(step), 'all');

function lapses(session, final) {
  const { run } = session;
  const faults = [];
  const refuted = new Map();
  const stages = [0.2, 0.4, 0.55, 0.7, 0.85].map((share) => Math.floor(share * run.stage));
  for (const [stage, findings] of [
    ...stages.map((each) => [each, findingsAt(session, run.stepAt({ stage: each }))]),
    [run.stage, final],
  ]) {
    const now = findings.filter(({ status }) => status === 'refuted').map(({ title }) => title);
    for (const [title, since] of refuted)
      if (!now.includes(title)) faults.push(`“${title}” is refuted at stage ${since}, and not at ${stage}`);
    for (const title of now) if (!refuted.has(title)) refuted.set(title, stage);
  }
  return faults;
}

export async function trial(family, seed) {
  const { truths, stages, ...scenario } = family.make(new Seeded(seed));
  const link = fragmentOf({ page: 'entry', place: { entry: family.entry, ...scenario, stages } });
  const session = new Session(await loadEntry(family.entry), scenario).finish(stages);
  // The last stage comes first, so that it is judged with no help from earlier looks.
  const final = findingsAt(session);
  const faults = lapses(session, final);
  if (session.state === 'failed') faults.push(`the run failed: ${session.note}`);
  const verdicts = [];
  for (const [title, truth] of Object.entries(truths)) {
    if (truth === undefined) continue;
    const finding = final.find((each) => each.title === title);
    if (finding) verdicts.push(STATUS_WORDS[finding.status]);
    if (!finding) faults.push(`there is no finding “${title}”`);
    else if (!allows(truth, finding, session))
      faults.push(
        `“${title}” should be ${typeof truth === 'string' ? truth : 'otherwise'}, and is ${STATUS_WORDS[finding.status]}: ${finding.text}`,
      );
  }
  return { faults, verdicts, link, values: scenario.values, stages };
}
