import type { Topic } from '../../kit/topic';

export default {
  title: 'A first course',
  about:
    'The textbook results of inductive inference, from Gold’s first examples to generation in the limit.',
  order: 7,
  reading: 'set',
} satisfies Topic;
