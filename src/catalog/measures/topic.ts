import { eachAsksLess, type Topic } from '../../kit/topic';

export default {
  title: 'Measures',
  about:
    'Learning a probability measure from one random sequence, after Barmpalias, Fang and Stephan, “Equivalences between learning of data and probability distributions, and their applications”.',
  paper: 'Barmpalias, Fang and Stephan',
  order: 5,
  reading: 'function',
  map: {
    title: 'Measures',
    criteria: ['EX', 'BC', 'weak EX', 'weak BC', 'Part'],
    byDefinition: [eachAsksLess('EX', 'BC', 'weak BC'), eachAsksLess('EX', 'weak EX', 'weak BC')],
    opensOn: ['Part', 'BC'],
  },
} satisfies Topic;
