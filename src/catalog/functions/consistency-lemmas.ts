import { tex, type Lemma } from '../../kit/words';

export default {
  'fixed-point-with-parameter': {
    title: 'the recursion theorem with a parameter',
    text: tex`For every total computable $g$ there is a total computable $n$ with $\varphi_{n(e)} = \varphi_{g(n(e), e)}$ for all $e$. Thus a program that is built from $e$ may use its own index, and that index can be computed from $e$.`,
    why: [
      tex`By the [[smn|s-m-n theorem]] there is a total computable $d$ such that program $d(x, e)$ first computes $\varphi_x(\langle x, e\rangle)$, and then runs the program with that index. To write this program down, nothing has to be run.`,
      tex`Let $v$ be an index of the total function $\langle x, e\rangle \mapsto g(d(x, e), e)$, and put $n(e) = d(v, e)$. Program $n(e)$ computes $\varphi_v(\langle v, e\rangle) = g(n(e), e)$, and then runs the program with that index.`,
    ],
  },
  'pa-finishes-a-search': {
    title: 'a PA-complete oracle finishes a bounded search',
    text: tex`Let $A$ be [[PA-complete]], and let $p$ be partial recursive with $p(u, b) \le b$ wherever it is defined. Then $A$ computes a total $q$ with $q(u, b) \le b$ that agrees with $p$ wherever $p$ is defined.`,
    why: [
      tex`Let $t(u, b, d)$ wait for $p(u, b)$, and then give $1$ if that is $d$, and $0$ if not. This is partial recursive and 0/1-valued, so $A$ computes a total extension of it.`,
      tex`Let $q(u, b)$ be the least $d \le b$ at which the extension gives $1$, or $b$ if there is none. That takes finitely many questions. If $p(u, b)$ is defined, then $t(u, b, d)$ is defined for every $d$, and is $1$ just at $d = p(u, b)$.`,
    ],
  },
} satisfies Record<string, Lemma>;
