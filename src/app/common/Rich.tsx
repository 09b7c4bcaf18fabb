import { renderToString } from 'katex';
import 'katex/dist/katex.min.css';
import { createContext, memo, use, useEffect, useId } from 'react';
import type { Glossary } from '../../kit/topic';
import { titleOf } from '../../core/machine/provisional';
import { indexName, splitPowers } from '../../core/notation';
import type { Mention } from '../../core/trace/look';
import { spansOf } from '../../core/trace/rich-text';
import type { Thing } from '../../core/trace/things';
import { setControls } from '../../state/controls';

export const GlossaryContext = createContext<Glossary>({});

const LONGEST_FORMULA = 2000;
/** Formulas and terms in one text. Later ones are shown as typed. */
const MOST_TYPESET = 150;
/** In elements, of which a fraction takes about eight. Layout can take twice as long for each box within a box. */
const DEEPEST = 50;
/** Definitions, and columns by number, can make a short formula as large as they like. */
const UNBOUNDED =
  /\\(?:[gex]?def|let|futurelet|global|long|(?:re)?newcommand|providecommand)(?![a-z])|align(?:ed)?at/i;

function depthOf(html: string): number {
  let [depth, deepest] = [0, 0];
  for (const [tag] of html.matchAll(/<\/?span/g))
    deepest = Math.max(deepest, (depth += tag === '<span' ? 1 : -1));
  return deepest;
}

/** KaTeX escapes what it is given, and without `trust` makes no links, images or styles of the author's. */
const Formula = memo(function Formula({ source }: { source: string }) {
  if (source.length > LONGEST_FORMULA || UNBOUNDED.test(source)) return source;
  let html;
  try {
    html = renderToString(source, { strict: 'ignore', maxSize: 10, maxExpand: 200 });
  } catch (error) {
    // A mistake in the TeX, or brackets nested deeper than the stack.
    return (
      <span className="katex-error" title={String(error).slice(0, 200)}>
        {source}
      </span>
    );
  }
  return depthOf(html) > DEEPEST ? source : <span dangerouslySetInnerHTML={{ __html: html }} />;
});

function Term({ id, words }: { id: string; words: string }) {
  const glossary = use(GlossaryContext);
  const tip = useId();
  if (!Object.hasOwn(glossary, id)) return words;
  const [name, definition] = glossary[id];
  // The definition is laid over the page, so that a scrolling panel cannot clip it.
  const show = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const { left, top, bottom } = currentTarget.getClientRects()[0] ?? currentTarget.getBoundingClientRect();
    const { style } = currentTarget.nextElementSibling as HTMLElement;
    style.setProperty('--left', `${left}px`);
    [style.top, style.bottom] =
      top < innerHeight / 2 ? [`${bottom + 4}px`, 'auto'] : ['auto', `${innerHeight - top + 4}px`];
  };
  return (
    <>
      <span
        className="term"
        role="term"
        tabIndex={0}
        aria-describedby={tip}
        onPointerEnter={show}
        onFocus={show}
      >
        {words}
      </span>
      <span className="definition" role="tooltip" id={tip}>
        <b>{name}.</b> <Rich text={definition} />
      </span>
    </>
  );
}

function Pointer({ things, words }: { things: Thing[]; words: string }) {
  const [light, leave] = [() => setControls({ pointed: things }), () => setControls({ pointed: undefined })];
  useEffect(() => () => setControls({ pointed: undefined }), []);
  return (
    <span
      className="pointer"
      tabIndex={0}
      onPointerEnter={light}
      onFocus={light}
      onPointerLeave={leave}
      onBlur={leave}
    >
      <Rich text={words} />
    </span>
  );
}

export const Powers = ({ text }: { text: string }) =>
  splitPowers(text).map((part, i) => (i % 2 ? <sup key={i}>{part}</sup> : part));

/** An index in its colour. The page opens the inspector for a click on anything with `data-index`. */
export function IndexChip({ index, mention, stop }: { index: number; mention?: Mention; stop?: string }) {
  return (
    <button
      type="button"
      className="chip"
      data-index={index}
      style={{ color: `var(--${mention?.tone ?? 'grey'})` }}
    >
      <Powers text={mention ? titleOf(index, mention.name) : indexName(index)} />
      {stop && <span className="stop">{stop}</span>}
    </button>
  );
}

export const Rich = memo(function Rich({
  text,
  mentions,
  inert,
}: {
  text: string;
  /** A copy of words that stand elsewhere too. Nothing in it takes the focus. */
  inert?: boolean;
  mentions?: Record<number, Mention>;
}) {
  // Punctuation is set with the formula or index before it, so that no line starts with a comma.
  const spans = spansOf(text);
  const stops = spans.map(({ kind }, i) => {
    const next = spans[i + 1];
    if ((kind !== 'math' && kind !== 'index') || next?.kind !== 'text' || !/^[,.;:)?]/.test(next.text))
      return '';
    const stop = next.text[0];
    next.text = next.text.slice(1);
    return stop;
  });
  let typeset = 0;
  return spans.map((span, i) => {
    switch (span.kind) {
      case 'text':
        return <Powers key={i} text={span.text} />;
      case 'math':
        if (typeset++ >= MOST_TYPESET) return span.text + stops[i];
        return <Formula key={i} source={stops[i] ? `${span.text}\\text{${stops[i]}}` : span.text} />;
      case 'emphasis':
        return <em key={i}>{span.text}</em>;
      case 'code':
        return <code key={i}>{span.text}</code>;
      case 'pointer':
        if (inert || typeset++ >= MOST_TYPESET) return <Rich key={i} text={span.text} />;
        return <Pointer key={i} things={span.things} words={span.text} />;
      case 'term':
        if (inert || typeset++ >= MOST_TYPESET) return span.text;
        return <Term key={i} id={span.id} words={span.text} />;
      case 'index':
        return <IndexChip key={i} index={span.index} mention={mentions?.[span.index]} stop={stops[i]} />;
    }
  });
});
