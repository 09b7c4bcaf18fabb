// The tours that a user is building. All tabs share them, and each has its own current one and its own undo.
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { shortened } from '../core/notation';
import { setControls } from './controls';
import { blank, isBlank, readDrafts, tourOf, writeDrafts } from './draft-format';
import type { Draft, DraftStop } from './draft-format';
import { MOST_STOPS } from './formats';
import type { Place, Stop, TextStop, Tour } from './formats';
import { sharedStore } from './shared-store';
import { tabStorage } from './storage';

const shared = sharedStore<Draft[]>({
  name: 'limitlab tours',
  empty: [],
  read: (stored) => readDrafts(stored).filter((draft) => !isBlank(draft)),
  write: writeDrafts,
  warning:
    'This browser cannot store your tour. It is safe while this tab is open: save it as a file or a link.',
});

/** The one last worked on comes first. */
export const useDrafts = shared.useStore;

/** `taken` is the tour with just the stops that went. Undo puts those into whatever the tour has become. */
export type Removal = { taken: Draft; at: number } & (
  { kind: 'tour' | 'stop' } | { kind: 'step'; by: Place }
);

interface Desk {
  /** A tab that has met no tour yet joins the first one that is begun. */
  current?: string;
  removals: Removal[];
}

export const useDesk = create<Desk>()(
  persist((): Desk => ({ removals: [] }), {
    name: 'limitlab desk',
    storage: createJSONStorage(() => tabStorage),
  }),
);
useDesk.setState(({ current }) => ({ current: current ?? useDrafts.getState()[0]?.id }));

const newId = () => Math.random().toString(36).slice(2);
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const draftIn = (drafts: Draft[], id = drafts[0]?.id ?? newId()): Draft =>
  drafts.find((draft) => draft.id === id) ?? blank(id);

function freshDraft(id: string | undefined): Draft {
  shared.refresh();
  return draftIn(useDrafts.getState(), id);
}

export const currentDraft = (): Draft => freshDraft(useDesk.getState().current);

export function useCurrentDraft(): Draft {
  return draftIn(useDrafts(), useDesk().current);
}

export const nameOf = ({ title }: Draft): string => `“${shortened(title, 40)}”`;

/** Changes a draft, and makes it this tab's current one. */
function change(id: string, how: (draft: Draft) => Partial<Draft>): void {
  useDesk.setState({ current: id });
  shared.change((drafts) => {
    const draft = draftIn(drafts, id);
    const others = drafts.filter((other) => other !== draft);
    return [{ ...draft, ...how(draft) }, ...others].filter((each) => !isBlank(each));
  });
}

const remember = (removal: Removal) =>
  useDesk.setState(({ removals }) => ({ removals: [...removals, removal] }));

function hasRoom({ stops }: Draft, more: number): boolean {
  if (stops.length + more <= MOST_STOPS) return true;
  setControls({ notice: `A tour may have ${MOST_STOPS} stops.` });
  return false;
}

export const retitle = (title: string) => change(currentDraft().id, () => ({ title }));

export function addStop(stored: Stop | TextStop): void {
  const [draft, id] = [currentDraft(), newId()];
  if (!hasRoom(draft, 1)) return;
  if ('entry' in stored)
    setControls({
      notice: `Added as stop ${draft.stops.length + 1} of ${nameOf(draft)}. Write its note under “Your tour”.`,
    });
  change(draft.id, ({ stops }) => ({ stops: [...stops, { id, stored }] }));
}

const rewritten = (stops: DraftStop[], id: string, how: (stop: Stop) => Stop) => ({
  stops: stops.map((stop) => (stop.id === id ? { id, stored: how(stop.stored as Stop) } : stop)),
});

export const annotate = (
  id: string,
  words: Partial<TextStop & Pick<Stop, 'ask' | 'hide' | 'lights' | 'chart'>>,
) => change(currentDraft().id, ({ stops }) => rewritten(stops, id, (stop) => ({ ...stop, ...words })));

export const moveStop = (id: string, direction: 1 | -1) =>
  change(currentDraft().id, ({ stops }) => {
    const i = stops.findIndex((stop) => stop.id === id);
    const neighbour = stops[i + direction];
    return i >= 0 && neighbour ? { stops: stops.with(i, neighbour).with(i + direction, stops[i]) } : {};
  });

/** Nothing, if the stop has gone already. */
function takenOut(id: string) {
  const draft = currentDraft();
  const at = draft.stops.findIndex((stop) => stop.id === id);
  return at < 0 ? undefined : { taken: { ...draft, stops: [draft.stops[at]] }, at };
}

export function removeStop(id: string): void {
  const out = takenOut(id);
  if (!out) return;
  remember({ kind: 'stop', ...out });
  change(out.taken.id, ({ stops }) => ({ stops: stops.filter((stop) => stop.id !== id) }));
}

const shownAt = (place: Place, { note, ask }: Stop): Stop => ({ ...place, note, ask });
const shows = (place: Place, stop: unknown) => same(stop, shownAt(place, stop as Stop));

/** Makes a stop show another step, with the note that it has. Its lights go, since they were marks of the old one. */
export function replaceStep(id: string, by: Place): void {
  const out = takenOut(id);
  if (!out || shows(by, out.taken.stops[0].stored)) return;
  remember({ kind: 'step', ...out, by });
  change(out.taken.id, ({ stops }) => rewritten(stops, id, (stop) => shownAt(by, stop)));
}

export const switchTo = (id: string) => change(id, () => ({}));

export const startAnother = () => useDesk.setState({ current: newId() });

/** Makes a copy of a tour the current draft, unless there is one already. */
export function takeUp(tour: Tour): void {
  shared.refresh();
  const twin = useDrafts.getState().find((draft) => same(tourOf(draft), tour));
  if (twin) return switchTo(twin.id);
  const stops = tour.stops.map((stored) => ({ id: newId(), stored }));
  change(newId(), () => ({ title: tour.title, stops }));
}

export function discardDraft(): void {
  const taken = currentDraft();
  if (!isBlank(taken)) remember({ kind: 'tour', taken, at: 0 });
  change(taken.id, () => blank(taken.id));
  useDesk.setState({ current: useDrafts.getState()[0]?.id });
}

/** Takes back this tab's last removal. Where another tab has since put something in its place, both are kept. */
export function undoRemoval(): void {
  const { removals } = useDesk.getState();
  const removal = removals.at(-1);
  if (!removal) return;
  const { taken, at } = removal;
  const now = freshDraft(taken.id);
  const present = (id: string) => now.stops.find((stop) => stop.id === id);
  const [first] = taken.stops;
  if (removal.kind === 'step' && present(first.id) && shows(removal.by, present(first.id)!.stored))
    change(now.id, ({ stops }) => rewritten(stops, first.id, (stop) => shownAt(first.stored as Place, stop)));
  else {
    const into = removal.kind === 'tour' && !isBlank(now) ? blank(newId()) : now;
    const back = taken.stops.map((stop) => (present(stop.id) ? { ...stop, id: newId() } : stop));
    if (!hasRoom(into, back.length)) return switchTo(into.id);
    change(into.id, (draft) => ({
      title: isBlank(draft) ? taken.title : draft.title,
      stops: draft.stops.toSpliced(at, 0, ...back),
    }));
  }
  useDesk.setState({ removals: removals.slice(0, -1) });
}
