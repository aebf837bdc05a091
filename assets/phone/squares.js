// The board's geometry. A square goes by its name, such as "C12".

export const ROWS = 16;
export const COLUMNS = 30;

/** @param {number} row */
export const rowLetter = (row) => String.fromCharCode(65 + row);

/** @type {(row: number, column: number) => string} */
export const squareAt = (row, column) => rowLetter(row) + (column + 1);

/** @param {string} square */
export const placeOf = (square) => ({ row: square.charCodeAt(0) - 65, column: Number(square.slice(1)) - 1 });

/**
 * A square's index in a list that goes row by row.
 * @param {string} square
 */
export const indexOf = (square) => placeOf(square).row * COLUMNS + placeOf(square).column;
