import { renderToString } from 'katex';
import { expect } from 'vitest';
import { GLOSSARY } from '../../src/catalog/glossary';
import { spansOf } from '../../src/core/trace/rich-text';

const typeset = new Set();

/** Rich text has no stray markup, no unknown term and no formula that fails to typeset. */
export function expectWellSet(text) {
  expect(text).not.toMatch(/\[object|NaN|Infinity|[=(,{] ?undefined\b|[\u0007-\u0009\u000b-\u000d]/); // oxlint-disable-line no-control-regex
  for (const span of spansOf(text)) {
    if (span.kind === 'pointer') expectWellSet(span.text);
    if (span.kind === 'term') expect(Object.keys(GLOSSARY), text).toContain(span.id);
    if (span.kind === 'text' && span.text.length > 1)
      expect(span.text, text).not.toMatch(/\$|\\[a-z]|\[\[|⟦/);
    if (span.kind === 'math' && !typeset.has(span.text)) renderToString(span.text, { strict: 'ignore' });
    typeset.add(span.text);
  }
}
