import type { Command } from "../../../api/generated/commands";
import { words } from "../../../ui";
import { actionOf } from "../../play/commands";
import { actionName, seatName } from "../../play/wording";

const kinds = words({
  open: ["Deal started", "开始牌局"],
  street_dealt: ["Board dealt", "发公共牌"],
  propose: ["Result", "结果"],
  bare_result: ["Bare result", "仅录结果"],
  undo: ["Undo", "撤销"],
  confirm: ["Result confirmed", "确认结果"],
  dispute: ["Result disputed", "对结果有异议"],
  fouled: ["Deal fouled", "牌局作废"],
  claim: ["Table taken over", "接管牌桌"],
  names_checked: ["Names checked", "已核对姓名"],
  call_director: ["Director called", "呼叫裁判长"],
  board_differs: ["Board differs", "公共牌不符"],
  seal_broken: ["Seal wrong or broken", "封条有误或破损"],
});

const t = words({
  dealOf: ["Deal {deal} of {deals}", "第 {deal} 副（共 {deals} 副）"],
  line: ["{who}: {what}", "{who}：{what}"],
});

export const dealTitle = (deal: number, deals: number) => t("dealOf", { deal, deals });

export function commandLine(command: Command): string {
  const action = actionOf(command);
  if (!action?.seat) return kinds.find(command.kind) ?? command.kind;
  return t("line", { who: seatName(action.seat), what: actionName(action) });
}
