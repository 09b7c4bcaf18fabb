import { Code, Link } from 'lucide-react';
import { useState } from 'react';
import { encode } from 'uqr';
import { grouped } from '../../core/notation';
import { currentRoute, linkTo } from '../../state/navigation';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { copy } from '../common/files';
import { Address, Copyable } from './Address';

/** The largest QR code holds this many bytes. */
const QR_CAPACITY = 2953;

function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x},${y}h1v1h-1z` : '')));
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      role="img"
      aria-label="QR code of the link"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} />
    </svg>
  );
}

export default function ShareDialog() {
  const [embedding, setEmbedding] = useState(false);
  const link = linkTo(currentRoute());
  const frame = `<iframe src="${link.replace('#', '?embed#').replaceAll('&', '&amp;')}" title="Limitlab" width="100%" height="720" allow="fullscreen; clipboard-write"></iframe>`;
  const embed = () => {
    setEmbedding(true);
    void copy(frame, 'The code');
  };
  return (
    <Dialog title={currentRoute().page === 'map' ? 'Share this map' : 'Share this step'} dismissible>
      {link.length <= QR_CAPACITY ? (
        <QrCode text={link} />
      ) : (
        <p>This link has {grouped(link.length)} characters, too many for a QR code. Send it, or a file.</p>
      )}
      <Address link={link} />
      <div className="row">
        <Button label="Copy link" className="primary" icon={Link} onClick={() => copy(link, 'The link')} />
        <Button label="Copy code to embed it" icon={Code} onClick={embed} />
      </div>
      {embedding && <Copyable label="Code to embed it" text={frame} />}
    </Dialog>
  );
}
