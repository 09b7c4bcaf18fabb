import type { Topic } from '../../kit/topic';

export default {
  title: 'Workbench',
  about: 'Not results, but places to try a learner of your own.',
  order: 8,
  reading: 'function',
  opensAtPoint: true,
} satisfies Topic;
