import { PAPERS } from '../../catalog/topics';
import type { Card } from '../../charts/card';
import { choicesOf, FACET_KEYS } from './filter';
import type { Facet, Filter } from './filter';

const WORDS: Record<Facet, [label: string, any: string]> = {
  paper: ['Paper', 'Any paper'],
  criterion: ['Criterion', 'Any criterion'],
  kind: ['Kind', 'Any kind'],
};

type Choices = ReturnType<typeof choicesOf>;

const Options = ({ choices }: { choices: Choices }) =>
  choices.map(({ value, count }) => (
    <option key={value} value={value}>
      {value} ({count})
    </option>
  ));

const PaperOptions = ({ choices }: { choices: Choices }) => (
  <>
    <optgroup label="The four papers">
      <Options choices={PAPERS.flatMap((paper) => choices.filter(({ value }) => value === paper))} />
    </optgroup>
    <optgroup label="Other sources">
      <Options choices={choices.filter(({ value }) => !PAPERS.includes(value))} />
    </optgroup>
  </>
);

/** `found` are the cards that the search leaves. */
export function Filters({
  all,
  found,
  filter,
  change,
}: {
  all: Card[];
  found: Card[];
  filter: Filter;
  change(filter: Filter): void;
}) {
  return FACET_KEYS.map((key) => {
    const [label, any] = WORDS[key];
    const List = key === 'paper' ? PaperOptions : Options;
    return (
      <select
        key={key}
        aria-label={label}
        className={filter[key] ? 'chosen' : undefined}
        value={filter[key] ?? ''}
        onChange={(event) => change({ ...filter, [key]: event.target.value })}
      >
        <option value="">{any}</option>
        <List choices={choicesOf(key, all, found, filter)} />
      </select>
    );
  });
}
