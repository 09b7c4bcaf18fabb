import { Printer, StepForward } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import type { Script } from '../../catalog/script';
import type { Reasoned } from '../../core/run/argument';
import { linkTo, navigate } from '../../state/navigation';
import type { Sheet } from '../../worker/protocol';
import { Button } from '../common/Button';
import { Dead } from '../common/Dead';
import { GlossaryContext, Rich } from '../common/Rich';
import { BuildsOn, ComesNext } from '../entry/Bearings';
import { Notes, PassageText } from '../entry/Proof';
import { Cited } from '../entry/Reasons';
import { useRun } from '../entry/run-context';
import '../styles/read.css';
import { Figure } from './Figure';

function Reason({ of: { why, uses = [] }, script }: { of: Reasoned; script: Script }) {
  const nameOf = (id: string) => {
    const number = script.claims.findIndex((claim) => claim.id === id) + 1;
    return number > 0 ? `Claim ${number}` : `Lemma ${Object.keys(script.lemmas).indexOf(id) + 1}`;
  };
  return why.map((text, i) => (
    <p key={i} className="reason">
      {i === 0 && <i>Why{uses.length > 0 && ` (with ${uses.map(nameOf).join(', ')})`}. </i>}
      <Rich text={text} />
    </p>
  ));
}

const Section = ({ title, children }: { title: string; children: ReactNode }) => (
  <section>
    <h2>{title}</h2>
    {children}
  </section>
);

function Acts({ sheet, script }: { sheet: Sheet; script: Script }) {
  const { setting, claims, conclusion } = script;
  const lemmas = Object.values(script.lemmas);
  return (
    <>
      <Section title="Setting">
        {setting.map((passage) => (
          <div key={passage.id}>
            <p>
              <PassageText passage={passage} />
            </p>
            <Figure passage={passage} />
          </div>
        ))}
      </Section>
      <Section title="Construction">
        <p>
          <b>Idea.</b> <Rich text={sheet.idea} />
        </p>
        <ol>
          {sheet.proof.map(({ key, text }) => (
            <li key={key}>
              <Rich text={text} />
            </li>
          ))}
        </ol>
      </Section>
      <Section title="Claims">
        {claims.map((claim, i) => (
          <div key={claim.id}>
            <p className="claim">
              <b>Claim {i + 1}.</b> <PassageText passage={claim} /> <Cited source={claim.cited} />
            </p>
            <Reason of={claim} script={script} />
            <Figure passage={claim} />
          </div>
        ))}
      </Section>
      <Section title="Conclusion">
        <p>
          <PassageText passage={conclusion} />
        </p>
        <Figure passage={conclusion} />
      </Section>
      {lemmas.length > 0 && (
        <Section title="Lemmas">
          {lemmas.map((lemma, i) => (
            <div key={lemma.title}>
              <p className="claim">
                <b>Lemma {i + 1}</b> ({lemma.title}). <Rich text={lemma.text} />{' '}
                <Cited source={lemma.cited} />
              </p>
              <Reason of={lemma} script={script} />
            </div>
          ))}
        </Section>
      )}
    </>
  );
}

/** The whole proof as one page, with figures from the run. It prints as a handout. */
export default function ReadPage() {
  const sheet = useRun((state) => state.sheet);
  const place = useRun((state) => state.place);
  const [problem] = useRun((state) => state.problems);
  useEffect(() => void (document.title = sheet ? `${sheet.title} · Limitlab` : 'Limitlab'), [sheet]);
  if (!sheet && problem) return <Dead message={problem.message} />;
  if (!sheet || !place) return <p className="loading">Loading…</p>;
  const stepped = { page: 'entry', place: { ...place, read: undefined } } as const;
  return (
    <GlossaryContext value={sheet.glossary}>
      <main className="read">
        <nav>
          <a href="#/">Limitlab</a>
          <Button
            label="Step through it"
            className="primary"
            icon={StepForward}
            onClick={() => navigate(stepped)}
          />
          <Button label="Print" icon={Printer} onClick={() => print()} />
        </nav>
        <h1>{sheet.title}</h1>
        <p className="claim">
          <b>{sheet.sources[0]}.</b> <Rich text={sheet.statement} />
        </p>
        <BuildsOn sheet={sheet} />
        {problem && <p role="alert">There are no figures, since the set-up cannot be read: {problem.full}</p>}
        {sheet.script ? (
          <Acts sheet={sheet} script={sheet.script} />
        ) : (
          <p>This is a tool, and has no proof.</p>
        )}
        <footer>
          <ComesNext sheet={sheet} />
          <Notes sheet={sheet} />
          <p className="note">
            The figures are from a finite run, and illustrate the proof without being part of it.{' '}
            <span className="address">{linkTo(stepped)}</span>
          </p>
        </footer>
      </main>
    </GlossaryContext>
  );
}
