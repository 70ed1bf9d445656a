/** A text in both languages, side by side so that neither is forgotten. `{{name}}` stands for a value. */
export type Wording = readonly [english: string, chinese: string];

/** Keys that end in `_one` and `_other` are plural forms, chosen by the value `count`. */
export type Messages = Record<string, Wording>;

export type Faults = Record<string, { cause: Wording; remedy: Wording }>;

export type Values = Record<string, string | number>;
