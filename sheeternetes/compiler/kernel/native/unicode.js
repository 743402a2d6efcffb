// What `unicodedata` reads from the engine's tables.

// def kernel.normal_form(text, form, /) -> str
function normalForm(text, form) {
  return admitted(asStr(text).normalize(asStr(form)));
}

const categoryPatterns = new Map();

// def kernel.is_in_category(character, category, /) -> bool
function isInCategory(character, category) {
  if (!categoryPatterns.has(category)) categoryPatterns.set(category, new RegExp(`\\p{${category}}`, "u"));
  return categoryPatterns.get(category).test(asStr(character));
}
