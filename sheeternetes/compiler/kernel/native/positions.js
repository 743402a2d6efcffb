// Positions in a string: Python counts code points, and JavaScript UTF-16 units.

// The long strings that were surveyed lately. They keep a loop over one string from scanning it on every pass.
// As with `measuredStrings`, a Map would have QuickJS read the whole key each time.
let surveyedTexts = Object.create(null);

let surveyedCount = 0;

const ASCII_SURVEY = { isAscii: true, pairStarts: [] };

// Whether the text is ASCII, and where each surrogate pair starts.
function surveyText(text) {
  const isLong = text.length > 500;
  if (isLong && surveyedTexts[text] !== undefined) return surveyedTexts[text];
  let survey = ASCII_SURVEY;
  if (!/^[\0-\x7f]*$/.test(text)) {
    survey = { isAscii: false, pairStarts: [] };
    const pair = /[\ud800-\udbff][\udc00-\udfff]/g;
    while (pair.test(text)) survey.pairStarts.push(pair.lastIndex - 2);
  }
  if (isLong) {
    if (++surveyedCount % 32 === 0) surveyedTexts = Object.create(null);
    surveyedTexts[text] = survey;
  }
  return survey;
}

// How many pairs start before `position`, which is in code points if `weight` is 1 and in units if it is 0.
function pairsBefore({ pairStarts }, position, weight) {
  let low = 0;
  for (let high = pairStarts.length; low < high; ) {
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
