import type { Topic } from '../../kit/topic';

export default {
  title: 'Foundations',
  about: 'The tools of recursion theory, and the classical results with which a course begins.',
  order: 1,
  reading: 'set',
} satisfies Topic;
