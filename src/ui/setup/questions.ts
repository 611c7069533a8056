import type { Concerns, LoanRequest } from "../../foundry/encounter/setup/concerns.ts";
import type { Answers } from "../../foundry/encounter/setup/launch.ts";
import { renderTemplate, t } from "../../foundry/text.ts";

/** Beside Start there is room for a few names. The dialog gives them all. */
export const FEW_NAMES = 3;

export const START_LABELS = {
  title: "DOMINOES.setup.ask.title",
  yes: "DOMINOES.setup.ask.start",
  no: "DOMINOES.setup.ask.back",
};

interface Choice {
  type: "checkbox" | "radio";
  name: keyof Answers;
  value: string;
  label: string;
  checked: boolean;
}

export interface Question {
  /** A few words, to show beside Start. */
  brief: string;
  fact: string;
  note?: string;
  choices?: Choice[];
}

export function listOf(names: string[], most = Infinity): string {
  // "1 more" would be no shorter than the name.
  if (names.length <= most + 1) return t.list(names, "and");
  const rest = t("DOMINOES.setup.others", { count: t.number(names.length - most) });
  return t.list([...names.slice(0, most), rest], "and");
}

export function namesOf(documents: { name?: string | null }[], most?: number): string {
  return listOf(
    documents.flatMap(({ name }) => name ?? []),
    most,
  );
}

function cure(name: Choice["name"], value: string, label: string): Choice[] {
  return [{ type: "checkbox", name, value, label, checked: true }];
}

export function loanQuestion({ side, actors }: LoanRequest): Question {
  const ids = actors.map(({ id }) => id).join();
  return {
    brief: t("DOMINOES.setup.ask.unmovable.brief", { side }),
    fact: t("DOMINOES.setup.ask.unmovable.fact", { side }),
    choices: cure("lend", ids, t("DOMINOES.setup.ask.unmovable.cure", { names: namesOf(actors) })),
  };
}

export function blindQuestion({ id, name }: { id: string; name: string }): Question {
  return {
    brief: t("DOMINOES.setup.ask.blind.brief", { side: name }),
    fact: t("DOMINOES.setup.ask.blind.fact", { side: name }),
    choices: cure("sight", id, t("DOMINOES.setup.ask.blind.cure")),
  };
}

export function questionsOf({
  down,
  actorless,
  unmovable,
  blind,
  round,
  dropped,
  grouped,
  tokenBar,
}: Concerns): Question[] {
  const questions: Question[] = [];
  if (round) {
    questions.push({
      brief: t("DOMINOES.setup.ask.underWay.brief", { round }),
      fact: t("DOMINOES.setup.ask.underWay.fact", { round }),
      note: t("DOMINOES.setup.ask.underWay.note"),
    });
  }
  if (down.length) {
    questions.push({
      brief: t("DOMINOES.setup.ask.down.brief", { names: namesOf(down, FEW_NAMES) }),
      fact: t("DOMINOES.setup.ask.down.fact", { names: namesOf(down) }),
      choices: [
        { type: "radio", name: "revive", value: "yes", label: t("DOMINOES.setup.ask.down.revive"), checked: true },
        { type: "radio", name: "revive", value: "", label: t("DOMINOES.setup.ask.down.omit"), checked: false },
      ],
    });
  }
  if (actorless.length) {
    questions.push({
      brief: t("DOMINOES.setup.ask.actorless.brief", { count: actorless.length }),
      fact: t("DOMINOES.setup.ask.actorless.fact", { count: actorless.length }),
      choices: cure("placeholders", "yes", t("DOMINOES.setup.ask.actorless.cure")),
    });
  }
  questions.push(...unmovable.map(loanQuestion));
  questions.push(...blind.map(blindQuestion));
  if (dropped.length) {
    questions.push({
      brief: t("DOMINOES.setup.ask.dropped.brief", { count: dropped.length }),
      fact: t("DOMINOES.setup.ask.dropped.fact", { names: namesOf(dropped) }),
      note: t("DOMINOES.setup.ask.dropped.note"),
    });
  }
  if (grouped.length) {
    questions.push({
      brief: t("DOMINOES.setup.ask.grouped.brief", { count: grouped.length }),
      fact: t("DOMINOES.setup.ask.grouped.fact", { names: namesOf(grouped) }),
      note: t("DOMINOES.setup.ask.grouped.note"),
    });
  }
  if (tokenBar) {
    questions.push({
      brief: t("DOMINOES.setup.ask.tokenBar.brief"),
      fact: t("DOMINOES.setup.ask.tokenBar.fact"),
      note: t("DOMINOES.setup.ask.tokenBar.note"),
    });
  }
  return questions;
}

function answersIn(form: FormData): Answers {
  const all = (name: Choice["name"]): string[] => form.getAll(name).map(String);
  return {
    revive: !!form.get("revive"),
    placeholders: form.has("placeholders"),
    lend: all("lend").flatMap((ids) => ids.split(",")),
    sight: all("sight"),
  };
}

/** Puts the questions to the GM, if there are any. The labels are language keys. Null means "go back". */
export async function ask(
  questions: Question[],
  labels: { title: string; yes: string; no: string },
): Promise<Answers | null> {
  if (!questions.length) return answersIn(new FormData());
  let answers: Answers | null = null;
  await foundry.applications.api.DialogV2.wait({
    window: { title: labels.title },
    position: { width: 520 },
    modal: true,
    content: await renderTemplate("setup/questions", { questions }),
    buttons: [
      {
        action: "agree",
        label: labels.yes,
        default: true,
        callback: (_event, button) => {
          answers = answersIn(new FormData(button.form ?? undefined));
        },
      },
      { action: "back", label: labels.no },
    ],
  });
  return answers;
}
