import { Exhausted } from '../errors';
import { grouped } from '../notation';
import { countWhile } from '../numbers';
import { History } from '../trace/history';
import { Variable } from '../trace/variable';
import type { Look, Viewer, Words } from '../trace/look';
import { Channel } from '../trace/channel';
import type { Trace } from '../trace/trace';
import type { Ink, KeyEntry, TreeView } from '../trace/views';

const MOST_NODES = 300_000;
/** Up to this many nodes are all drawn. Beyond it, unbranched stretches become single edges. */
const DRAWN_WHOLE = 500;

export interface NodeLook {
  ink?: Ink;
  label?: Words;
  /** With masses on all nodes, the tree is drawn as nested bands. */
  mass?: number;
}

export interface Highlight {
  /** The paths from the root to these nodes are drawn bold. */
  paths?: readonly number[];
  rings?: readonly number[];
}

/** A tree that grows and is pruned. Nodes are numbered as they are added, and the root is 0. */
export class Tree extends Channel {
  private readonly parents: number[] = [];
  private readonly depths: number[] = [];
  private readonly edges: string[] = [];
  private readonly born: number[] = [];
  private readonly cutAt: number[] = [];
  private readonly looks: History<number, NodeLook>;
  private readonly highlights: Variable<Highlight>;

  constructor(trace: Trace, root: NodeLook = {}, key = 'tree') {
    super(trace, key);
    this.looks = new History(trace);
    this.highlights = new Variable(trace);
    this.add(-1, '', root);
  }

  add(parent: number, edge: string, look: NodeLook = {}): number {
    if (this.parents.length >= MOST_NODES)
      throw new Exhausted(`A tree may have ${grouped(MOST_NODES)} nodes.`);
    const node = this.parents.push(parent) - 1;
    this.depths.push(parent < 0 ? 0 : this.depths[parent] + 1);
    this.edges.push(edge);
    this.born.push(this.trace.stamp(5));
    this.cutAt.push(Infinity);
    this.restyle(node, look);
    return node;
  }

  restyle(node: number, look: NodeLook): void {
    this.looks.set(node, look);
  }

  /** Cuts a node, and so all below it. A node whose children are all cut is gone too. */
  cut(node: number): void {
    this.cutAt[node] = Math.min(this.cutAt[node], this.trace.stamp(0));
  }

  /** Replaces the highlight. */
  highlight(highlight: Highlight): void {
    this.highlights.set(highlight);
  }

  /** What was cut in earlier stages shrinks to a stub, unless `keepCut`. */
  view({
    axis = 'depth',
    keepCut = false,
    key,
  }: { axis?: string; keepCut?: boolean; key?: KeyEntry[] } = {}): Viewer {
    return (look) => ({ kind: 'tree', axis, nodes: this.nodes(look, keepCut), key });
  }

  *records() {
    const stage = (step: number) => (step === Infinity ? null : this.trace.stageOf(step));
    for (const [node, parent] of this.parents.entries()) {
      const { ink } = this.looks.get(node)!;
      const index = typeof ink === 'number' ? ink : undefined;
      yield {
        stage: stage(this.born[node]),
        node,
        parent,
        edge: this.edges[node],
        index,
        cut: stage(this.cutAt[node]),
      };
    }
  }

  /** For each node, when it or the last of its leaves was cut; Infinity if it lives at this step. */
  private deaths(count: number, step: number): Float64Array {
    const { parents, cutAt } = this;
    const deaths = new Float64Array(count);
    const fromBelow = new Float64Array(count).fill(-1);
    for (let node = 0; node < count; node++)
      deaths[node] = Math.min(
        cutAt[node] <= step ? cutAt[node] : Infinity,
        node > 0 ? deaths[parents[node]] : Infinity,
      );
    for (let node = count - 1; node >= 0; node--) {
      if (fromBelow[node] >= 0) deaths[node] = fromBelow[node];
      if (node > 0) fromBelow[parents[node]] = Math.max(fromBelow[parents[node]], deaths[node]);
    }
    return deaths;
  }

  private nodes(look: Look, keepCut: boolean): TreeView['nodes'] {
    const { parents, depths } = this;
    const count = countWhile(parents.length, (node) => this.born[node] <= look.step);
    const deaths = this.deaths(count, look.step);
    const since = keepCut ? 0 : this.trace.firstStep(look.stage);
    const { paths = [], rings = [] } = this.highlights.at(look.step) ?? {};
    const bold = new Uint8Array(count);
    for (const end of paths)
      for (let node = end; node >= 0 && !bold[node]; node = parents[node]) bold[node] = 1;
    const children = new Uint32Array(count);
    let drawn = 1;
    for (let node = 1; node < count; node++) {
      if (deaths[node] >= since) children[parents[node]]++;
      if (deaths[parents[node]] >= since) drawn++;
    }
    const whole = drawn <= DRAWN_WHOLE;
    const nodes: TreeView['nodes'] = [];
    const anchors = new Int32Array(count);
    for (let node = 0; node < count; node++) {
      const parent = node > 0 ? anchors[parents[node]] : -1;
      const stub = node > 0 && deaths[node] < since;
      const ring = children[node] === 1 && rings.includes(node);
      const skipped = stub
        ? !whole || deaths[parents[node]] < since
        : !whole && node > 0 && children[node] === 1 && !ring;
      anchors[node] = skipped ? parent : nodes.length;
      if (skipped) continue;
      const { ink = 'ink', label, mass } = this.looks.get(node, look.step)!;
      nodes.push({
        id: node,
        parent,
        depth: depths[node],
        paint: look.paint(ink),
        edge: whole ? this.edges[node] : undefined,
        label: label && look.label(label),
        state: stub ? 'stub' : deaths[node] === Infinity ? 'live' : 'cut',
        bold: bold[node] === 1,
        ring: rings.includes(node),
        mass,
      });
    }
    return nodes;
  }
}
