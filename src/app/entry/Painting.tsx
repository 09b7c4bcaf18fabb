import { useLayoutEffect, useRef } from 'react';
import type { Figure } from '../../charts/marks';
import { paint } from '../../charts/paint';
import { DARK, LIGHT } from '../../charts/palette';
import { isDark } from '../../state/theme';

/** A chart while the timeline is dragged. */
export function Painting({
  scene,
  lit,
  label,
}: {
  scene: Figure;
  lit: Parameters<typeof paint>[3];
  label: string;
}) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [width, height] = [scene.width, scene.height].map((side) => Math.round(side * devicePixelRatio));
  useLayoutEffect(() => {
    const context = ref.current!.getContext('2d')!;
    context.setTransform(width / scene.width, 0, 0, height / scene.height, 0, 0);
    context.clearRect(0, 0, scene.width, scene.height);
    paint(context, scene, isDark() ? DARK : LIGHT, lit);
  }, [scene, lit, width, height]);
  return <canvas ref={ref} {...{ width, height }} role="img" aria-label={label} />;
}
