import { translateProblems } from "../../ui";
import "../../deals/problems";
import "./damage";

translateProblems({
  not_an_export: "这个文件不是 Evenhand 的导出文件，或已损坏：{problem}。请重新导出，或换用另一份。",
  export_differs: "导出文件未通过核验，共 {differences} 处不符。第一处：{problem}。请重新导出，或换用另一份。",
  exported_in_play: "导出时第 {session} 场仍在进行，文件中没有该场的手牌。请在该场结束后重新导出，或改用恢复包。",
  verifying_too_long: "未能在 {seconds} 秒内完成核验。",
  verifier_failed: "服务器未能核验导出文件，原因见服务器日志。",
  bad_journal: "文件中的记录“{journal}”无法载入。",
  event_exists: "本协会已有 {name} 的另一份副本。系统不会覆盖：请先删除那一份。",
  event_id_unavailable: "本协会不能在此服务器上接收这项赛事。",
  event_being_deleted: "该赛事仍在删除中，请稍后再试。",
  other_copy_loading: "该赛事的另一份副本正在载入。请重新载入那一份，或等待 {minutes} 分钟。",
  meet_missing: "该赛事属于一场运动会，请先恢复运动会本身的恢复包。",
  part_of_meet: "该赛事属于一场运动会，只能随运动会一起删除。",
  not_exported: "没有任何导出文件包含 {name} 当前的全部内容。请在没有场次进行时先导出。",
  deals_not_kept:
    "导出文件不含未打的牌：删除后，{name} 第 {sessions} 场的牌将永久丢失，为其排好的牌也随之作废。请先生成恢复包。",
  damaged_not_exported: "{name} 已损坏，只能在没有完整导出文件的情况下删除。",
  too_many_games:
    "导出文件或恢复包最多容纳 {games} 局在线对局、{moves} 步。请逐个导出各项预赛和决赛；备份会保留全部对局。",
  too_many_games_for_a_kit: "恢复包最多容纳 {mib} MiB 的在线对局，请改用备份。",
  no_kit_passphrase: "须先由备牌室人员设置恢复包口令。",
});
