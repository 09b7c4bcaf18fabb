import { Rich } from './Rich';

type Defined = readonly [name: string, definition: string];

export const Definitions = ({ terms, className }: { terms: readonly Defined[]; className: string }) => (
  <dl className={className}>
    {terms.map(([name, definition]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>
          <Rich text={definition} />
        </dd>
      </div>
    ))}
  </dl>
);
