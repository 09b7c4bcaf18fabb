import {
  CircleHelp,
  Download,
  ExternalLink,
  EyeOff,
  Link,
  ListOrdered,
  ListPlus,
  Presentation,
  QrCode,
  SlidersHorizontal,
  SunMoon,
} from 'lucide-react';
import { setControls, toggle, useControls } from '../../state/controls';
import { currentRoute, isEmbedded, linkTo, navigate } from '../../state/navigation';
import { switchTheme } from '../../state/theme';
import type { Sheet } from '../../worker/protocol';
import { Button } from '../common/Button';
import { copyLink } from '../share/link';
import { addStopHere, present, switchGuessing } from './actions';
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
  const guessing = useControls((controls) => controls.guessing);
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
        {isEmbedded ? (
          <Button
            label="Open in Limitlab"
            icon={ExternalLink}
            terse="narrow"
            onClick={() => open(linkTo(currentRoute()), '_blank', 'noopener')}
          />
        ) : (
          <>
            <Button
              label="Copy link"
              className="backstage"
              icon={Link}
              terse
              onClick={() => copyLink('this step')}
            />
            <Button
              label="Share, with a QR code"
              icon={QrCode}
              terse
              shortcut="Q"
              onClick={() => setControls({ dialog: 'share' })}
            />
            <Button
              label="Export"
              className="backstage"
              icon={Download}
              terse
              shortcut="X"
              onClick={() => setControls({ dialog: 'export' })}
            />
            <Button
              label="Add stop"
              className="backstage"
              icon={ListPlus}
              terse
              shortcut="A"
              onClick={() => addStopHere(run)}
            />
            <Button
              label="Your tour"
              className="backstage"
              icon={ListOrdered}
              terse
              onClick={() => setControls({ dialog: 'tour' })}
            />
          </>
        )}
        <Button
          label="Hide the next conjecture"
          icon={EyeOff}
          terse
          shortcut="H"
          aria-pressed={guessing}
          onClick={switchGuessing}
        />
        <Button
          label="Present"
          icon={Presentation}
          terse
          shortcut="P"
          aria-pressed={presenting}
          onClick={() => present()}
        />
        <Button label="Light or dark" icon={SunMoon} terse shortcut="D" onClick={switchTheme} />
        <Button
          label="Keys"
          className="keys-button"
          icon={CircleHelp}
          terse
          shortcut="?"
          onClick={() => setControls({ dialog: 'keys' })}
        />
      </div>
    </header>
  );
}
