import { spelled, VERDICT_WORDS } from '../../core/run/deduction';
import type { Deduced, Fact } from '../../core/run/deduction';

const TONES = { included: 'good', separated: 'bad', open: 'warn', unknown: '' };

function Step({ fact }: { fact: Fact }) {
  return (
    <li>
      <b>{spelled(fact)}</b>
      {fact.condition && ` (${fact.condition})`}:{' '}
      {'entry' in fact ? <a href={`#/${fact.entry}`}>{fact.source}</a> : `by definition. ${fact.reason}`}
    </li>
  );
}

export function Verdict({
  a,
  b,
  answer: { verdict, derivation, conditional },
}: {
  a: string;
  b: string;
  answer: Deduced;
}) {
  const witness = verdict === 'separated' && derivation[0].witness;
  return (
    <article className="verdict">
      <h2>
        Is {a} ⊆ {b}? <span className={`tag ${TONES[verdict]}`}>{VERDICT_WORDS[verdict]}</span>
      </h2>
      {witness && (
        <p>
          No. In {a} but not in {b}: {witness}.
        </p>
      )}
      {verdict === 'unknown' && (
        <p>It follows neither way from the results in the catalog. It may well be known elsewhere.</p>
      )}
      <ol>
        {derivation.map((fact, i) => (
          <Step key={i} fact={fact} />
        ))}
      </ol>
      {conditional.length > 0 && (
        <>
          <h3>Under side conditions, and so not used above</h3>
          <ul>
            {conditional.map((fact, i) => (
              <Step key={i} fact={fact} />
            ))}
          </ul>
        </>
      )}
    </article>
  );
}
