import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

/**
 * The project's files that match one of the patterns, committed or not, from the root of the checkout.
 * @param {string[]} patterns
 */
export function projectFiles(...patterns) {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...patterns];
  // A release's programs stay as they were released.
  listing.push(":!tests/releases/[0-9]*");
  return execFileSync("git", listing, { encoding: "utf8" }).split("\0").filter(existsSync).sort();
}
