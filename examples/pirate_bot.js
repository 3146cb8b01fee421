// A pirate bot in JavaScript. Try it with:
//   huntbox bot check pirate "cmd:node examples/pirate_bot.js"
// Each line that comes in is a view, and each line that goes out is {"action": ...}.
// Standard output is for answers alone, so write any notes with console.error.

const readline = require("node:readline");

// Rows plus columns between two squares such as "B7" and "J10".
function paces(one, other) {
  const columns = one.charCodeAt(0) - other.charCodeAt(0);
  const rows = one.slice(1) - other.slice(1);
  return Math.abs(columns) + Math.abs(rows);
}

// How many clues point at a square, or -1 if one of them rules it out.
function promise(square, clues) {
  if (clues.some((clue) => paces(square, clue.square) < clue.paces)) return -1;
  return clues.filter((clue) => !clue.outdated && paces(square, clue.square) === clue.paces).length;
}

function act(view) {
  if (view.phase === "shop") return view.legal.includes("wooden") ? "wooden" : "decline";
  const clues = view.holes.filter((hole) => hole.paces !== null);
  return view.legal.reduce((best, square) =>
    promise(square, clues) > promise(best, clues) ? square : best,
  );
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(JSON.stringify({ action: act(JSON.parse(line)) }));
});
