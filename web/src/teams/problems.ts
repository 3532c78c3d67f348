import { translateProblems } from "../ui";

// What both a captain and the director can be told about a substitution.
translateProblems({
  no_captains: "只有团体赛设队长。",
  finished: "赛事已经结束。",
  not_playing: "{name} 没有可让出的参赛名额。",
  not_a_reserve: "{name} 不是替补。",
  request_not_found: "没有这项申请。",
  request_approved: "换人已经完成，要换回须再换一次人。",
  request_taken_back: "队长已撤回这项申请。",
  waits_for_close: "这项申请从下一场生效，请在本场结束后批准。",
});
