// The code under test: the danger meter of an overlay.

/** The height that a seat's stack will have once every row on its way has come in. */
export function danger(round, seat) {
  const { rows, waiting } = round.boards[seat];
  return rows.length + waiting.length + round.incoming[seat].flatMap((attack) => attack.rows).length;
}
