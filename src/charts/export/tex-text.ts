const pairs = (list: string) =>
  list
    .trim()
    .split(/\s+/)
    .map((pair): [string, string] => [[...pair][0], [...pair].slice(1).join('')]);

const IN_MATH = pairs(String.raw`
  ℕ\mathbb{N} ∅\emptyset ∞\infty ∪\cup ∩\cap ∈\in ∉\notin ∋\ni ⊆\subseteq ⊇\supseteq ⊂\subset ⊃\supset ⊄\not\subset ⊈\nsubseteq ⊉\nsupseteq ⊊\subsetneq ⊋\supsetneq
  −- ×\times ·\cdot ∘\circ ⊕\oplus ±\pm ≤\le ≥\ge ≠\ne ≈\approx ≡\equiv ≢\not\equiv ∼\sim ≺\prec ⪯\preceq ⊑\sqsubseteq ⊒\sqsupseteq ∖\setminus √\surd
  →\to ←\leftarrow ↔\leftrightarrow ↑\uparrow ↓\downarrow ↦\mapsto ⇒\Rightarrow ⇐\Leftarrow ⇔\Leftrightarrow ↗\nearrow ↘\searrow ↾\upharpoonright ↺\circlearrowleft ↻\circlearrowright
  ∧\wedge ∨\vee ¬\neg ⊥\bot ⊤\top ⊨\models ⊭\nvDash ⊢\vdash ∀\forall ∃\exists ∑\Sigma ⟨\langle ⟩\rangle ⌈\lceil ⌉\rceil ⌊\lfloor ⌋\rfloor
  ′{}' ″{}'' ‴{}''' ⋯\cdots ⋮\vdots ●\bullet •\bullet ○\circ ◦\circ ■\blacksquare □\square ◆\blacklozenge ◇\lozenge ▲\blacktriangle △\triangle ▼\blacktriangledown ▽\triangledown
  ▶\blacktriangleright ◀\blacktriangleleft ★\bigstar ✕\times ✗\times ✓\checkmark ∗* ℓ\ell 𝒲\mathcal{W} ½\frac12 ⅓\frac13 ⅔\frac23 ¼\frac14 ¾\frac34 ⅙\frac16 ⅚\frac56 << >> ||
  α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ϑ\vartheta ◂\blacktriangleleft ▸\blacktriangleright κ\kappa λ\lambda μ\mu ν\nu ξ\xi π\pi ρ\rho σ\sigma τ\tau φ\varphi χ\chi ψ\psi ω\omega
  Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Π\Pi Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega \\backslash {\{ }\}`);

const IN_TEXT = pairs(
  String.raw`#\# %\% &\& _\_ $\$ ~\textasciitilde{} ^\textasciicircum{} …\dots{} –-- —--- ’' †\dag{} §\S{} №\textnumero{} ß\ss{} ø\o{} "''`,
);

const SYMBOLS = new Map([
  ...IN_MATH.map(([c, command]): [string, string] => [c, `$${command}$`]),
  ...IN_TEXT,
  ['‘', '`'],
  ['“', '``'],
  ['”', "''"],
  ['\u00a0', '~'],
]);

const ACCENTS = new Map(
  Object.entries({
    '\u0300': '`',
    '\u0301': "'",
    '\u0302': '^',
    '\u0303': '~',
    '\u0304': '=',
    '\u0305': '=',
    '\u0308': '"',
    '\u030c': 'v',
    '\u0327': 'c',
  }),
);

const TOKEN = /\^[∞ω]|([₀-₎ₐ-ₜᵢ-ᵥⱼ]+)|([⁰¹²³⁴-ⁿʰ-ʸᵃ-ᵡᶜᶠ]+)|(\p{L})(\p{M})|./gsu;

/** Any text as TeX that typesets it, and can do nothing else. A character that pdflatex lacks is shown by its code. */
export const texOf = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[À-ž]/g, (c) => c.normalize('NFD'))
    .replace(TOKEN, (token, low?: string, high?: string, letter?: string, accent?: string) => {
      if (low || high) return `\\text${low ? 'sub' : 'super'}script{${texOf(token.normalize('NFKC'))}}`;
      if (letter)
        return ACCENTS.has(accent!) && /[a-z]/i.test(letter)
          ? `\\${ACCENTS.get(accent!)}{${letter}}`
          : texOf(letter);
      if (token.length === 2 && token[0] === '^') return `\\textsuperscript{${texOf(token[1])}}`;
      if (/\s/.test(token) && !SYMBOLS.has(token)) return ' ';
      return (
        SYMBOLS.get(token) ??
        (/[ -~]/.test(token) ? token : `[U+${token.codePointAt(0)!.toString(16).toUpperCase()}]`)
      );
    });
