// The kinds of record in the register's history, and the names of their details.
import { words } from "../../ui";

export const memberAuditWord = words({
  members_loaded: ["List of members loaded", "导入会员名单"],
  member_added: ["Member added", "添加会员"],
  member_changed: ["Member changed", "修改会员信息"],
  member_hidden: ["Hidden from public pages", "在公开页面隐藏"],
  member_shown: ["Shown on public pages", "在公开页面显示"],
  member_removed: ["Member removed", "删除会员"],
  members_merged: ["Members merged", "合并会员"],
  member_split: ["Merge taken back", "撤销合并"],
  contact_set: ["Contact details changed", "修改联系方式"],
  contact_erased: ["Contact details erased", "清除联系方式"],
  entries_matched: ["Entries matched", "关联报名"],
  added: ["Added", "添加"],
  updated: ["Changed", "修改"],
  changes: ["Changes", "变更"],
  number: ["Number", "编号"],
  categories: ["Categories", "组别"],
  duplicate_name: ["Duplicate", "重复的会员"],
  duplicate_number: ["Duplicate’s number", "重复会员的编号"],
  event: ["Event", "赛事"],
  linked: ["Matched", "关联"],
  unlinked: ["Unlinked", "取消关联"],
}).find;
