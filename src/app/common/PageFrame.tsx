import { FolderOpen, SunMoon } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { switchTheme } from '../../state/theme';
import { useKeptScroll } from '../gallery/scroll';
import '../styles/gallery.css';
import { Button } from './Button';
import { openStored } from './files';

const PAGES = {
  course: 'Course',
  workbench: 'Workbench',
  exercises: 'Exercises',
  map: 'Map',
  glossary: 'Glossary',
};

/** The heading and links of every page that is not a run. */
export function PageFrame({ title, children }: { title?: string; children: ReactNode }) {
  useEffect(() => void (document.title = title ? `${title} · Limitlab` : 'Limitlab'), [title]);
  useKeptScroll();
  return (
    <main className="gallery">
      <header>
        <h1>
          <a href="#/">Limitlab</a>
          {title && ` · ${title}`}
        </h1>
        <nav aria-label="Pages">
          {Object.entries(PAGES).map(([page, name]) => (
            <a
              key={page}
              className="button"
              href={`#/${page}`}
              aria-current={name === title ? 'page' : undefined}
            >
              {name}
            </a>
          ))}
          <Button label="Open a file" icon={FolderOpen} onClick={openStored} />
          <Button label="Light or dark" icon={SunMoon} terse onClick={switchTheme} />
        </nav>
      </header>
      {children}
    </main>
  );
}
