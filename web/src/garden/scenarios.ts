// The scenarios that the visitor has written.

import { TextStore } from "../editing/text-store";

export const scenarios = new TextStore("scenario", "garden");
