import { Download, Link } from 'lucide-react';
import { useState } from 'react';
import { studentsCopy, type Homework } from '../../catalog/workbench/lib/homework';
import { slug } from '../../core/notation';
import { fileText } from '../../state/formats';
import { linkTo } from '../../state/navigation';
import { fragmentOf } from '../../state/permalink';
import { Button } from '../common/Button';
import { copy, download } from '../common/files';
import { Address } from '../share/Address';

interface Props {
  homework: Homework;
  isSound: boolean;
  /** Stores the draft, so that the seed of an unedited example is still there for the marking. */
  keep(): void;
}

export function Sharing({ homework, isSound, keep }: Props) {
  const route = { page: 'assignment', homework } as const;
  const [isLinkShown, setLinkShown] = useState(false);
  const save = (what: Homework, suffix: string) => {
    keep();
    download(
      `${slug(homework.title.slice(0, 60)) || 'homework'}${suffix}.json`,
      fileText({ homework: what }),
      'application/json',
    );
  };
  const copyLink = () => {
    keep();
    setLinkShown(true);
    void copy(linkTo(route), 'The student’s link');
  };
  return (
    <section aria-labelledby="share" className="sharing">
      <h2 id="share">Share it</h2>
      <p className="about">
        The student’s copy holds neither the model answer nor the marking seed. Your own file holds both: keep
        it to mark by.
      </p>
      <div className="row">
        <Button
          label="Copy the student’s link"
          className="primary"
          icon={Link}
          disabled={!isSound}
          onClick={copyLink}
        />
        <Button
          label="Save the student’s file"
          icon={Download}
          disabled={!isSound}
          onClick={() => save(studentsCopy(homework), '')}
        />
        <Button label="Save your own file" icon={Download} onClick={() => save(homework, '-with-answer')} />
        <a className="button" href={fragmentOf(route)} target="_blank" rel="noopener">
          See it as a student
        </a>
      </div>
      {isLinkShown && isSound && <Address link={linkTo(route)} />}
    </section>
  );
}
