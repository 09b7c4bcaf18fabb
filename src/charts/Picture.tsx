import { line } from 'd3-shape';
import type { CSSProperties, ReactNode, SVGProps } from 'react';
import { splitPowers } from '../core/notation';
import { BASELINE, BOLD, CHART_FONT, DASHES, DIM, EXPONENT, HALO } from './ink';
import type { Colour, Figure, XY } from './marks';
import type { Motion, Move } from './motion';
import type { Palette } from './palette';

const polyline = line().digits(1);
const outline = (lines: XY[][]) => lines.map((points) => polyline(points)).join('');
const round = (n: number) => Math.round(n * 10) / 10;

/** Each part after an exponent comes back down by as much. */
const raised = (words: string, size: number) =>
  splitPowers(words).map((part, i) => (
    <tspan
      key={i}
      dy={i > 0 ? round(size * EXPONENT.rise * (i % 2 ? -1 : 1)) : undefined}
      fontSize={i % 2 ? round(size * EXPONENT.size) : undefined}
    >
      {part}
    </tspan>
  ));

const px = (n: number) => `${round(n)}px`;

/** The values that the move's keyframe starts from. */
function startOf(move: Move, isDim: boolean): Record<string, string | number> | undefined {
  switch (move.kind) {
    case 'shifts':
      return { '--from': `translate(${move.by.map(px).join()})` };
    case 'grows': {
      const { x, y, width, height } = move.from;
      return {
        '--x': px(x),
        '--y': px(y),
        '--width': px(Math.max(0, width)),
        '--height': px(Math.max(0, height)),
      };
    }
    case 'bends':
    case 'sprouts':
      return { '--from': `path("${outline(move.from)}")` };
    default:
      return move.kind === 'falls' && isDim ? { '--from': DIM } : undefined;
  }
}

function element(
  mark: Figure['marks'][number],
  key: string | number,
  colour: (name?: Colour) => string,
  isDim: boolean,
  move: Move | undefined,
): ReactNode {
  const style = {
    fill: colour(mark.fill),
    stroke: mark.stroke && colour(mark.stroke),
    strokeWidth: mark.weight && round(mark.weight),
    strokeDasharray: mark.dashed ? DASHES.join(' ') : undefined,
    fillOpacity: mark.fill && mark.opacity,
    strokeOpacity: mark.stroke && mark.opacity,
    opacity: isDim ? DIM : undefined,
    'data-index': mark.index,
    'data-of': mark.of,
    className: move?.kind,
    style: move && (startOf(move, isDim) as CSSProperties),
  };
  switch (mark.kind) {
    case 'rect': {
      const [x, y, width, height] = [mark.x, mark.y, Math.max(0, mark.width), Math.max(0, mark.height)].map(
        round,
      );
      return (
        <rect key={key} {...{ x, y, width, height }} rx={mark.radius && round(mark.radius)} {...style} />
      );
    }
    case 'path':
      return <path key={key} d={outline(mark.lines)} {...style} />;
    case 'dots': {
      const r = round(mark.radius);
      const d = mark.centres.map(
        ([x, y]) => `M${round(x - r)},${round(y)}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`,
      );
      return <path key={key} d={d.join('')} {...style} />;
    }
    case 'text': {
      const halo = mark.halo && { stroke: colour('paper'), strokeWidth: HALO, paintOrder: 'stroke' };
      const place = { x: round(mark.x), y: round(mark.y + mark.size * BASELINE), textAnchor: mark.anchor };
      return (
        <text
          key={key}
          {...place}
          fontSize={round(mark.size)}
          fontWeight={mark.bold ? BOLD : undefined}
          {...style}
          {...halo}
        >
          {mark.whole && <title>{mark.whole}</title>}
          {mark.text.includes('^') ? raised(mark.text, mark.size) : mark.text}
        </text>
      );
    }
  }
}

/** A scene as SVG. Without a palette, its colours follow the page's theme. With `lit`, the other marks are dimmed. */
export function Picture({
  scene,
  palette,
  lit,
  motion,
  children,
  ...rest
}: {
  scene: Figure;
  palette?: Palette;
  lit?: (mark: Figure['marks'][number]) => boolean;
  motion?: Motion;
} & SVGProps<SVGSVGElement>) {
  const colour = (name?: Colour) => (name ? (palette?.[name] ?? `var(--${name})`) : 'none');
  const marks = motion ? [...motion.fallen, ...scene.marks] : scene.marks;
  return (
    <svg
      viewBox={`0 0 ${scene.width} ${scene.height}`}
      fontFamily={CHART_FONT}
      strokeLinejoin="round"
      {...rest}
    >
      {children}
      {marks.map((mark, i) =>
        element(mark, mark.id ?? i, colour, lit?.(mark) === false, motion?.moves.get(mark.id!)),
      )}
    </svg>
  );
}
