// How marks are set, alike in SVG and on a canvas.

export const CHART_FONT = "Inter, 'Helvetica Neue', Arial, 'Liberation Sans', 'Segoe UI Symbol', sans-serif";
export const BOLD = 600;
/** The opacity of what is not lit. */
export const DIM = 0.32;
export const DASHES = [4, 4];
/** The width of the paper-coloured stroke behind a label. */
export const HALO = 4;
/** From the middle of a line to its baseline, in ems. */
export const BASELINE = 0.35;
/** In ems. */
export const EXPONENT = { rise: 0.35, size: 0.8 };
