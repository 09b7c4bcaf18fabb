import { arrow, Curves, link, raster, Variable } from '../../../kit/charts';
import type { FollowedOnText, Paint, Shape, Viewer } from '../../../kit/charts';
import { upTo, type Probe, type Sequence } from '../../../kit/mathematics';
import { extensionName, type construction } from './construction';

const [LINKS_SHOWN, PROBES_SHOWN] = [5, 8];

/** The last few values of σ, and the latest extensions tried on the last of them. */
interface Fan {
  links: readonly Probe[];
  probes: readonly Probe[];
}

function fan(fans: Variable<Fan>): Viewer {
  return (look) => {
    const { links = [], probes = [] } = fans.at(look.step) ?? {};
    const chain = links.flatMap(({ input, guess }, k): Shape<Paint>[] => {
      const y = (LINKS_SHOWN - links.length + k) * 2;
      const isLast = k === links.length - 1;
      const label = `${isLast ? 'σ = ' : ''}${input.name(' ', 11)}\n${look.title(guess)}`;
      const id = input.key;
      const frame = {
        id,
        shape: 'box',
        x: 0,
        y,
        width: 4,
        height: 1.5,
        label,
        ink: look.paint(guess),
      } as const;
      if (isLast) return [{ ...frame, fill: 'tint', bold: true }];
      return [frame, { ...arrow(2, y + 1.5, 2, y + 2), id: `after ${id}`, ink: { tone: 'bad' } }];
    });
    const sigma = links.at(-1)!;
    const tries = probes.toReversed().flatMap(({ input, guess }, k): Shape<Paint>[] => {
      const y = 8.75 - k * 1.15;
      const ink: Paint = guess === sigma.guess ? look.paint(guess) : { tone: 'bad' };
      const label = `σ ${extensionName(sigma.input, input)}`;
      const outcome = guess === sigma.guess ? 'same guess' : look.title(guess);
      return [
        { ...link(4, 8.75, 5.2, y), id: `to ${input.key}`, ink },
        { id: `try ${input.key}`, shape: 'label', x: 5.35, y, label, anchor: 'start', ink: { tone: 'ink' } },
        { id: `guess on ${input.key}`, shape: 'label', x: 10, y, label: outcome, anchor: 'end', ink },
      ];
    });
    return { kind: 'diagram', width: 10, height: 9.6, shapes: [...chain, ...tries] };
  };
}

export function drawCharts(moves: FollowedOnText<typeof construction>): void {
  const { run, source } = moves;
  const outputs = moves.outputs();
  const forced = new Curves(run);
  const fans = new Variable<Fan>(run);
  forced.declare(0, { label: '', ink: 'bad', stroke: 'step' });
  function adopt({ sigma, guess }: { sigma: Sequence; guess: number }): void {
    const links = [...(fans.at()?.links ?? []), { input: sigma, guess }];
    fans.set({ links: links.slice(-LINKS_SHOWN), probes: [] });
    run.featured.add(guess);
    forced.add(0, outputs.outputs.length - 1);
  }
  moves.on({
    start: adopt,
    extend: adopt,
    tried({ probes }) {
      const { links, probes: before } = fans.at()!;
      const earlier = before.filter(({ input }) => probes.every((probe) => probe.input !== input));
      fans.set({ links, probes: [...earlier, ...probes].slice(-PROBES_SHOWN) });
    },
  });
  moves.flag('start', 'found');
  run.tape.label = 'members of L';
  run.show(
    {
      title: 'Trying to dislodge the learner',
      caption:
        'On the left, each σ gave way to a mind change. On the right, the latest tries on the present one.',
      view: fan(fans),
    },
    {
      title: 'Mind changes forced',
      caption: 'A level line is a σ that has held so far.',
      view: forced.view({ y: { label: 'changes' } }),
    },
    {
      title: 'M(σ) against L',
      caption: 'A locking sequence must also give a correct guess.',
      view: raster(outputs, source, { rows: 3, places: () => upTo(10) }),
    },
  );
}
