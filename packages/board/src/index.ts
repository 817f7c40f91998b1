export { BoardError, type BoardErrorCode } from "./board-error.js";
export { type BoardOptions, type EmbeddedBoard, openBoard } from "./open-board.js";
