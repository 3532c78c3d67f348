// Chinese for the register's refusals. The English is the server's own.
import { translateProblems } from "../../ui";

translateProblems({
  bad_email: "这不是有效的电子邮箱。",
  bad_phone: "这不是有效的电话号码。",
  entered_together: "这两人报名了同一项赛事，因此不是同一人。如属误关联，请先取消其中一条报名的关联。",
  member_entered_twice: "{name} 已关联到本赛事的另一条报名。",
  member_in_use: "{name} 还有关联的赛事或并入的会员。请先取消关联并拆分，或改为隐藏该会员。",
  member_just_entered: "该会员刚刚报名了一项赛事，请再试一次。",
  member_not_found: "本协会没有这名会员。",
  number_taken: "这个会员号已属于 {name}。",
  same_member: "不能把会员与其本人合并。",
});
