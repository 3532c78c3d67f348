// The conditions of sessions that are dealt on phones (E).
import type { PhoneRules } from "../api/generated/settings";
import { words } from "../ui";
import type { Clauses } from "./duplicate";

const t = words({
  dealt: [
    "The server deals from deals that were committed to beforehand, and each player enters their own actions.",
    "服务器按事先承诺的牌局发牌，选手自行输入行动。",
  ],
  cards: [
    "A phone gets its own seat’s hole cards and what its table has seen. Nobody else gets them before the showdown or the deal’s release, a director included.",
    "手机只会收到本座位的底牌和本桌已公开的信息。摊牌或该副牌发布之前，包括裁判长在内的任何其他人都无法得到这些底牌。",
  ],
  director: [
    "A director may play, and then sees no unplayed cards and no other table’s unreleased play.",
    "裁判长可以参赛，但因此不能查看未打的牌和其他牌桌尚未发布的牌局。",
  ],
  clock: ["A player has {seconds} seconds to act.", "每次行动限时 {seconds} 秒。"],
  bank: ["Each also has a bank of {seconds} seconds a session.", "每人每场另有 {seconds} 秒备用时间。"],
  roundBank: ["Each also has a bank of {seconds} seconds a round.", "每人每轮另有 {seconds} 秒备用时间。"],
  timeOut: [
    "When the time runs out, the server checks if that is free and otherwise folds.",
    "时间用完时，能过牌则由服务器过牌，否则弃牌。",
  ],
  absent: [
    "After {count} {count|time-out|time-outs running} a player is absent: they post their blinds and are folded in turn until they return.",
    "连续超时 {count} 次即视为暂离：照常下盲注，轮到时自动弃牌，直到本人返回。",
  ],
  stands: [
    "A pause, or time when the server was down, costs nobody any time. A phone’s lost connection does.",
    "比赛暂停或服务器停机的时间不计入任何人的用时；手机断线的时间照常计算。",
  ],
  showdown: [
    "All-in hands are turned up once the betting is over. Otherwise the last to bet or raise on the river shows first, or else the first live seat after the button; a beaten hand is mucked.",
    "有人全下时，下注结束后各家亮牌。其他情况下，河牌圈最后下注或加注者先亮牌，无人下注则由按钮位之后第一位未弃牌者先亮；已输的牌自动盖掉。",
  ],
  next: [
    "The server confirms the result, and the next deal opens {seconds} {seconds|second|seconds} later. A player can call the director or protest from the phone.",
    "结果由服务器确认，{seconds} 秒后开始下一副。选手可用手机呼叫裁判长或提出申诉。",
  ],
  device: [
    "A seat is held by one device at a time, and the player’s own link takes it over. An action chosen ahead of turn is private, and lapses if the price changes.",
    "一个座位同一时间只能由一台设备使用，打开选手本人的链接即可接管。提前选择的行动不公开，跟注额改变时自动取消。",
  ],
  remote: [
    "The players are not in one hall, so no table opens a deal until all have finished the one before.",
    "选手不在同一赛场，因此所有牌桌打完上一副后，才能开始下一副。",
  ],
  talking: [
    "Software cannot stop remote players from talking to each other. The director sees who shares a device or a network address.",
    "软件无法阻止远程选手相互交流。裁判长可以看到哪些选手共用设备或网络地址。",
  ],
  see: [
    "Between deals, players see their standing and the others’ results of released deals.",
    "两副牌之间，选手可查看自己的名次和他人已发布的结果。",
  ],
  unseen: [
    "During play, phones show neither standings nor other tables’ results.",
    "比赛期间，手机上不显示名次和其他牌桌的结果。",
  ],
  house: [
    "A house player is a program that sees only what its seat sees. It is labelled, and is never ranked or rated.",
    "电脑选手是程序，只能看到自己座位可见的信息。它有明确标识，不参与排名或评级。",
  ],
  plainHttp: [
    "The director allows play without HTTPS. Others on the same network could then read a phone’s cards.",
    "裁判长已允许不使用 HTTPS。此时同一网络中的其他人有可能读取手机上的牌。",
  ],
});

interface Circumstances {
  actionSeconds: number;
  isNight: boolean;
  allowsPlainHttp: boolean;
}

export function phoneClauses(rules: PhoneRules, { actionSeconds, isNight, allowsPlainHttp }: Circumstances): Clauses {
  const bank = rules.bank_seconds > 0 && t(isNight ? "roundBank" : "bank", { seconds: rules.bank_seconds });
  return [
    t("dealt"),
    `${t("cards")} ${t("director")}`,
    [t("clock", { seconds: actionSeconds }), bank, t("timeOut")].filter(Boolean).join(" "),
    rules.time_outs_to_absent > 0 && t("absent", { count: rules.time_outs_to_absent }),
    t("stands"),
    t("showdown"),
    t("next", { seconds: rules.next_deal_seconds }),
    t("device"),
    rules.remote && t("remote"),
    rules.remote && t("talking"),
    t(rules.players_see_results ? "see" : "unseen"),
    isNight && t("house"),
    allowsPlainHttp && t("plainHttp"),
  ];
}
