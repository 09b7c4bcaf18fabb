import type { Paint, Shape, Variable, Viewer } from '../../../kit/charts';
import type { Probe, Sequence } from '../../../kit/mathematics';
import { datumName, listed } from '../../../kit/words';

/** The last few values of σ, and the latest extensions tried on the last of them. */
export interface Scene {
  links: readonly Probe[];
  probes: readonly Probe[];
}

export const added = (input: Sequence, from = 0) =>
  listed(input.length - from, (i) => datumName(input.at(from + i)), 6, ' ');

export function fan(scenes: Variable<Scene>): Viewer {
  return (look) => {
    const { links = [], probes = [] } = scenes.at(look.step) ?? {};
    const top = 5 - links.length;
    const chain = links.flatMap(({ input, guess }, k): Shape<Paint>[] => {
      const [y, isLast] = [(top + k) * 2, k === links.length - 1];
      const label = `${isLast ? 'σ = ' : ''}${input.name(' ', 11)}\n${look.title(guess)}`;
      const box = { shape: 'box', x: 0, y, width: 4, height: 1.5, label, ink: look.paint(guess) } as const;
      if (isLast) return [{ ...box, fill: 'tint', bold: true }];
      return [
        box,
        {
          shape: 'arrow',
          points: [
            [2, y + 1.5],
            [2, y + 2],
          ],
          ink: { tone: 'bad' },
        },
      ];
    });
    const sigma = links.at(-1);
    const tries = [...probes].reverse().flatMap(({ input, guess }, k): Shape<Paint>[] => {
      const [y, ink] = [
        8.75 - k * 1.15,
        guess === sigma!.guess ? look.paint(guess) : ({ tone: 'bad' } as const),
      ];
      const outcome = guess === sigma!.guess ? 'same guess' : look.title(guess);
      return [
        {
          shape: 'line',
          points: [
            [4, 8.75],
            [5.2, y],
          ],
          ink,
        },
        {
          shape: 'label',
          x: 5.35,
          y,
          label: `σ ${added(input, sigma!.input.length)}`,
          anchor: 'start',
          ink: { tone: 'ink' },
        },
        { shape: 'label', x: 10, y, label: outcome, anchor: 'end', ink },
      ];
    });
    return { kind: 'diagram', width: 10, height: 9.6, shapes: [...chain, ...tries] };
  };
}
