// A small view for each way of drawing. They are written out, so that no entry's wording decides a picture.
const tone = (name, index = undefined) => ({ tone: name, index });
const [ink, grey, blue, orange, green] = [
  tone('ink'),
  tone('grey'),
  tone('c0', 4),
  tone('c1', 7),
  tone('c2'),
];

const stages = { label: 'stage', from: 0, to: 10 };
const points = (...ys) => ys.map((y, i) => ({ x: 2 * i, y, low: y, high: y }));
const ticks = (glyph, paint, ...xs) => xs.map((x) => ({ x, glyph, paint }));

export const bars = {
  kind: 'bars',
  axis: 'times output',
  rows: [
    { label: 'evens', paint: blue, value: 9, pale: 4, ghost: 12, current: true },
    { label: 'odds', paint: orange, value: 3, text: '3 of 5', ghost: 5 },
    { label: 'a name so long that it has to take a second line', paint: grey, value: 1 },
  ],
  threshold: { value: 7, label: 'a majority' },
  more: 'and 2 more',
  key: ['box', 'ghost', 'frame', 'line', 'dashed', 'dot', undefined].map((glyph) => ({
    label: glyph ?? 'words alone',
    tone: 'grey',
    glyph,
  })),
};

export const plot = {
  kind: 'plot',
  x: stages,
  y: { label: 'value', from: 0, to: 12 },
  lines: [
    { label: 'line', paint: blue, stroke: 'line', points: points(6, 8, 7, 10, 11, 12) },
    { label: 'step', paint: orange, stroke: 'step', points: points(4, 4, 6, 6, 8, 8) },
    { label: 'dashed', paint: grey, stroke: 'dashed', points: points(3, 3, 3, 5, 5, 5) },
    { label: 'dots', paint: green, stroke: 'dots', points: points(2, 2, 2, 3, 3, 3) },
    { label: 'rings', paint: ink, stroke: 'rings', points: points(1, 1, 1, 1) },
    { label: 'one point', paint: tone('c3'), stroke: 'line', points: points(10) },
  ],
  marks: [{ x: 6, y: 10, paint: tone('bad'), glyph: 'cross', label: 'refuted' }],
};

const areas = {
  kind: 'plot',
  x: stages,
  y: { label: 'weight', from: 0, to: 1 },
  lines: [
    { label: 'first', paint: blue, stroke: 'area', points: points(0.5, 0.6, 0.7, 0.8, 0.85, 0.9) },
    { label: 'second', paint: orange, stroke: 'area', points: points(0.5, 0.4, 0.3, 0.2, 0.15, 0.1) },
  ],
};

const logarithmic = {
  kind: 'plot',
  x: stages,
  y: { label: 'steps', from: 0, to: 20_000, log: true },
  lines: [
    {
      label: '0^∞',
      paint: blue,
      stroke: 'line',
      points: points(1, 8, 60, 500, 3000, 9000).map((p) => ({ ...p, low: p.y / 2, high: p.y * 2 })),
    },
  ],
};

export const lanes = {
  kind: 'lanes',
  x: stages,
  lanes: [
    {
      label: 'outputs',
      paint: blue,
      note: '3',
      ticks: [...ticks('tick', blue, 1, 4, 9), { x: 6, glyph: 'tick', paint: blue, pale: true }],
    },
    {
      label: 'phases',
      paint: ink,
      ticks: [
        { x: 0, until: 4, glyph: 'dot', paint: orange, label: 'wait', pale: true },
        { x: 4, until: 10, glyph: 'dot', paint: green, label: 'copy' },
      ],
    },
    {
      label: 'glyphs',
      paint: grey,
      ticks: ['ring', 'cross', 'diamond', 'up', 'down'].flatMap((glyph, i) => ticks(glyph, ink, 2 * i + 1)),
    },
  ],
  more: 'and 1 more',
};

export const grid = {
  kind: 'grid',
  rowAxis: 'x =',
  columnAxis: 'stage',
  columns: [{ label: '0' }, { label: '1', marked: true }, { label: '2' }, { label: '⋯' }, { label: '9' }],
  rows: [{ label: 'target', marked: true }, { label: 'evens', paint: blue, note: '5' }, { label: '12' }],
  cells: [
    { row: 0, column: 0, text: '1', paint: ink, style: 'plain' },
    { row: 0, column: 1, text: '2', paint: ink, style: 'plain', fresh: true },
    { row: 1, column: 0, text: '3', paint: blue, style: 'tint' },
    { row: 1, column: 1, text: '4', paint: tone('bad'), style: 'solid' },
    { row: 1, column: 2, text: '5', paint: grey, style: 'struck' },
    { row: 1, column: 4, text: '?', paint: tone('warn'), style: 'frame' },
  ],
  markers: [
    { id: 'a', row: 2, column: 0, paint: green },
    { id: 'b', row: 2, column: 2, paint: orange, from: [0, 2] },
    { id: 'c', row: 0, column: 4, paint: tone('c3'), from: [0, 3] },
  ],
};

