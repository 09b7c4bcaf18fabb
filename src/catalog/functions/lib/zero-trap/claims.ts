// What Theorems 35 and 53 both say of their class, learner and adversary. Each entry adds its own evidence.
import { tex } from '../../../../kit/words';

export const THE_CLASS = tex`A learner reads $f(0), f(1), \dots$ and guesses a program after each value; $\varphi_e$ is the function that program $e$ computes. Our class has two halves. A total $f$ is [[self-describing]] if $f = \varphi_{f(0)}$. It has [[finite-support|finite support]] if it is $0$ from some place on, like $2, 7, 0, 0, \dots$ The function $1, 0, 1, 0, \dots$ is in neither half, unless program $1$ happens to compute it.`;

export const TABLES_AND_PREDICTIONS = tex`For a string $\sigma$ of values, $\sigma 0^p$ is $\sigma$ followed by $p$ zeros, and $\sigma 0^\infty$ is $\sigma$ followed by zeros for ever. The *table* of $\sigma$ is a program for $\sigma 0^\infty$: drop the final zeros of $\sigma$, list the rest, and give $0$ elsewhere. So $\sigma$ and $\sigma 0$ have the same table. A guess made on $\sigma$ *predicts* $v$ if its program halts with the value $v$ at the first place after $\sigma$.`;

export const ONE_RECURS = {
  text: tex`On any data, exactly one guess of $M$ [[recurs]]: a table if the data are $0$ from some place on, and $f(0)$ if not.`,
  why: [
    tex`If the data are $\sigma 0^\infty$, then from the first zero after $\sigma$ every guess is the table of $\sigma$. So that index recurs, and no other does.`,
    tex`Otherwise values other than $0$ keep coming, and $M$ guesses $f(0)$ at each. A table is made only while the data agree with its function. That function ends in zeros and the data do not, so each table is made finitely often.`,
  ],
};

export const RECURRING_IS_RIGHT = {
  text: tex`If $f$ is in the class, the guess that recurs is an index of $f$.`,
  uses: ['one-recurs'],
  why: [
    tex`If $f$ has finite support, it is some $\sigma 0^\infty$, and the table of $\sigma$ recurs. If not, then $f(0)$ recurs. And $f$ must then be in the other half of the class, where $\varphi_{f(0)} = f$.`,
  ],
};

export const SEARCH_STUCK = {
  text: tex`If one of the adversary’s searches never ends, $N$ does not [[BC]]-learn the class.`,
  why: [
    tex`Let $\sigma$ be the values written when that search starts. The function $\sigma 0^\infty$ has finite support, so it is in the class. A correct guess on $\sigma 0^p$ would predict $0$.`,
    tex`The search comes back to every $p \ge 1$ with more and more time, so it would find such a prediction. Hence all the guesses on $\sigma 0, \sigma 00, \dots$ are wrong.`,
  ],
};

export const SEARCHES_END = {
  text: tex`If every search ends, $N$ does not BC-learn the class either.`,
  uses: ['fixed-point'],
  why: [
    tex`The adversary is a program that is given a number $e$, and writes a function that starts with $e$. By the recursion theorem we may take $e$ to be an index of that very function. If every search ends, $\varphi_e$ is total and $\varphi_e(0) = e$. So it is self-describing, and in the class.`,
    tex`Each search yields a longer prefix of $\varphi_e$ on which $N$ predicts $0$, while the next value is $1$. So infinitely many of the guesses of $N$ on $\varphi_e$ are wrong.`,
  ],
};
