/** The source of the learner that always guesses f(0). */
export const FIRST_VALUE = `def start():
    return None

def step(first, value):
    if first is None:
        first = value
    return first, first`;
