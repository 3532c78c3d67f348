import { words } from "../../ui";

export const t = words({
  b: ["Black", "黑方"],
  w: ["White", "白方"],
  board: ["Board of {size} by {size} lines.", "{size} 路棋盘。"],
  keys: ["Move with the arrow keys, and choose with Enter.", "用方向键移动，按回车键确定。"],
  played: ["{colour} played {point}", "{colour}下在 {point}"],
  passed: ["{colour} passed", "{colour}停一手"],
  "on.": ["empty", "空点"],
  onb: ["black stone", "黑子"],
  onw: ["white stone", "白子"],
  play: ["Play {point}", "落子 {point}"],
  cancel: ["Cancel", "取消"],
  ArrowLeft: ["Left", "左移"],
  ArrowUp: ["Up", "上移"],
  ArrowDown: ["Down", "下移"],
  ArrowRight: ["Right", "右移"],
  sending: ["Sending…", "正在发送…"],
  tap: ["Tap a point, then confirm.", "点选位置，再确认落子。"],
  click: ["Click a point to play.", "点击交叉点落子。"],
});
