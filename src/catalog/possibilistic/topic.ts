import type { Topic } from '../../kit/topic';

export default {
  title: 'Possibilistic theories',
  about:
    'Exact learning of weighted theories from queries, after Persia and Ozaki, “On the Learnability of Possibilistic Theories” (2020). We had its proofs and abstract, so the statements are rebuilt.',
  paper: 'Persia and Ozaki 2020',
  order: 6,
  reading: 'function',
} satisfies Topic;
