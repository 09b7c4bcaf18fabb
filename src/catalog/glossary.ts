import type { Glossary } from '../kit/topic';

/** The terms of all topics. They are not in `topic.ts`, which the first page loads. */
export const GLOSSARY: Glossary = Object.assign(
  {},
  ...Object.values(import.meta.glob<Glossary>('./*/glossary.ts', { import: 'default', eager: true })),
);
