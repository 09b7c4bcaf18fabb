import { step, type InDuel } from '../../../kit/mathematics';
import { EscapeOrCollide } from '../lib/collisions/construction';

export function* adversary(duel: InDuel) {
  const [f, g] = ['f', 'g'].map((name) => duel.ownIndex(name, { reading: 'function' }));
  function write(x: number, u: number, v = u) {
    f.write(x, u);
    g.write(x, v);
  }
  const search = new EscapeOrCollide(duel, { least: 0, bound: (x) => x - 1 });
  write(0, 0);
  yield* search.open(0);
  yield step('start', { f: f.index, g: g.index });
  const collision = yield* search.untilCollision(write);
  write(collision.x, ...collision.values);
  yield step('collide', collision);
  yield* search.tails(0, 0, (x) => write(x, 0));
}
