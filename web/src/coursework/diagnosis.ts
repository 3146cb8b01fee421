// The grader's diagnosis, in the words of `huntbox tomb compare`.

import type { tomb_coursework } from "python-pages";
import { h } from "../shell/dom";

export function diagnosisCard(diagnosis: tomb_coursework.Diagnosis): HTMLElement[] {
  const { agreement, differences, mistakes } = diagnosis;
  const right = agreement
    ? [h("section", { className: "card agrees" }, h("h2", {}, agreement))]
    : [];
  const causes = mistakes.map(([sentence, advice]) =>
    h(
      "section",
      { className: "card mistake" },
      h("p", { className: "kicker" }, "Likely mistake"),
      h("h2", {}, sentence),
      h("p", {}, advice),
    ),
  );
  return [...right, ...differences.map(differenceCard), ...causes];
}

function differenceCard({ heading, yours, ours, hint }: tomb_coursework.ShownDifference) {
  const line = (className: string, text: string) => [
    h("dt", { className }, className),
    h("dd", {}, h("code", {}, text)),
  ];
  return h(
    "section",
    { className: "card differs" },
    h("h2", {}, heading),
    h("dl", {}, ...line("yours", yours), ...line("ours", ours)),
    hint && h("p", {}, hint),
  );
}
