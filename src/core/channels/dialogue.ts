import { Variable } from '../trace/variable';
import type { Look, Viewer, Words } from '../trace/look';
import { Channel } from '../trace/channel';
import type { Trace } from '../trace/trace';
import type { Ink } from '../trace/views';

export interface Turn {
  /** A short tag: "MQ", "K′". */
  speaker: string;
  says: Words;
  reply?: Words;
  /** Colours the reply. */
  ink?: Ink;
}

const worded = ({ speaker, says, reply }: Turn, look: Look) => ({
  speaker,
  says: look.label(says),
  reply: reply && look.label(reply),
});

/** Questions and answers in order: queries to a teacher or an oracle. */
export class Dialogue extends Channel {
  private readonly turns: Variable<Turn & { id: number }>;
  private count = 0;

  constructor(trace: Trace, key = 'queries') {
    super(trace, key);
    this.turns = new Variable(trace);
  }

  add(turn: Turn): void {
    this.turns.set({ ...turn, id: this.count++ });
  }

  view(): Viewer {
    return (look) => ({
      kind: 'dialogue',
      turns: this.turns.recent(look.step, 30).map(({ value, step }) => ({
        id: value.id,
        ...worded(value, look),
        paint: look.paint(value.ink ?? 'ink'),
        fresh: step === look.step,
      })),
    });
  }

  records(look: Look) {
    return this.turns.records((turn) => worded(turn, look));
  }
}
