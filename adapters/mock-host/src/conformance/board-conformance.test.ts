import { boardConformance } from "../index.js";
import { brokenBoards } from "../testing/broken-boards.js";
import { sqliteBoard } from "../testing/sqlite-subjects.js";
import { testSuite } from "../testing/store-suite.js";

testSuite({
  conformance: boardConformance,
  makeSubject: sqliteBoard,
  noun: "board",
  optional: ["createBoard", "archiveBoard", "switchBoard", "link", "unlink", "reassign"],
  broken: brokenBoards,
});
