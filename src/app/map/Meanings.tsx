import { termFor } from '../../catalog/glossary';
import { Rich } from '../common/Rich';

/** The glossary's definitions of the chosen criteria. */
export function Meanings({ domain, criteria }: { domain: string; criteria: string[] }) {
  const terms = new Map(
    criteria.flatMap((criterion) => {
      const term = termFor(criterion, domain);
      return term ? [term] : [];
    }),
  );
  return (
    <dl className="meanings">
      {[...terms].map(([name, definition]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Rich text={definition} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
