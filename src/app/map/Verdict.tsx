import { authorityOf, spelled, VERDICT_WORDS } from '../../core/run/deduction';
import type { Deduced, Fact } from '../../core/run/deduction';
import type { ShortProof } from '../../core/run/relations';
import { Rich } from '../common/Rich';
import { useContents } from '../gallery/contents';

const TONES = { included: 'good', separated: 'bad', open: 'warn', unknown: '' };

function Proof({ proof, uses = [], open }: ShortProof & { open: boolean }) {
  const used = useContents()?.cards.filter(({ id }) => uses.includes(id)) ?? [];
  return (
    <details open={open}>
      <summary>Proof</summary>
      {proof.map((paragraph) => (
        <p key={paragraph}>
          <Rich text={paragraph} />
        </p>
      ))}
      {used.map(({ id, title, sources }) => (
        <p key={id}>
          It rests on <a href={`#/${id}`}>{title}</a> ({sources[0]}).
        </p>
      ))}
    </details>
  );
}

/** Only the first proof is unfolded, so that the converse stays in reach. */
function Steps({ facts }: { facts: Fact[] }) {
  const first = facts.find((fact) => 'proof' in fact);
  return facts.map((fact, i) => (
    <li key={`${i} ${spelled(fact)}`}>
      <b>{spelled(fact)}</b>
      {fact.condition && ` (${fact.condition})`}:{' '}
      {'entry' in fact ? <a href={`#/${fact.entry}`}>{authorityOf(fact)}</a> : `${authorityOf(fact)}.`}
      {'reason' in fact && ` ${fact.reason}`}
      {'proof' in fact && <Proof {...fact} open={fact === first} />}
    </li>
  ));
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
        <p>It follows neither way from the facts on this map. It may well be known elsewhere.</p>
      )}
      <ol>
        <Steps facts={derivation} />
      </ol>
      {conditional.length > 0 && (
        <>
          <h3>Under side conditions, and so not used above</h3>
          <ul>
            <Steps facts={conditional} />
          </ul>
        </>
      )}
    </article>
  );
}
