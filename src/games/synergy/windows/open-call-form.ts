import { report } from "../../../foundry/text.ts";

export function openCallForm(): void {
  import("./call-form.ts").then(({ showCallForm }) => showCallForm()).catch(report);
}
