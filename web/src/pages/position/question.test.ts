import { expect, test } from "vitest";
import { tidyAddress } from "../../shared/links";
import { usualRules } from "../../shared/rules/games";
import { addressOfQuestion, isComplete, type Question, readQuestion } from "./question";

const USUAL = usualRules("tarneeb");
const read = (search: string) => readQuestion(search, USUAL);

// Links that have been shared must go on opening, so these two never change.
const KNOWN =
  "/position?preset=syrian41&target=31&bid_values=400&dealer=1&scores=3_-12_0_25&turned=D7&hand=SASKHT&actions=2_3";
const ENDING = "/position?hands=SA_S2_H3_CT&trump=NT&leader=2&actions=H3";

test("a link holds the whole question, and outlasts a chat's punctuation", () => {
  const questions: Question[] = [KNOWN, ENDING].map((link) => {
    const pasted = tidyAddress(new URL(`${link}).`, "http://localhost"));
    return read(new URL(pasted, "http://localhost").search);
  });
  expect(questions).toEqual([
    {
      rules: { ...usualRules("syrian41"), target: 31, bid_values: "400" },
      dealer: 1,
      scores: [3, -12, 0, 25],
      turned: "D7",
      hand: ["SA", "SK", "HT"],
      actions: ["2", "3"],
    },
    { hands: [["SA"], ["S2"], ["H3"], ["CT"]], trump: "NT", leader: 2, actions: ["H3"] },
  ]);
  expect(questions.map(addressOfQuestion)).toEqual([KNOWN, ENDING]);
});

test("what cannot be read is left to be filled in", () => {
  const question = read("preset=bridge&target=5&dealer=9&scores=x_99999_4&hand=SASAS1&turned=D7");
  expect(question).toEqual({ ...read(""), hand: ["SA"] });
  expect([question, read("hands=SA_S2")].map(isComplete)).toEqual([false, false]);
});
