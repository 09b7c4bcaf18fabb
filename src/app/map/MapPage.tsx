import { ArrowLeftRight, Link } from 'lucide-react';
import { useMemo } from 'react';
import { factsOf } from '../../catalog/facts';
import { GLOSSARY } from '../../catalog/glossary';
import { mapOf, MAPS } from '../../catalog/topics';
import { hasseView, layOut } from '../../charts/hasse';
import { Picture } from '../../charts/Picture';
import { sceneOf } from '../../charts/scene';
import { Deduction } from '../../core/run/deduction';
import type { View } from '../../core/trace/views';
import { currentRoute, linkTo, navigate } from '../../state/navigation';
import { Button } from '../common/Button';
import { Dead } from '../common/Dead';
import { PageFrame } from '../common/PageFrame';
import { GlossaryContext } from '../common/Rich';
import { useRoom } from '../common/room';
import { useContents } from '../gallery/contents';
import { ChartFiles } from '../share/ChartFiles';
import { copyLink } from '../share/link';
import '../styles/map.css';
import { Meanings } from './Meanings';
import { Verdict } from './Verdict';

const KEY: View['key'] = [
  { label: 'properly included', tone: 'ink', glyph: 'line' },
  { label: 'included; the converse is not settled here', tone: 'grey', glyph: 'dashed' },
];

function Diagram({
  deduction,
  a,
  b,
  pick,
}: {
  deduction: Deduction;
  a: string;
  b: string;
  pick(criterion: string): void;
}) {
  const [ref, { width, height, font }] = useRoom();
  const hasse = useMemo(() => deduction.hasse(), [deduction]);
  const layout = useMemo(() => layOut(hasse), [hasse]);
  const view = hasseView(hasse, layout, (criteria) =>
    criteria.includes(a) ? 'c0' : criteria.includes(b) ? 'c1' : undefined,
  );
  const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
  return (
    <figure>
      <div className="hasse" ref={ref}>
        {width > 0 && (
          <Picture
            scene={sceneOf(view, width, height, font)}
            role="img"
            aria-label={`Hasse diagram: ${hasse.covers.map(({ below, above }) => `${below} in ${above}`).join('; ')}`}
          />
        )}
        {layout.nodes.map(({ criteria, x, y, width: across }) => (
          <button
            key={criteria[0]}
            type="button"
            aria-label={criteria.join(' = ')}
            style={{
              left: share(x, layout.width),
              top: share(y, layout.height),
              width: share(across, layout.width),
              height: share(0.6, layout.height),
            }}
            onClick={() => pick(criteria[0])}
          />
        ))}
      </div>
      <figcaption className="row">
        <span>
          An arrow points to the larger criterion. It is dashed where the converse is not settled here. Click
          two criteria. Every learner here answers on all inputs, unless it is iterative.
        </span>
        <ChartFiles
          name="criteria"
          title="Learning criteria"
          view={{ ...view, key: KEY }}
          permalink={() => linkTo(currentRoute())}
        />
      </figcaption>
    </figure>
  );
}

export default function MapPage({ query = {} }: { query?: Record<string, string> }) {
  const contents = useContents();
  const { domain = MAPS[0].domain } = query;
  const map = mapOf(domain);
  const deduction = useMemo(
    () => contents && map && new Deduction(map, factsOf(contents.cards)),
    [contents, map],
  );
  const criteria = map?.criteria ?? [];
  const { a = map?.opensOn[0] ?? '', b = map?.opensOn[1] ?? '' } = query;
  if (!criteria.includes(a) || !criteria.includes(b))
    return <Dead message="The map has no such criteria. The link may be cut off." />;
  const choose = (first: string, second: string) =>
    navigate({ page: 'map', query: { domain, a: first, b: second } });
  const picker = (label: string, value: string, change: (criterion: string) => void) => (
    <select aria-label={label} value={value} onChange={(event) => change(event.target.value)}>
      {criteria.map((criterion) => (
        <option key={criterion}>{criterion}</option>
      ))}
    </select>
  );
  return (
    <PageFrame title="Map">
      <nav className="domains" aria-label="What is learnt">
        {MAPS.map(({ domain: name, title }) => (
          <a
            key={name}
            className="button"
            href={`#/map?domain=${name}`}
            aria-current={name === domain ? 'page' : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      {deduction && (
        <div className="map">
          <Diagram
            deduction={deduction}
            a={a}
            b={b}
            pick={(criterion) => criterion !== b && choose(b, criterion)}
          />
          <section aria-label="How two criteria relate">
            <div className="row">
              {picker('First criterion', a, (criterion) => choose(criterion, b))}
              <Button label="Swap them" icon={ArrowLeftRight} terse onClick={() => choose(b, a)} />
              {picker('Second criterion', b, (criterion) => choose(a, criterion))}
              <Button label="Copy link" icon={Link} onClick={() => copyLink('this map')} />
            </div>
            <div aria-live="polite">
              <GlossaryContext value={GLOSSARY} key={`${domain} ${a} ${b}`}>
                <Verdict a={a} b={b} answer={deduction.ask(a, b)} />
                {a !== b && <Verdict a={b} b={a} answer={deduction.ask(b, a)} />}
              </GlossaryContext>
            </div>
            <Meanings domain={domain} criteria={[a, b]} />
          </section>
        </div>
      )}
    </PageFrame>
  );
}