const names = {
  ...grid,
  named: true,
  columns: 'sprinkler wet_grass slippery umbrella accident thunder lightning puddles clouds traffic'
    .split(' ')
    .map((label) => ({ label })),
};

export const branches = {
  kind: 'tree',
  axis: 'depth',
  nodes: [
    { parent: -1, depth: 0, paint: ink, state: 'live', bold: true },
    { parent: 0, depth: 1, paint: ink, state: 'live', edge: '0', label: 'fork', bold: true, ring: true },
    { parent: 0, depth: 1, paint: ink, state: 'live', edge: '1' },
    { parent: 1, depth: 2, paint: blue, state: 'live', edge: '0', label: 'evens', bold: true },
    { parent: 1, depth: 2, paint: grey, state: 'cut', edge: '1', label: 'wrong' },
    { parent: 2, depth: 2, paint: grey, state: 'stub', edge: '0' },
    { parent: 2, depth: 2, paint: orange, state: 'live', edge: '1', label: 'odds' },
  ],
};

const deep = {
  ...branches,
  nodes: branches.nodes.map((node) => ({ ...node, depth: [0, 40, 300][node.depth] })),
};

export const masses = {
  ...branches,
  nodes: branches.nodes.map((node, i) => ({
    ...node,
    paint: node.paint === ink ? tone('faint') : node.paint,
    mass: [1, 0.6, 0.4, 0.4, 0.2, 0.1, 0.3][i],
  })),
};

export const diagram = {
  kind: 'diagram',
  width: 10,
  height: 6,
  shapes: [
    { shape: 'box', x: 0, y: 0, width: 3, height: 1.5, ink: blue, fill: 'tint', label: 'two\nlines' },
    { shape: 'box', x: 7, y: 0, width: 3, height: 1.5, ink: orange, fill: 'solid', label: 'solid' },
    {
      shape: 'box',
      x: 0,
      y: 4,
      width: 3,
      height: 2,
      ink,
      dashed: true,
      label: 'a label that is too long for one line of its box',
    },
    {
      shape: 'arrow',
      points: [
        [3, 0.75],
        [7, 0.75],
      ],
      ink,
      bold: true,
      label: 'calls',
    },
    {
      shape: 'line',
      points: [
        [1.5, 1.5],
        [1.5, 4],
      ],
      ink: grey,
      dashed: true,
    },
    { shape: 'mark', x: 5, y: 3, glyph: 'diamond', ink: green, label: 'here' },
    { shape: 'label', x: 10, y: 3, anchor: 'end', ink: grey, label: 'at the end' },
    { shape: 'label', x: 7, y: 5, within: [3, 2], ink, label: 'words that wrap within their space' },
  ],
};

export const dialogue = {
  kind: 'dialogue',
  turns: [
    { speaker: 'MQ', says: 'rain → wet?', reply: 'yes', paint: tone('good'), fresh: false },
    { speaker: 'M', says: 'keeps the clause', paint: blue, fresh: false },
    { speaker: 'EQ', says: 'is that all?', reply: 'no', paint: tone('bad'), fresh: true },
  ],
};

const wordy = {
  ...dialogue,
  turns: dialogue.turns.map((turn) => ({ ...turn, says: `${turn.says} `.repeat(7).trim() })),
};

export const above = {
  kind: 'stack',
  parts: [
    { title: 'Weights', weight: 1, view: areas },
    { title: '', weight: 1, view: lanes },
  ],
};

const beside = {
  kind: 'stack',
  across: true,
  parts: [
    { title: 'Tree', weight: 3, view: branches },
    { title: 'Queries', weight: 2, view: dialogue },
  ],
};

export const SAMPLES = {
  bars,
  plot,
  'plot-areas': areas,
  'plot-logarithmic': logarithmic,
  lanes,
  grid,
  'grid-upward': { ...grid, upward: true },
  'grid-named': names,
  tree: branches,
  'tree-deep': deep,
  'tree-masses': masses,
  diagram,
  dialogue,
  'dialogue-wrapped': wordy,
  'dialogue-whole': { ...wordy, whole: true },
  'dialogue-narrow': {
    ...wordy,
    whole: true,
    turns: wordy.turns.map((turn) => ({ ...turn, speaker: 'The teacher', reply: 'holds so far' })),
  },
  'stack-above': above,
  'stack-beside': beside,
};
