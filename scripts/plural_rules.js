// Writes src/platform/native/plural_rules.cpp from the CLDR data in node_modules. Run it after updating cldr-core.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const output = "src/platform/native/plural_rules.cpp";
const { supplemental } = JSON.parse(readFileSync("node_modules/cldr-core/supplemental/plurals.json", "utf8"));

/**
 * A relation such as "i % 10 = 2..4" as C++, or its value where that is the same for all whole numbers.
 * @param {string} relation
 * @returns {string | boolean}
 */
function relationAsCode(relation) {
  const [, operand, modulus, sign, list] = /^(\w)(?: % (\d+))? (!?=) (\S+)$/.exec(relation) ?? [];
  const ranges = list.split(",").map((range) => range.split("..").map(Number));
  // The other operands tell of fractions and exponents.
  if (!"ni".includes(operand)) return ranges.some(([low]) => low === 0) === (sign === "=");
  const value = modulus ? `n % ${modulus}` : "n";
  if (ranges.length === 1 && ranges[0].length === 1) return `${value} ${sign === "=" ? "==" : "!="} ${list}`;
  const spans = ranges.map(([low, high = low]) => `{${low}, ${high}}`);
  return `${sign === "=" ? "" : "!"}within(${value}, {${spans.join(", ")}})`;
}

/**
 * Empty if no whole number meets the condition.
 * @param {string} condition
 */
function conditionAsCode(condition) {
  const choices = condition
    .split(" or ")
    .map((choice) => choice.split(" and ").map(relationAsCode))
    .filter((relations) => !relations.includes(false))
    .map((relations) => relations.filter((relation) => relation !== true));
  const bracketed = (/** @type {unknown[]} */ relations) =>
    choices.length > 1 && relations.length > 1 ? `(${relations.join(" && ")})` : relations.join(" && ");
  return choices.map((relations) => bracketed(relations) || "true").join(" || ");
}

/** @type {Map<string, string[]>} */
const languagesByCode = new Map();
for (const [language, rules] of Object.entries(supplemental["plurals-type-cardinal"])) {
  let code = "";
  for (const [name, rule] of Object.entries(rules)) {
    const condition = rule.split("@")[0].trim();
    const test = condition && conditionAsCode(condition);
    if (test) code += `if (${test}) return "${name.replace("pluralRule-count-", "")}";\n`;
  }
  if (language !== "und") languagesByCode.set(code, [...(languagesByCode.get(code) ?? []), language]);
}

const branches = [...languagesByCode].map(
  ([code, languages]) =>
    `if (listed(language, " ${languages.join(" ").toLowerCase()} ")) {\n${code}return "other";\n}`,
);
writeFileSync(
  output,
  `// Written by scripts/plural_rules.js from the plural rules of CLDR ${supplemental.version._cldrVersion}, which are \
the work of the Unicode Consortium, under the Unicode License v3 (https://www.unicode.org/license.txt).

#include "platform/native/plural_rules.hpp"

namespace skiff::platform {

std::string_view plurals::categoryIn(std::string_view language, std::uint32_t n) {
${branches.join("\n")}
return {};
}

} // namespace skiff::platform
`,
);
execFileSync("clang-format-19", ["-i", output]);
