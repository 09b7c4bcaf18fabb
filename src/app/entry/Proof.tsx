import { useEffect, useRef } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import type { Script, WrittenClaim, WrittenPassage } from '../../catalog/script';
import { claimOf } from '../../state/acts';
import { fragmentOf } from '../../state/permalink';
import type { Sheet } from '../../worker/protocol';
import { Rich } from '../common/Rich';
import { BuildsOn, ComesNext } from './Bearings';
import { Cited, Uses } from './Reasons';
import { useRun, useRunStore, useTextCursor } from './run-context';

/** A click on a line goes to it, unless it was meant for something in the line or has selected words. */
const unlessClaimed = (go: () => void) => (event: MouseEvent) => {
  event.stopPropagation();
  if (!(event.target as Element).closest('a, details') && !getSelection()?.toString()) go();
};

function Item(props: { label: string; mark: string; current: boolean; go(): void; children: ReactNode }) {
  const { label, mark, current, go, children } = props;
  return (
    <li aria-current={current ? 'step' : undefined} onClick={unlessClaimed(go)}>
      <button type="button" className="number" aria-label={`Go to ${label}`}>
        {mark}
      </button>
      {children}
    </li>
  );
}

function Act({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={`act ${title.toLowerCase()}`}>
      <h2>{title}</h2>
      <ol>{children}</ol>
    </section>
  );
}

export function PassageText({ passage: { text, see } }: { passage: WrittenPassage }) {
  const { label, ...place } = see ?? { entry: '', label: '' };
  return (
    <>
      <Rich text={text} /> {see && <a href={fragmentOf({ page: 'entry', place })}>{label}</a>}
    </>
  );
}

function Paragraph({ passage, label }: { passage: WrittenPassage; label: string }) {
  const run = useRunStore();
  const current = useTextCursor()?.id === passage.id;
  return (
    <Item label={label} mark="¶" current={current} go={() => run.read(passage.id)}>
      <PassageText passage={passage} />
    </Item>
  );
}

function ClaimItem({ claim, number, script }: { claim: WrittenClaim; number: number; script: Script }) {
  const run = useRunStore();
  const cursor = useTextCursor();
  const { id, why } = claim;
  const current = cursor?.id === id;
  return (
    <Item label={`claim ${number}`} mark="¶" current={current} go={() => run.read(id)}>
      <b>Claim {number}.</b> <PassageText passage={claim} /> <Cited source={claim.cited} />
      {current && (
        <div className="why">
          {why.map((text, i) => (
            <p
              key={i}
              aria-current={cursor.paragraph === i + 1 ? 'step' : undefined}
              onClick={unlessClaimed(() => run.read(claimOf({ id, paragraph: i + 1 })))}
            >
              {i === 0 && <i>Why. </i>}
              <Rich text={text} />
            </p>
          ))}
          <Uses ids={claim.uses} script={script} go={(used) => run.read(used)} />
        </div>
      )}
    </Item>
  );
}

export const Notes = ({ sheet }: { sheet: Sheet }) => (
  <>
    {sheet.notes?.map(({ kind, text }) => (
      <p key={text} className="note" data-kind={kind}>
        <span className={kind === 'misprint' ? undefined : 'tag warn'}>
          {kind === 'misprint' ? 'Misprint.' : kind}
        </span>{' '}
        <Rich text={text} />
      </p>
    ))}
    <p className="note">
      {sheet.sources.join('; ')}. Cost: {sheet.cost}
    </p>
  </>
);

export function Proof({ sheet }: { sheet: Sheet }) {
  const run = useRunStore();
  const cursor = useTextCursor();
  const taken = useRun((state) => state.frame?.line);
  const line = cursor ? cursor.id : taken;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which on a phone would move the whole page.
    const box = panel.current!;
    const lit = [...box.querySelectorAll('[aria-current]')].at(-1);
    if (!lit) return;
    const [outer, inner] = [box.getBoundingClientRect(), lit.getBoundingClientRect()];
    const margin = outer.height / 8;
    box.scrollTop += Math.min(
      inner.top - outer.top - margin,
      Math.max(0, inner.bottom + margin - outer.bottom),
    );
  }, [line, cursor?.paragraph]);
  const { script } = sheet;
  return (
    <section className="proof" ref={panel} aria-label="Proof" tabIndex={0}>
      <BuildsOn sheet={sheet} />
      {script && (
        <Act title="Setting">
          {script.setting.map((passage, i) => (
            <Paragraph key={passage.id} passage={passage} label={`paragraph ${i + 1} of the setting`} />
          ))}
        </Act>
      )}
      <p className="idea">
        <b>Idea.</b> <Rich text={sheet.idea} />
      </p>
      {sheet.kind === 'argument' && (
        <p className="note">
          <span className="tag">argument</span> This proof is not effective. It is stepped through, and only
          its computable parts run.
        </p>
      )}
      <Act title="Construction">
        {sheet.proof.map(({ key, text }, i) => (
          <Item
            key={key}
            label={`line ${i + 1}`}
            mark={String(i + 1)}
            current={key === line}
            go={() => run.goToLine(key)}
          >
            <Rich text={text} />
          </Item>
        ))}
      </Act>
      {script && (
        <>
          <Act title="Claims">
            {script.claims.map((claim, i) => (
              <ClaimItem key={claim.id} claim={claim} number={i + 1} script={script} />
            ))}
          </Act>
          <Act title="Conclusion">
            <Paragraph passage={script.conclusion} label="the conclusion" />
          </Act>
        </>
      )}
      <ComesNext sheet={sheet} />
      <Notes sheet={sheet} />
    </section>
  );
}

const WARNED = ['rebuilt', 'repaired', 'not repaired', 'doubt'];

/** The notes are often below the fold, so the statement itself says when it is not simply the paper's. */
export function Departures({ sheet }: { sheet: Sheet }) {
  const show = (kind: string) =>
    document.querySelector(`.proof [data-kind="${kind}"]`)!.scrollIntoView({ block: 'nearest' });
  return WARNED.filter((kind) => sheet.notes?.some((note) => note.kind === kind)).map((kind) => (
    <button
      key={kind}
      type="button"
      className="tag warn"
      title="Show the note under the proof"
      onClick={() => show(kind)}
    >
      {kind}
    </button>
  ));
}
