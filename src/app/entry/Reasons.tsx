import type { Script } from '../../catalog/script';
import { Rich } from '../common/Rich';

export const Cited = ({ source }: { source: string | undefined }) =>
  source && (
    <span className="cited">
      <span className="tag warn">cited, not proved here</span> {source}
    </span>
  );

/** What a reason rests on. A claim is gone to, and a lemma opens in place. */
export function Uses({ ids, script, go }: { ids: string[]; script: Script; go(id: string): void }) {
  const numberOf = (id: string) => script.claims.findIndex((claim) => claim.id === id) + 1;
  const claims = ids.filter((id) => numberOf(id) > 0);
  return (
    <div className="uses">
      {claims.length > 0 && <i>Uses </i>}
      {claims.map((id, i) => (
        <span key={id}>
          <button type="button" className="link" onClick={(event) => (event.stopPropagation(), go(id))}>
            Claim {numberOf(id)}
          </button>
          {i + 1 < claims.length ? ', ' : '.'}
        </span>
      ))}
      {ids
        .filter((id) => numberOf(id) === 0)
        .map((id) => {
          const { title, text, why, uses = [], cited } = script.lemmas[id];
          return (
            <details key={id} className="lemma">
              <summary>Lemma: {title}</summary>
              <p>
                <Rich text={text} /> <Cited source={cited} />
              </p>
              {why.map((paragraph, i) => (
                <p key={i}>
                  {i === 0 && <i>Why. </i>}
                  <Rich text={paragraph} />
                </p>
              ))}
              <Uses ids={uses} script={{ ...script, claims: [] }} go={go} />
            </details>
          );
        })}
    </div>
  );
}
