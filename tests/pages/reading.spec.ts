import { fixture, test } from "../support/app.ts";
import { type Answer, tryCase } from "../support/cases.ts";

/** What the owner of each input would answer, beyond its steps. An input that is not here needs nothing more. */
const ANSWERS: Record<string, Answer[]> = {};

for (const set of ["misread", "everyday"]) {
  for (const given of fixture(set)) {
    test(`reads ${given.id}`, ({ app }) => tryCase(app, given, `tests/fixtures/${set}`, ANSWERS[given.id]));
  }
}
