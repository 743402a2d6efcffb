// Positions in a string: Python counts code points, and JavaScript UTF-16 units.

const ASCII_SURVEY = { isAscii: true, pairStarts: [] };

// Whether the text is ASCII, and where each surrogate pair starts.
const surveyText = remembering((text) => {
  if (/^[\0-\x7f]*$/.test(text)) return ASCII_SURVEY;
  const pairStarts = [];
  const pair = /[\ud800-\udbff][\udc00-\udfff]/g;
  while (pair.test(text)) pairStarts.push(pair.lastIndex - 2);
  return { isAscii: false, pairStarts };
});

// How many pairs start before `position`, which is in code points if `weight` is 1 and in units if it is 0.
function pairsBefore({ pairStarts }, position, weight) {
  let low = 0;
  for (let high = pairStarts.length; low < high;) {
    const middle = (low + high) >> 1;
    if (pairStarts[middle] - middle * weight < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

// def positions.in_units(text, position, /) -> int
function positionInUnits(text, position) {
  return position + pairsBefore(surveyText(text), position, 1);
}

// def positions.in_points(text, position, /) -> int
function positionInPoints(text, position) {
  return position - pairsBefore(surveyText(text), position, 0);
}
