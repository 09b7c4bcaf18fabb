import { BookOpen, ExternalLink, Presentation, SlidersHorizontal } from 'lucide-react';
import { toggle, useControls } from '../../state/controls';
import { currentRoute, isEmbedded, linkTo, navigate } from '../../state/navigation';
import type { Sheet } from '../../worker/protocol';
import { Button } from '../common/Button';
import { present, readProof } from './actions';
import { Menus } from './Menus';
import { useRun, useRunStore } from './run-context';

function Presets({ sheet }: { sheet: Sheet }) {
  const run = useRunStore();
  const edited = useRun((state) => Object.keys(state.place?.values ?? {}).length > 0);
  const choose = (name: string) => {
    const [route, place] = [
      currentRoute(),
      {
        entry: sheet.id,
        preset: name === sheet.presets[0].name ? undefined : name,
        versus: run.state.place?.versus,
        hide: run.state.place?.hide,
      },
    ];
    navigate(route.page === 'tour' ? { ...route, here: place } : { page: 'entry', place });
  };
  return (
    <select
      aria-label="Preset"
      className="backstage"
      value={edited ? '' : sheet.preset.name}
      onChange={(event) => choose(event.target.value)}
    >
      {edited && <option value="">{sheet.preset.name}, edited</option>}
      {sheet.presets.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

/** Controls marked `backstage` are hidden while presenting. */
export function Header({ sheet }: { sheet: Sheet }) {
  const run = useRunStore();
  const setupOpen = useControls((controls) => controls.setupOpen);
  const presenting = useControls((controls) => controls.presenting);
  return (
    <header className="header">
      {!isEmbedded && (
        <a className="home backstage" href="#/">
          Limitlab
        </a>
      )}
      <h1 title={sheet.title}>{sheet.title}</h1>
      <span className="tag">{sheet.kind}</span>
      <div className="tools">
        <Presets sheet={sheet} />
        <Button
          label="Set-up"
          className="backstage"
          icon={SlidersHorizontal}
          shortcut="E"
          aria-expanded={setupOpen}
          onClick={() => toggle('setupOpen')}
        />
        {sheet.script && (
          <Button
            label="Read"
            className="backstage"
            icon={BookOpen}
            shortcut="R"
            onClick={() => readProof(run)}
          />
        )}
        <Button
          label="Present"
          icon={Presentation}
          shortcut="P"
          aria-pressed={presenting}
          onClick={() => present()}
        />
        <Menus />
        {isEmbedded && (
          <Button
            label="Open in Limitlab"
            icon={ExternalLink}
            terse="narrow"
            onClick={() => open(linkTo(currentRoute()), '_blank', 'noopener')}
          />
        )}
      </div>
    </header>
  );
}
