import { useEffect, useMemo, useState } from 'react';
import type { WrittenPassage } from '../../catalog/script';
import { APART, chartLitBy, litIn } from '../../charts/lights';
import { Picture } from '../../charts/Picture';
import { sceneOf } from '../../charts/scene';
import type { Frame } from '../../core/run/frame';
import { pointedAtIn } from '../../core/trace/rich-text';
import { useControls } from '../../state/controls';
import { Rich } from '../common/Rich';
import { useRun, useRunStore } from '../entry/run-context';

const [WIDTH, HEIGHT, FONT] = [640, 330, 13];

/** A passage's evidence, once the run has come to its end. */
function useFigure(id: string): Frame | undefined | 'coming' {
  const run = useRunStore();
  const ran = useRun(({ frame, ran: setting }) =>
    frame?.progress.state === 'running' ? undefined : setting,
  );
  const [figure, setFigure] = useState<{ ran: unknown; frame?: Frame }>();
  useEffect(() => {
    let isWanted = true;
    if (ran) void run.ask((lab) => lab.figure(id)).then((frame) => isWanted && setFigure({ ran, frame }));
    return () => void (isWanted = false);
  }, [run, ran, id]);
  return figure && figure.ran === ran ? figure.frame : 'coming';
}

function Drawn({ frame: { charts, exhibit, position, mentions }, text }: { frame: Frame; text: string }) {
  const pointed = useControls((controls) => controls.pointed);
  const { chart, scene, lights } = useMemo(() => {
    const own = exhibit!.lights ?? pointedAtIn(text);
    const number =
      chartLitBy(
        charts.map(({ view }) => view),
        own,
      ) ?? 0;
    return { chart: number, scene: sceneOf(charts[number].view, WIDTH, HEIGHT, FONT, APART), lights: own };
  }, [charts, exhibit, text]);
  const { title, caption } = charts[chart];
  return (
    <figure>
      <Picture
        scene={scene}
        lit={litIn(scene, chart, pointed ?? lights)}
        role="img"
        aria-label={`${title}. ${caption}`}
      />
      <figcaption>
        <b>{title}</b>, at stage {position.stage}
        {exhibit!.preset && ` of the preset “${exhibit!.preset}”`}.{' '}
        {exhibit!.text ? <Rich text={exhibit!.text} mentions={mentions} inert /> : caption}
      </figcaption>
    </figure>
  );
}

export function Figure({ passage: { id, text } }: { passage: WrittenPassage }) {
  const frame = useFigure(id);
  if (frame === 'coming') return <span aria-busy />;
  return frame && frame.charts.length > 0 && <Drawn frame={frame} text={text} />;
}
