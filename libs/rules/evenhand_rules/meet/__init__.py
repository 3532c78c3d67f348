"""The mind-sports meet (M1 to M6). Each format is a `Contest`, and a `Logbook` runs any of them.

| Rule | Module |
|---|---|
| M1 the qualifier | `qualifier`, `windows` |
| M2 the freeze-out | `freeze_out` |
| M3 Dou Dizhu | `dou_dizhu` |
| M4 the knockouts | `knockout` |
| M5 the finals' day | `timetable` |
| M6 absences and paused breaks | each final's `places`, `freeze_out.clock` |
| the medal table | `medals` |
| namesakes, and a team's spellings | `names` |
| corrections | `logbook` |
"""
