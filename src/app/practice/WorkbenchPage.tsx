import type { Place } from '../../state/formats';
import { fragmentOf } from '../../state/permalink';
import { PageFrame } from '../common/PageFrame';
import { useContents } from '../gallery/contents';
import { EntryCard } from '../gallery/EntryCard';

const markers = 'bc-not-confident-markers';
const trial = 'try-language-learner';

const COMPARISONS: [title: string, about: string, place: Place][] = [
  [
    'Two learners on one text',
    'One asks whether a datum is new, the other only whether it differs from the last.',
    {
      entry: trial,
      values: { opponent: 'N on a new number', text: '(0, 1)*' },
      versus: { entry: trial, values: { opponent: 'N on a change', text: '(0, 1)*' } },
      at: { stage: 12 },
      chart: 1,
    },
  ],
  [
    'One learner on two texts',
    'They agree for six data, and so must the conjectures.',
    {
      entry: 'gold-confident',
      values: { text: '0, 0, 1, 1, 2, (2)*' },
      versus: { entry: 'gold-confident', values: { target: 'N', text: 'twice' } },
      at: { stage: 12 },
    },
  ],
  [
    'Repaired beside printed',
    'The markers of Theorem 32 under both rules.',
    {
      entry: markers,
      preset: 'the evens',
      versus: { entry: markers, preset: 'as printed' },
      at: { stage: 15 },
    },
  ],
];

const SWEEP = {
  entry: trial,
  seeds: '1..100',
  vary: { target: ['{1, 3, 4, 8}'], opponent: ['the data so far\nN on a new number'] },
};

export default function WorkbenchPage() {
  const cards = useContents()?.cards ?? [];
  const shortcut = (title: string, about: string, place: Place) => (
    <li key={title} className="card">
      <a href={fragmentOf({ page: 'entry', place })}>
        <h3>{title}</h3>
        <p>{about}</p>
      </a>
    </li>
  );
  return (
    <PageFrame title="Workbench">
      <section aria-labelledby="own">
        <h2 id="own">Bring your own learner or adversary</h2>
        <p className="about">
          They are written in a subset of Python, beside their results. Everything here has a link, undo and
          export, and runs on the command line.
        </p>
        <ul className="thirds">
          {cards
            .filter(({ topic }) => topic === 'workbench')
            .map((card) => (
              <EntryCard key={card.id} card={card} />
            ))}
        </ul>
      </section>
      <section aria-labelledby="homework">
        <h2 id="homework">Homework</h2>
        <p className="about">
          Ask for a learner for a class of your choice, share the task as a link, and mark what is handed in.
        </p>
        <a className="button" href={fragmentOf({ page: 'homework' })}>
          Set or mark a homework
        </a>
      </section>
      <section aria-labelledby="compare">
        <h2 id="compare">Compare two runs</h2>
        <p className="about">
          In any entry, open the set-up and press “Compare”. Or start from one of these.
        </p>
        <ul className="compact">{COMPARISONS.map((comparison) => shortcut(...comparison))}</ul>
      </section>
      <section aria-labelledby="sweep">
        <h2 id="sweep">Run an experiment</h2>
        <p className="about">
          A sweep runs learners on many seeds and targets, and plots their mind changes. In any entry with a
          text, choose “Sweep over seeds” under View. Or{' '}
          <a href={fragmentOf({ page: 'sweep', setup: SWEEP })}>start from two learners</a>.
        </p>
      </section>
      <section aria-labelledby="play">
        <h2 id="play">Be the learner</h2>
        <p className="about">
          These adversaries only read what the learner says, so you can take its place. In an entry with a
          text, go back to any stage and type another datum to fork it there.
        </p>
        <ul className="compact">
          {cards
            .filter(({ game }) => game)
            .map(({ id, title, blurb, game }) =>
              shortcut(title, blurb, { entry: id, values: game, at: { stage: 9 } }),
            )}
        </ul>
      </section>
    </PageFrame>
  );
}
