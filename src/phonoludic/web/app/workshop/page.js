// The workshop: what the library can do besides refereeing.

import { ToolPage } from "../frame.js";
import { inContext } from "../language.js";
import { h } from "../preact.js";
import { Comparer } from "./compare.js";
import { Finder } from "./find.js";
import { RuleEditor } from "./rules.js";
import { Transcriber } from "./transcribe.js";

/** @param {{argument: string}} props */
export function WorkshopPage({ argument }) {
  const tools = [
    { name: "find", label: inContext("tool", "Find"), Tool: Finder },
    { name: "compare", label: inContext("tool", "Compare"), Tool: Comparer },
    { name: "transcribe", label: inContext("tool", "Transcribe"), Tool: Transcriber },
    { name: "rules", label: inContext("tool", "Accent"), Tool: RuleEditor },
  ];
  return h(ToolPage, { section: "workshop", tools, chosen: argument });
}
