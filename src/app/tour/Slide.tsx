import { Presentation } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { GLOSSARY } from '../../catalog/glossary';
import { shortened } from '../../core/notation';
import { useControls } from '../../state/controls';
import type { TextStop } from '../../state/formats';
import { isEmbedded } from '../../state/navigation';
import { Button } from '../common/Button';
import { GlossaryContext, Rich } from '../common/Rich';
import { present } from '../entry/actions';
import { useKeys } from '../entry/keys';
import { useRunStore } from '../entry/run-context';
import '../styles/slide.css';
import { LONGEST_SHOWN, Note } from './Note';

/** The keys that need no run. */
const KEYS = ['p', 'q', 'd', '?', 'Escape'];
export const LONGEST_HEADING = 200;
/** Each block has its own allowance of formulas, so a text with more lines is set as one. */
const MOST_LINES = 40;
/** In twentieths of the full size. Below this the slide scrolls. */
const SMALLEST = 9;

/** A blank line ends a paragraph, lines that begin with "- " are a list, and a line in double dollars is displayed. */
export function SlideText({ text }: { text: string }) {
  if (text.length > LONGEST_SHOWN || text.split('\n').length > MOST_LINES)
    return (
      <p>
        <Note text={text} />
      </p>
    );
  const blocks = text
    .split(/((?:^- .*\n?)+|^\$\$[^$]+\$\$ *$)|\n *\n/m)
    .flatMap((block) => block?.trim() || []);
  return blocks.map((block, i) =>
    block.startsWith('- ') ? (
      <ul key={i}>
        {block.split('\n').map((item, j) => (
          <li key={j}>
            <Rich text={item.slice(2)} />
          </li>
        ))}
      </ul>
    ) : (
      <p key={i} className={/^\$\$[^$]+\$\$$/.test(block) ? 'displayed' : undefined}>
        <Rich text={block} />
      </p>
    ),
  );
}

/** A stop that is text alone. `children` are the tour's controls. */
export function Slide({ stop, title, children }: { stop: TextStop; title: string; children: ReactNode }) {
  const presenting = useControls((controls) => controls.presenting);
  const ref = useRef<HTMLElement>(null);
  useKeys(useRunStore(), KEYS);
  useEffect(() => void (document.title = `${shortened(title, 120)} · Limitlab`), [title]);
  // A clicker cannot scroll, so the type shrinks until the text fits.
  useEffect(() => {
    const [page, stopping] = [ref.current!, new AbortController()];
    const fit = () => {
      for (let size = 20; size >= SMALLEST; size--) {
        page.style.setProperty('--size', String(size / 20));
        if (page.scrollHeight <= page.clientHeight && page.scrollWidth <= page.clientWidth) return;
      }
    };
    addEventListener('resize', fit, stopping);
    document.fonts?.addEventListener('loadingdone', fit, stopping);
    fit();
    return () => stopping.abort();
  }, [stop, presenting]);
  return (
    <main className="slide">
      <section className="slide-bar" aria-label="Tour">
        {!isEmbedded && (
          <a className="backstage" href="#/">
            Limitlab
          </a>
        )}
        {children}
        <Button
          label="Present"
          icon={Presentation}
          terse="narrow"
          shortcut="P"
          aria-pressed={presenting}
          onClick={() => present()}
        />
      </section>
      <article ref={ref} aria-live="polite" tabIndex={0}>
        <GlossaryContext value={GLOSSARY}>
          <div>
            {stop.heading && (
              <h1>
                <Rich text={shortened(stop.heading, LONGEST_HEADING)} />
              </h1>
            )}
            <SlideText text={stop.note} />
          </div>
        </GlossaryContext>
      </article>
    </main>
  );
}
